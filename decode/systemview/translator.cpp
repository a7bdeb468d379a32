#include "decode/systemview/translator.h"

#include "decode/systemview/message.h"
#include "model/core/problem_kinds.h"

#include <cstdlib>
#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMaxTimerDepth = 64;
constexpr std::uint32_t kPartsOfError = 1000;

EventHead entryOf(EntityId runnable)
{
    return {.entity = runnable, .kind = EventKind::RunnableEnter, .entry = EntryKind::Start};
}

EventHead exitOf(EntityId runnable)
{
    return {.entity = runnable, .kind = EventKind::RunnableExit, .leave = LeaveReason::Finished};
}

} // namespace

Translator::Translator(Traits traits, DecodeContext &context)
    : m_traits(traits), m_context(context), m_names(context.names, !traits.copiesToAllCores)
{
}

void Translator::translate(const Packet &packet, std::size_t number, Time time)
{
    if (packet.id == Id::Overflow) {
        const Time since = coreState(number, time).now;
        m_context.problems.report(
            Problem::lasting(ProblemKind::RecorderDropped, {m_context.inputName}, since, time));
        lose(number, time);
    }
    CoreState &core = coreState(number, time);
    core.now = time;
    m_ticksSinceUptime += packet.delta;
    if (packet.id != Id::TraceStop && std::exchange(core.stopped, false))
        emit(core, {.kind = EventKind::LossEnd});

    switch (packet.id) {
    case Id::TraceStop:
        emit(core, {.kind = EventKind::RecordingEnd});
        core.stopped = true;
        core.running = {};
        break;
    case Id::TraceStart:
        m_isStarting = true;
        break;
    case Id::TimeInMicroseconds:
        readSystemTime(packet, time);
        break;
    case Id::Init:
        m_names.readInit(packet);
        break;
    case Id::Description:
        m_names.readDescription(packet.text);
        break;
    case Id::TaskInfo:
        describeTask(packet, core);
        break;
    case Id::ResourceName:
        m_names.nameResource(packet.numbers[0], packet.text);
        break;
    case Id::Extended:
        translateExtended(packet, core);
        break;
    case Id::Reserved:
        m_context.problems.report({ProblemKind::UnknownRecords, {}, time});
        break;
    default:
        translateScheduling(packet, core);
        translateCode(packet, core);
    }
}

void Translator::lose(std::size_t number, Time time)
{
    CoreState &core = coreState(number, time);
    emit(core, {.kind = EventKind::LossBegin});
    core.now = time;
    emit(core, {.kind = EventKind::LossEnd});
    core.running = {};
}

/// Packets that make no event still date the capture.
void Translator::finish()
{
    for (const auto &[number, core] : m_cores)
        m_context.events.add({.time = core.now});
}

Translator::CoreState &Translator::coreState(std::size_t number, Time time)
{
    const auto [entry, isNew] = m_cores.try_emplace(number);
    CoreState &core = entry->second;
    if (isNew) {
        core.id = m_context.names.core("Core " + std::to_string(number));
        core.now = time;
        emit(core, {});
    }
    return core;
}

void Translator::translateScheduling(const Packet &packet, CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    switch (packet.id) {
    case Id::IsrEnter:
        core.running.sawIsrEntry = true;
        emit(core,
             {.entity = m_names.isr(id), .kind = EventKind::IsrEnter, .entry = EntryKind::Start});
        break;
    case Id::IsrExit:
    case Id::IsrToScheduler:
        if (core.running.sawIsrEntry) // Otherwise the recording began inside the ISR.
            emit(core, {.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
        break;
    case Id::TaskRun:
        switchTo(m_names.task(id), core);
        break;
    case Id::TaskStop:
        switchTo(EntityId::None, core);
        break;
    case Id::Idle:
        switchTo(m_context.names.idle(), core);
        break;
    case Id::TaskReady:
        makeReady(m_names.task(id), core);
        break;
    case Id::TaskBlock:
    case Id::TaskTerminate:
        stopReady(m_names.task(id), packet.id == Id::TaskTerminate, core);
        break;
    case Id::TaskCreate:
        m_names.noteCreation(id);
        emit(core, {.entity = m_names.task(id), .kind = EventKind::Create});
        break;
    default:
        break;
    }
}

void Translator::translateCode(const Packet &packet, CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    switch (packet.id) {
    case Id::MarkerStart:
        emit(core, entryOf(m_names.marker(id)));
        break;
    case Id::MarkerStop:
        emit(core, exitOf(m_names.marker(id)));
        break;
    case Id::TimerEnter:
        if (core.running.timers.size() == kMaxTimerDepth)
            core.running.timers.clear();
        core.running.timers.push_back(m_names.timer(id));
        emit(core, entryOf(core.running.timers.back()));
        break;
    case Id::TimerExit:
        if (!core.running.timers.empty()) {
            emit(core, exitOf(core.running.timers.back()));
            core.running.timers.pop_back();
        }
        break;
    case Id::DataSample:
        if (const auto point = m_names.sample(id, packet.numbers[1]))
            emit(core, *point);
        break;
    case Id::Print:
        emit(core,
             {.value = m_context.texts.addText(messageOf(packet)),
              .channel = m_context.names.channel({"Log", ChannelKind::Log}),
              .kind = EventKind::Point,
              .point = {.bits = 64}});
        break;
    default:
        break;
    }
}

void Translator::translateExtended(const Packet &packet, const CoreState &core)
{
    if (packet.numbers[0] > static_cast<std::uint32_t>(ExtendedId::DataName))
        return m_context.problems.report({ProblemKind::UnknownRecords, {}, core.now});
    const auto kind = static_cast<ExtendedId>(packet.numbers[0]);
    Fields fields = packet.rest;
    const std::uint32_t id = fields.number();
    if (kind == ExtendedId::Mark && fields.good()) {
        emit(core, {.channel = m_names.marks(id), .kind = EventKind::Point});
    } else if (kind == ExtendedId::MarkerName) {
        m_names.nameMarker(id, fields.text());
    } else if (kind == ExtendedId::DataName) {
        const std::string_view name = fields.text();
        m_names.nameData(id, name, fields.number()); // A type of 0 may be left out.
    }
}

void Translator::describeTask(const Packet &packet, const CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    const EntityId before = m_names.task(id);
    if (const auto change = m_names.describeTask(id, packet.numbers[1], packet.text))
        emit(core, *change);
    if (m_names.task(id) != before)
        emit(core, {.entity = m_names.task(id), .kind = EventKind::Create});
}

/// A recording starts again when the host asks, and now and then in a ring. The uptime is then
/// lower only after a reset.
void Translator::readSystemTime(const Packet &packet, Time time)
{
    const std::uint64_t uptime = std::uint64_t{packet.numbers[1]} << 32U | packet.numbers[0];
    const std::uint64_t before = std::exchange(m_uptime, uptime);
    // Some ports send the 32-bit timestamp instead, which falls as it wraps.
    const std::uint32_t ticks = std::exchange(m_ticksSinceUptime, 0);
    const auto surplus = static_cast<std::int32_t>(uptime - before - ticks);
    const bool fell = uptime < before && std::abs(std::int64_t{surplus}) > ticks / kPartsOfError;
    if (!std::exchange(m_isStarting, false) || !fell || m_cores.size() > 1)
        return;
    m_context.events.add({.time = time, .kind = EventKind::Restart});
    m_cores.begin()->second.running = {};
}

/// A task that stops by itself has finished its job. Any other task was suspended or deleted.
void Translator::stopReady(EntityId task, bool ends, CoreState &core)
{
    const auto host =
        std::ranges::find(m_cores, task, [](const auto &each) { return each.second.running.task; });
    if (host != m_cores.end()) {
        host->second.running.leave = LeaveReason::Finished;
        host->second.running.hasEnded |= ends;
    } else if (ends || (core.running.task != EntityId::None && !m_traits.copiesToAllCores)) {
        emit(core, {.entity = task, .kind = EventKind::Dormant});
    }
}

void Translator::switchTo(EntityId next, CoreState &core)
{
    const EntityId previous = std::exchange(core.running.task, next);
    emit(core,
         {.entity = next,
          .kind = EventKind::Switch,
          .entry = m_traits.reportsBlocking ? EntryKind::Either : EntryKind::Resume,
          .leave = std::exchange(core.running.leave, LeaveReason::Preempted)});
    if (std::exchange(core.running.hasEnded, false) && previous != next)
        emit(core, {.entity = previous, .kind = EventKind::Dormant});
}

void Translator::makeReady(EntityId task, CoreState &core)
{
    if (task == core.running.task)
        core.running.leave = LeaveReason::Preempted; // It was woken before it could leave.
    if (m_traits.reportsBlocking)
        m_context.events.add({.time = core.now,
                              .entity = task,
                              .core = m_traits.copiesToAllCores ? CoreId::None : core.id,
                              .kind = EventKind::Wake});
}

void Translator::emit(const CoreState &core, EventHead event)
{
    event.time = core.now;
    event.core = core.id;
    m_context.events.add(event);
}

} // namespace cpt::systemview
