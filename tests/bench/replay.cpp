#include "tests/bench/replay.h"

#include "app/export/lane_merge.h"

#include <map>

namespace cpt {
namespace {

using Kind = SchedulingEvent::Kind;
using CounterTotals = std::array<std::uint64_t, kMaxCounters>;

class Replay {
public:
    Replay(ConfiguredStore &store, const std::function<void(const SchedulingEvent &)> &visit)
        : m_capture(store.capture()),
          m_visit(visit),
          m_slices(store, TimeRange::all()),
          m_jobs(store, TimeRange::all()),
          m_waits(store, TimeRange::all()),
          m_activations(store, TimeRange::all())
    {
        for (const CoreId core : m_capture.cores.ids()) {
            m_cores.ensure(core);
            m_slices.add<Slice>(core, [this](const Slice &slice) { start(slice); });
        }
        for (const EntityId entity : m_capture.entities.ids()) {
            m_tasks.ensure(entity);
            m_jobs.add<Job>(entity, [this](const Job &job) { start(job); });
            if (kindOf(entity) == EntityKind::Task) {
                m_activations.add<Job>(
                    entity,
                    [this](const Job &job) {
                        emit({.kind = Kind::Wake, .core = job.core, .entity = job.entity});
                    },
                    [](const Job &job) { return job.activation; });
                m_waits.add<Wait>(entity,
                                  [this](const Wait &row) { wait(row.entity, row.span.end); });
            }
        }
    }

    void run()
    {
        for (m_now = nextTime(); m_now != Time::max(); m_now = nextTime()) {
            for (; !m_ends.empty() && m_ends.begin()->first <= m_now; m_ends.erase(m_ends.begin()))
                m_ends.begin()->second();
            for (LaneMerge *merge : {&m_waits, &m_activations, &m_slices, &m_jobs})
                merge->takeUpTo(m_now);
        }
    }

private:
    struct CoreState {
        EntityId task = EntityId::None;
        Slice slice; ///< The latest slice.
        CounterTotals beforeSlice{};
    };

    struct TaskState {
        CoreId core = CoreId::None;
        bool sleeps = false;
    };

    EntityKind kindOf(EntityId entity) const { return m_capture.entities[entity].kind; }

    Time nextTime() const
    {
        return std::min({m_slices.nextTime(), m_jobs.nextTime(), m_waits.nextTime(),
                         m_activations.nextTime(),
                         m_ends.empty() ? Time::max() : m_ends.begin()->first});
    }

    void wait(EntityId task, Time end)
    {
        m_tasks[task].sleeps = true;
        m_ends.emplace(end, [this, task] {
            emit({.kind = Kind::Wake, .core = m_tasks[task].core, .entity = task});
        });
    }

    void start(const Slice &slice)
    {
        CoreState &core = m_cores[slice.core];
        core.beforeSlice = totalsOf(core);
        core.slice = slice;
        if (slice.entity == EntityId::None || kindOf(slice.entity) == EntityKind::Isr)
            return;
        if (slice.entity != core.task)
            emit({.kind = Kind::Switch,
                  .core = slice.core,
                  .entity = slice.entity,
                  .previous = core.task,
                  .previousSleeps = m_tasks.contains(core.task) && m_tasks[core.task].sleeps});
        core.task = slice.entity;
        m_tasks[slice.entity] = {.core = slice.core};
    }

    void start(const Job &job)
    {
        const EntityKind kind = kindOf(job.entity);
        if (!job.started || kind == EntityKind::Idle)
            return;
        if (kind == EntityKind::Task) {
            m_ends.emplace(job.span.end,
                           [this, task = job.entity] { m_tasks[task].sleeps = true; });
            return;
        }
        const bool isIsr = kind == EntityKind::Isr;
        SchedulingEvent event{.kind = isIsr ? Kind::IsrEnter : Kind::RunnableEnter,
                              .core = job.core,
                              .entity = job.entity};
        emit(event);
        event.kind = isIsr ? Kind::IsrExit : Kind::RunnableExit;
        if (job.ended)
            m_ends.emplace(job.span.end, [this, event] { emit(event); });
    }

    CounterTotals totalsOf(const CoreState &core) const
    {
        const TimeRange span = core.slice.span;
        CounterTotals totals = core.beforeSlice;
        forEachCounter(core.slice.counts.known, [&](std::size_t counter) {
            const std::uint64_t count = core.slice.counts.values[counter];
            totals[counter] += m_now >= span.end
                ? count
                : scaled(count, static_cast<std::uint64_t>(toNs(m_now - span.start)),
                         static_cast<std::uint64_t>(toNs(span.length())));
        });
        return totals;
    }

    /// A job that never started has no core, and so no place in a trace of cores.
    void emit(SchedulingEvent event) const
    {
        if (event.core == CoreId::None)
            return;
        const CounterTotals totals = totalsOf(m_cores[event.core]);
        event.time = m_now;
        event.totals = std::span(totals).first(m_capture.counters.size());
        m_visit(event);
    }

    const Capture &m_capture;
    const std::function<void(const SchedulingEvent &)> &m_visit;
    LaneMerge m_slices;
    LaneMerge m_jobs;
    LaneMerge m_waits;
    LaneMerge m_activations;
    std::multimap<Time, std::function<void()>> m_ends;
    IdVector<CoreId, CoreState> m_cores;
    IdVector<EntityId, TaskState> m_tasks;
    Time m_now;
};

} // namespace

void replayScheduling(ConfiguredStore &store,
                      const std::function<void(const SchedulingEvent &)> &visit)
{
    Replay(store, visit).run();
}

} // namespace cpt
