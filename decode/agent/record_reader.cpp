#include "decode/agent/record_reader.h"

#include "decode/agent/messages.h"

namespace cpt::agent {
namespace {

static_assert(CPT_OP_WRITE == indexOf(ObjectOperation::Write));
static_assert(CPT_OUTCOME_FAILED == indexOf(ObjectOutcome::Failed));

bool describePoint(ChannelId channel, std::optional<std::int64_t> value, EventHead &event)
{
    event.kind = EventKind::Point;
    event.channel = channel;
    event.value = value.value_or(0);
    event.point.bits = value ? 64 : 0;
    return true;
}

/// Returns a level or an amount, which is stored plus 1.
std::int64_t quantityOf(std::uint64_t stored)
{
    return std::max(static_cast<std::int64_t>(stored - 1), kNoLevel);
}

void describeTimes(std::uint64_t due, std::uint64_t period, TickScale scale, EventHead &event)
{
    if (const std::optional<Time> time = scale.timeOf(due); time && due != 0)
        event.setDueIn(*time - event.time);
    if (period != 0)
        event.setPeriod(scale.timeOf(period).value_or(Time()).time_since_epoch());
}

} // namespace

bool RecordReader::describe(const Record &record, const Block &block, TickScale scale,
                            EventHead &event)
{
    using Series = Names::Series;
    const std::uint64_t id = record.arguments[0];
    const std::uint64_t second = record.arguments[1];
    const auto list = [&] {
        return FieldReader(Bytes(block.records).subspan(record.listPosition));
    };
    const auto useMutex = [&](cpt_operation operation, cpt_outcome outcome) {
        return describeOperation(id, CPT_WIRE_ACTION(CPT_KIND_MUTEX, operation, outcome), event);
    };

    switch (record.tag) {
    case CPT_TAG_READING:
        return true;
    case CPT_TAG_TASK_CREATE:
        return describeTask(EventKind::Create, id, event);
    case CPT_TAG_TASK_ACTIVATE:
        return describeTask(EventKind::Activate, id, event);
    case CPT_TAG_TASK_REFUSE:
        return describeTask(EventKind::Refuse, id, event);
    case CPT_TAG_TASK_READY:
        return describeTask(EventKind::Wake, id, event);
    case CPT_TAG_TASK_SUSPEND:
        return describeTask(EventKind::Dormant, id, event);
    case CPT_TAG_TASK_DELETE:
        return describeTask(EventKind::Delete, id, event);
    case CPT_TAG_RETIRED:
        return takeRetired(list());
    case CPT_TAG_ID_FREED:
        if (record.count >= 3)
            m_names.free(id, second, record.arguments[2]);
        return record.count >= 3;
    case CPT_TAG_RUNNABLE_ENTER:
    case CPT_TAG_RUNNABLE_EXIT:
    case CPT_TAG_TIMER_ENTER:
    case CPT_TAG_TIMER_EXIT:
    case CPT_TAG_WORK_ENTER:
    case CPT_TAG_WORK_EXIT:
        return describeRunnable(record, event);
    case CPT_TAG_STOP:
        event.kind = EventKind::RecordingEnd;
        return true;
    case CPT_TAG_JOB_BEGIN:
    case CPT_TAG_JOB_END:
        event.kind = record.tag == CPT_TAG_JOB_BEGIN ? EventKind::JobBegin : EventKind::JobEnd;
        return true;
    case CPT_TAG_OPERATION:
        return record.count >= 3 && describeTransfer(record, list(), event);
    case CPT_TAG_TIMER_EXPIRE:
        return record.count >= 3 && describeExpiry(record, scale, event);
    case CPT_TAG_MUTEX_LOCK:
        return useMutex(CPT_OP_TAKE, CPT_OUTCOME_DONE);
    case CPT_TAG_MUTEX_UNLOCK:
        return useMutex(CPT_OP_GIVE, CPT_OUTCOME_DONE);
    case CPT_TAG_MUTEX_WAIT:
        return useMutex(CPT_OP_TAKE, CPT_OUTCOME_BLOCKED);
    case CPT_TAG_DELAY:
    case CPT_TAG_AWAIT_PERIOD:
        return describeWait(record, scale, event);
    case CPT_TAG_MARK:
        return describePoint(m_names.channel(Series::Mark, id), std::nullopt, event);
    case CPT_TAG_TRIGGER:
        return describePoint(m_context.names.channel({"Trigger", ChannelKind::Mark}), std::nullopt,
                             event);
    case CPT_TAG_VALUE:
        return describePoint(m_names.channel(Series::Value, id), unzigzag(second), event);
    case CPT_TAG_TASK_PRIORITY:
        return describePoint(m_names.channel(Series::Priority, id), unzigzag(second), event);
    case CPT_TAG_STACK_UNUSED:
        return describePoint(m_names.channel(Series::Stack, id), static_cast<std::int64_t>(second),
                             event);
    case CPT_TAG_LOG:
        return describePoint(m_context.names.channel({"Log", ChannelKind::Log}),
                             m_context.texts.addText(logMessage(list())), event);
    default:
        return false;
    }
}

bool RecordReader::describeTask(EventKind kind, std::uint64_t id, EventHead &event)
{
    if (kind != EventKind::Dormant && kind != EventKind::Delete)
        m_names.reuse(CPT_NAME_TASK, id);
    event.kind = kind;
    event.entity = m_names.entity(EntityKind::Task, id);
    return true;
}

bool RecordReader::describeOperation(std::uint64_t id, std::uint64_t action, EventHead &event)
{
    const std::uint64_t kind = action >> CPT_WIRE_KIND_SHIFT;
    const std::uint64_t operation =
        action % (1U << CPT_WIRE_KIND_SHIFT) >> CPT_WIRE_OPERATION_SHIFT;
    const std::uint64_t outcome = action % (1U << CPT_WIRE_OPERATION_SHIFT);
    if (operation > CPT_OP_WRITE)
        return false;
    // Those who waited for an object learn of its deletion later.
    if (outcome == CPT_OUTCOME_DONE || outcome == CPT_OUTCOME_BLOCKED)
        m_names.reuse(CPT_NAME_OBJECT + kind, id);
    event.object = m_names.object(kind, id);
    if (event.object == ObjectId::None)
        return false;
    event.kind = EventKind::Operation;
    event.operation = static_cast<ObjectOperation>(operation);
    event.outcome = static_cast<ObjectOutcome>(outcome);
    return true;
}

bool RecordReader::describeTransfer(const Record &record, FieldReader list, EventHead &event)
{
    const auto [id, action, level, amount] = record.arguments;
    if (!describeOperation(id, action, event))
        return false;
    event.value = quantityOf(level);
    if (event.operation != ObjectOperation::Create)
        event.offset = quantityOf(amount);
    else if (quantityOf(amount) > 0)
        m_names.setCapacity(action >> CPT_WIRE_KIND_SHIFT, id, quantityOf(amount));
    if (record.count == record.arguments.size() && list.number() > record.count) {
        for (std::size_t skipped = 0; skipped < record.count; ++skipped)
            list.number();
        event.entity = m_names.entity(EntityKind::Task, list.number());
    }
    return true;
}

bool RecordReader::describeExpiry(const Record &record, TickScale scale, EventHead &event)
{
    describeTimes(record.arguments[1], record.arguments[2], scale, event);
    return describeOperation(record.arguments[0],
                             CPT_WIRE_ACTION(CPT_KIND_TIMER, CPT_OP_EXPIRE, CPT_OUTCOME_DONE),
                             event);
}

bool RecordReader::describeWait(const Record &record, TickScale scale, EventHead &event)
{
    const auto [due, period, blocks, timer] = record.arguments;
    event.kind = record.tag == CPT_TAG_DELAY ? EventKind::Delay : EventKind::AwaitPeriod;
    describeTimes(due, period, scale, event);
    if (event.kind == EventKind::Delay)
        return true;
    event.outcome = blocks != 0 ? ObjectOutcome::Blocked : ObjectOutcome::Done;
    if (record.count > 3)
        event.object = m_names.object(CPT_KIND_TIMER, timer);
    return true;
}

bool RecordReader::describeRunnable(const Record &record, EventHead &event)
{
    const std::uint64_t id = record.arguments[0];
    if (record.tag == CPT_TAG_TIMER_ENTER || record.tag == CPT_TAG_TIMER_EXIT)
        event.entity = m_names.timerCallback(id);
    else if (record.tag == CPT_TAG_WORK_ENTER || record.tag == CPT_TAG_WORK_EXIT)
        event.entity = m_names.function(id);
    else
        event.entity = m_names.entity(EntityKind::Runnable, id);

    if (record.tag == CPT_TAG_RUNNABLE_ENTER || record.tag == CPT_TAG_TIMER_ENTER
        || record.tag == CPT_TAG_WORK_ENTER) {
        event.kind = EventKind::RunnableEnter;
        event.entry = EntryKind::Start;
    } else {
        event.kind = EventKind::RunnableExit;
        event.leave = LeaveReason::Finished;
    }
    return true;
}

bool RecordReader::takeRetired(FieldReader arguments)
{
    std::vector<std::uint8_t> bytes(arguments.number()); // The count was checked in parsing.
    for (std::uint8_t &byte : bytes)
        byte = static_cast<std::uint8_t>(arguments.number());
    if (!bytes.empty())
        m_dictionary.addRetired({bytes.front(), Bytes(bytes).subspan(1)});
    return !bytes.empty();
}

} // namespace cpt::agent
