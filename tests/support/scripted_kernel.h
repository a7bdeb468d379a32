#pragma once

#include "model/ingest/ingest.h"
#include "model/store/store_writer.h"

namespace cpt::test {

/// Makes a store from a script of what a kernel with one core reports. Times are in microseconds,
/// and the core starts out idle.
class ScriptedKernel {
public:
    ScriptedKernel()
    {
        m_catalog.cores.add({"Cpu"});
        idle = m_catalog.entities.add({.name = "Idle", .kind = EntityKind::Idle});
        run(idle);
    }

    EntityId task(std::string name, std::int64_t priority, std::optional<Duration> deadline = {})
    {
        const EntityId id = m_catalog.entities.add(
            {.name = std::move(name), .priority = priority, .deadline = deadline});
        add({.entity = id, .kind = EventKind::Create});
        return id;
    }
    EntityId isr(std::string name)
    {
        return m_catalog.entities.add({.name = std::move(name), .kind = EntityKind::Isr});
    }
    ObjectId object(std::string name, ObjectKind kind, std::optional<std::int64_t> capacity = {})
    {
        return m_catalog.objects.add({std::move(name), kind, capacity});
    }

    ScriptedKernel &at(std::int64_t us)
    {
        m_now = Time(std::chrono::microseconds(us));
        return *this;
    }
    ScriptedKernel &add(EventHead event)
    {
        event.time = m_now;
        event.core = CoreId{};
        m_events.push_back(event);
        return *this;
    }
    ScriptedKernel &add(EventKind kind, EntityId entity = EntityId::None)
    {
        return add({.entity = entity, .kind = kind});
    }

    /// Switches to `next`. What ran before leaves as `leave` says.
    ScriptedKernel &run(EntityId next, LeaveReason leave = LeaveReason::Preempted)
    {
        return add({.entity = next, .kind = EventKind::Switch, .leave = leave});
    }
    /// Activates a job, as an OS with activations does, and switches to it.
    ScriptedKernel &start(EntityId next, LeaveReason leave = LeaveReason::Preempted)
    {
        return add(EventKind::Activate, next).run(next, leave);
    }
    ScriptedKernel &wake(EntityId id) { return add(EventKind::Wake, id); }
    ScriptedKernel &enter(EntityId id) { return add(EventKind::IsrEnter, id); }
    ScriptedKernel &exit()
    {
        return add({.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
    }

    /// What runs now does an operation.
    ScriptedKernel &does(ObjectOperation operation, ObjectId id,
                         ObjectOutcome outcome = ObjectOutcome::Done, std::int64_t level = kNoLevel)
    {
        return add({.value = level,
                    .object = id,
                    .kind = EventKind::Operation,
                    .operation = operation,
                    .outcome = outcome});
    }

    /// What runs now comes to the wait for its period, which is due at `dueUs`.
    ScriptedKernel &awaitPeriod(std::int64_t dueUs, std::int64_t periodUs)
    {
        const Duration dueIn = Time(std::chrono::microseconds(dueUs)) - m_now;
        EventHead event{.kind = EventKind::AwaitPeriod,
                        .outcome =
                            dueIn > Duration() ? ObjectOutcome::Blocked : ObjectOutcome::Done};
        event.setDueIn(dueIn);
        event.setPeriod(std::chrono::microseconds(periodUs));
        return add(event);
    }

    Path write(const Path &path) const
    {
        Catalog catalog;
        StoreWriter writer(path, catalog);
        Ingest ingest(catalog, writer, {}, path.parent_path());
        ingest.adopt(m_catalog);
        for (const EventHead &event : m_events)
            ingest.add(event);
        ingest.endInput();
        StoredCapture capture = ingest.finish({}, {});
        capture.source = path.filename().string();
        writer.finish(capture, [](const Problem &) { return std::string(); });
        return path;
    }

    EntityId idle = EntityId::None;

private:
    Catalog m_catalog;
    std::vector<EventHead> m_events;
    Time m_now;
};

/// Scripts `rounds` of 1,000 µs in which Adc feeds Filter, which feeds Motor. In µs from a round's
/// start, which is 1,000 for the first:
///
///   0, 2   Adc sends two samples; in each tenth round it finds the queue full at 3
///   10, 30 Filter takes them, and sends a command at 50; it waits again at 60
///   70     Motor takes the command, holds Bus from 75 to 85, and waits again at 90
inline ScriptedKernel scriptedPipeline(std::int64_t rounds,
                                       const std::string &queueName = "Samples")
{
    using enum ObjectOperation;
    using enum ObjectOutcome;
    ScriptedKernel kernel;
    const EntityId adc = kernel.isr("Adc");
    const EntityId filter = kernel.task("Filter", 3);
    const EntityId motor = kernel.task("Motor", 2);
    const ObjectId samples = kernel.object(queueName, ObjectKind::Queue, 2);
    const ObjectId commands = kernel.object("Commands", ObjectKind::Queue, 4);
    const ObjectId bus = kernel.object("Bus", ObjectKind::Mutex);
    kernel.at(50).wake(filter).wake(motor).run(filter);
    kernel.at(60).does(Receive, samples, Blocked, 0).run(motor, LeaveReason::Finished);
    kernel.at(90).does(Receive, commands, Blocked, 0).run(kernel.idle, LeaveReason::Finished);
    for (std::int64_t round = 1; round <= rounds; ++round) {
        const std::int64_t t = round * 1000;
        kernel.at(t).enter(adc).does(Send, samples, Done, 1).wake(filter);
        kernel.at(t + 2).does(Send, samples, Done, 2);
        if (round % 10 == 0)
            kernel.at(t + 3).does(Send, samples, Failed, 2);
        kernel.at(t + 5).exit().run(filter);
        kernel.at(t + 10).does(Receive, samples, Done, 1);
        kernel.at(t + 30).does(Receive, samples, Done, 0);
        kernel.at(t + 50).does(Send, commands, Done, 1).wake(motor);
        kernel.at(t + 60).does(Receive, samples, Blocked, 0).run(motor, LeaveReason::Finished);
        kernel.at(t + 70).does(Receive, commands, Done, 0);
        kernel.at(t + 75).does(Take, bus).at(t + 85).does(Give, bus);
        kernel.at(t + 90).does(Receive, commands, Blocked, 0);
        kernel.run(kernel.idle, LeaveReason::Finished);
    }
    kernel.at(rounds * 1000 + 100).add(EventKind::Tick);
    return kernel;
}

} // namespace cpt::test
