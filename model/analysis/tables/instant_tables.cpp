#include "model/analysis/tables/instant_tables.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

enum class TaskState : std::uint8_t { Running, Ready, Blocked, Suspended, Waiting, Unknown };
constexpr std::array<std::string_view, 6> kTaskStateNames{"running",   "ready",   "blocked",
                                                          "suspended", "waiting", "unknown"};

struct StateAtInstant {
    TaskState state = TaskState::Unknown;
    std::optional<Time> since;
    CoreId core = CoreId::None;
    std::optional<WaitCall> wait;
};

template <typename Row>
std::optional<Row> rowCovering(ConfiguredStore &store, LaneOrOwner lane, Time time)
{
    for (const Row &row : store.scan<Row>(lane, {time, time + kTick})) {
        if (row.span.contains(time))
            return row;
    }
    return std::nullopt;
}

bool isLostOnAnyCore(ConfiguredStore &store, TimeRange span)
{
    return std::ranges::any_of(store.capture().cores.ids(), [&](CoreId core) {
        return store.hasRows(Lane::lossesOn(core), span);
    });
}

/// Returns the job that has been activated or has started by `time`, and has not ended.
std::optional<Job> jobUnderWay(ConfiguredStore &store, EntityId id, Time time)
{
    if (const std::optional<Job> job = rowCovering<Job>(store, id, time))
        return job;
    const std::optional<Job> next = store.find<Job>(id, time, Direction::Later);
    return next && !next->refused && next->release() <= time ? next : std::nullopt;
}

/// Returns nothing for an entity that is not worth a row.
std::optional<StateAtInstant> stateOfEntity(ConfiguredStore &store, EntityId id, Time time,
                                            bool isLost)
{
    if (const auto slice = rowCovering<Slice>(store, id, time))
        return StateAtInstant{TaskState::Running, slice->span.start, slice->core};
    const EntityKind kind = store.capture().entities[id].kind;
    const std::optional<Dormancy> dormancy = rowCovering<Dormancy>(store, id, time);
    if (kind == EntityKind::Runnable || (dormancy && dormancy->deleted))
        return std::nullopt;
    if (dormancy)
        return StateAtInstant{TaskState::Suspended, dormancy->span.start};

    const std::optional<Job> job = jobUnderWay(store, id, time);
    const std::optional<Slice> last = store.find<Slice>(id, time, Direction::Earlier);
    const std::optional<WakeupLatency> woken = rowCovering<WakeupLatency>(store, id, time);
    const std::optional<WaitCall> wait = waitAt(store, id, time);
    if (!job && !woken && !wait && (kind == EntityKind::Isr || !last))
        return std::nullopt;
    if (isLost)
        return StateAtInstant{};
    if (wait) {
        const bool isInJob = rowCovering<Wait>(store, id, time).has_value();
        return StateAtInstant{isInJob ? TaskState::Blocked : TaskState::Waiting, wait->span.start,
                              CoreId::None, wait};
    }
    if (woken)
        return StateAtInstant{TaskState::Ready, woken->span.start};
    if (job && !job->inferred && !job->doubtful) {
        const std::optional<Wait> before = store.find<Wait>(id, time, Direction::Earlier);
        return StateAtInstant{TaskState::Ready,
                              std::max({job->release(), last ? last->span.end : job->release(),
                                        before ? before->span.end : job->release()})};
    }
    // Between two jobs a task waits, if the capture would show its activation.
    const std::optional<Job> next = store.find<Job>(id, time, Direction::Later);
    return StateAtInstant{!job && next && next->activation ? TaskState::Waiting
                                                           : TaskState::Unknown,
                          last ? std::optional(last->span.end) : std::nullopt};
}

} // namespace

ResultTable taskStateTable(ConfiguredStore &store, Time time)
{
    const Capture &capture = store.capture();
    const bool isLost = isLostOnAnyCore(store, {time, time + kTick});
    std::vector<std::pair<EntityId, StateAtInstant>> states;
    for (const EntityId id : entityDisplayOrder(capture)) {
        const auto found =
            capture.isIdle(id) ? std::nullopt : stateOfEntity(store, id, time, isLost);
        if (!found)
            continue;
        // What a task did before a loss says nothing of what it does after.
        const bool isStale = found->state != TaskState::Running && found->since
            && isLostOnAnyCore(store, {*found->since, time + kTick});
        states.emplace_back(id, isStale ? StateAtInstant{} : *found);
    }
    std::ranges::stable_sort(states, {}, [](const auto &each) {
        return std::pair(each.second.state, each.second.core);
    });

    ResultTable table;
    table.columns = {
        {"name"}, {"state"}, {"core"}, {"waits_for"}, {"so_far_ns", Unit::Nanoseconds}};
    const auto labels = entityLabels(capture);
    for (const auto &[id, own] : states) {
        TableValue reason;
        if (own.wait && own.wait->object != ObjectId::None)
            reason =
                linked(capture.objects[own.wait->object].name, Link::toObject(own.wait->object));
        else if (own.wait && own.wait->reason != WaitReason::Unknown)
            reason = tableValue(kWaitReasonNames[indexOf(own.wait->reason)]);
        append(table.rows.emplace_back(), linkedName(id, labels),
               kTaskStateNames[indexOf(own.state)],
               own.core == CoreId::None ? TableValue() : tableValue(capture.cores[own.core].name),
               reason, own.since ? tableValue(time - *own.since) : TableValue());
    }
    return table;
}

ResultTable objectStateTable(ConfiguredStore &store, Time time)
{
    const Capture &capture = store.capture();
    ResultTable table;
    table.columns = {{"object"}, {"level", Unit::Amount}, {"held_by"}};
    const auto labels = entityLabels(capture);
    const auto names = objectLabels(capture);
    for (const ObjectId id : objectDisplayOrder(capture)) {
        const KernelObject &object = capture.objects[id];
        const std::optional<MutexHold> hold = rowCovering<MutexHold>(store, id, time);
        const std::int64_t level =
            object.isLock() || object.isPartlySeen ? kNoLevel : levelAt(store, id, time);
        const auto last = store.find<ObjectEvent>(id, time + kTick, Direction::Earlier);
        const bool isFree = object.isLock() && !object.isPartlySeen && !hold && last
            && !isLostOnAnyCore(store, {last->time, time + kTick});
        const bool isDeleted = last && last->operation == ObjectOperation::Delete;
        if (isDeleted || (!hold && !isFree && level == kNoLevel))
            continue;
        TableValue shown = level == kNoLevel ? TableValue() : tableValue(level);
        if (object.kind == ObjectKind::EventGroup)
            shown.unit = Unit::Hexadecimal;
        append(table.rows.emplace_back(), linked(names[id], Link::toObject(id)), shown,
               hold         ? linkedName(hold->entity, labels)
                   : isFree ? tableValue(kNoEntity)
                            : TableValue());
    }
    return table;
}

ResultTable signalValueTable(ConfiguredStore &store, Time time)
{
    const Capture &capture = store.capture();
    ResultTable table;
    table.columns = {{"channel"}, {"value", Unit::Word}};
    for (const ChannelId id : channelDisplayOrder(capture)) {
        const auto last = capture.channels[id].kind == ChannelKind::Value
            ? store.find<Point>(id, time + kTick, Direction::Earlier)
            : std::nullopt;
        if (!last)
            continue;
        const TimeRange since{last->time, time + kTick};
        const bool isLost =
            (last->core != CoreId::None && store.hasRows(Lane::lossesOn(last->core), since))
            || std::ranges::any_of(lineageOf(capture, id), [&](ChannelId carrier) {
                   return store.hasRows(Lane::lossesOf(carrier), since);
               });
        if (!isLost)
            append(table.rows.emplace_back(), capture.channels[id].name, last->value);
    }
    return table;
}

} // namespace cpt
