#pragma once

#include "app/import/event_source.h"
#include "tests/support/imported.h"

namespace cpt::test {

/// Writes the events of one task on one core, with times in microseconds. The task starts as soon
/// as it is ready, and idleness runs whenever it does not.
class ScriptedTask final : public EventSource {
public:
    static constexpr EntityId kTask{0};
    static constexpr EntityId kTick{1};
    static constexpr EntityId kDma{2};
    static constexpr EntityId kOther{3};
    static constexpr EntityId kIdle{4};
    static constexpr ObjectId kQueue{0};
    static constexpr ObjectId kSemaphore{1};
    static constexpr ObjectId kStream{2};

    static Time at(std::int64_t us) { return timeAt(us * 1000); }

    void add(std::int64_t us, EventHead event)
    {
        event.time = at(us);
        event.core = CoreId{};
        m_events.push_back(event);
    }

    /// Creates the task, and runs its start-up from 0 on.
    void start()
    {
        add(0, {.entity = kTask, .kind = EventKind::Create});
        run(0);
    }

    void wake(std::int64_t us, EntityId by = kTick)
    {
        add(us, {.entity = kTask, .other = by, .kind = EventKind::Wake});
        run(us);
    }

    void sleep(std::int64_t us)
    {
        add(us, {.entity = kIdle, .kind = EventKind::Switch, .leave = LeaveReason::Finished});
    }

    void burst(std::int64_t from, std::int64_t to, EntityId by = kTick)
    {
        wake(from, by);
        sleep(to);
    }

    /// Comes to the wait for the period, and sleeps if `due` lies ahead.
    void awaitPeriod(std::int64_t us, std::int64_t due, std::int64_t period)
    {
        EventHead event{.kind = EventKind::AwaitPeriod,
                        .outcome = due > us ? ObjectOutcome::Blocked : ObjectOutcome::Done};
        event.setDueIn(at(due) - at(us));
        event.setPeriod(at(period).time_since_epoch());
        add(us, event);
        if (due > us)
            sleep(us);
    }

    /// The task sleeps if it is the one that blocks.
    void use(std::int64_t us, EntityId actor, ObjectId object, ObjectOperation operation,
             std::int64_t level = kNoLevel, ObjectOutcome outcome = ObjectOutcome::Done)
    {
        add(us,
            {.value = level,
             .entity = actor,
             .object = object,
             .kind = EventKind::Operation,
             .operation = operation,
             .outcome = outcome});
        if (actor == kTask && outcome == ObjectOutcome::Blocked)
            sleep(us);
    }

    void end(std::int64_t us) { add(us, {}); }

    Description describe() const override { return {.name = "script", .format = "script"}; }

    /// The counter "work" gains 3 in each microsecond.
    void read(DecodeContext &context) override
    {
        CatalogBuilder &names = context.names;
        names.core("Core");
        names.entity("task", {"T"});
        names.entity("tick", {"Tick", EntityKind::Isr});
        names.entity("dma", {"Dma", EntityKind::Isr});
        names.entity("other", {"Other"});
        names.idle();
        names.object("queue", {"Queue", ObjectKind::Queue, 3});
        names.object("semaphore", {"Semaphore", ObjectKind::Semaphore, 1});
        names.object("stream", {"Stream", ObjectKind::StreamBuffer});
        names.counter({"work", 64, 0});
        for (const EventHead &event : m_events)
            context.events.add(
                event,
                {.taken = 1, .values = {static_cast<std::uint64_t>(toNs(event.time) * 3 / 1000)}});
    }

    Imported imported() const
    {
        return Imported(ImportRequest{.sources = {std::make_shared<ScriptedTask>(*this)}});
    }

private:
    void run(std::int64_t us)
    {
        add(us, {.entity = kTask, .kind = EventKind::Switch, .leave = LeaveReason::Preempted});
    }

    std::vector<EventHead> m_events;
};

} // namespace cpt::test
