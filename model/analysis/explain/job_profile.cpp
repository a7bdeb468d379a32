#include "model/analysis/explain/job_profile.h"

#include "model/analysis/timing/contention.h"
#include "model/analysis/timing/preemption.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

class Profiler {
public:
    Profiler(ConfiguredStore &store, const Job &job)
        : m_store(store), m_schedule(store), m_job(job), m_thread(threadOf(m_schedule, job))
    {
    }

    JobProfile profile()
    {
        addBeforeStart();
        for (const Preemptor &each : preemptorsOf(m_schedule, m_job))
            m_parties[{Role::Preemptor, each.entity}] = {each.time, each.longestSlice};
        addWaits();
        if (m_thread != EntityId::None) {
            addMutexEvidence();
            addRunnables();
            addOtherCores();
        }
        return {m_job, std::move(m_parties)};
    }

private:
    void add(Participant party, TimeRange span)
    {
        if (span.length() <= Duration::zero())
            return;
        Involvement &own = m_parties[party];
        accumulate(own.time, span.length());
        own.longest = span.length() > own.longest.length() ? span : own.longest;
    }

    void addUnknown(Role role, Duration time)
    {
        if (time > Duration::zero())
            m_parties[{role}].time += time;
    }

    void addBeforeStart()
    {
        Duration unexplained = m_job.ipt().value_or(Duration::zero());
        if (m_job.core != CoreId::None) {
            m_schedule.forEachOn(m_job.core, {m_job.span.start - unexplained, m_job.span.start},
                                 [&](EntityId entity, TimeRange span) {
                                     add({Role::BeforeStart, entity}, span);
                                     unexplained -= span.length();
                                 });
        }
        addUnknown(Role::BeforeStart, unexplained);
    }

    void addWaits()
    {
        Duration unexplained = m_job.waiting;
        if (m_thread != EntityId::None) {
            m_schedule.forEachWait(m_thread, m_job.span, [&](EntityId releaser, TimeRange wait) {
                wait.end = std::min(wait.end, wait.start + unexplained);
                unexplained -= wait.length();
                addWait(releaser, wait);
            });
        }
        addUnknown(Role::Releaser, unexplained);
    }

    void addWait(EntityId releaser, TimeRange wait)
    {
        m_schedule.forEachMutexWait(m_thread, wait, [&](const MutexUse &use) {
            const TimeRange span = use.span.clampedTo(wait);
            add({Role::Releaser, releaser}, {wait.start, span.start});
            m_schedule.forEachHolder(use.mutex, span, [&](EntityId holder, TimeRange held) {
                add({Role::MutexHolder, holder, use.mutex}, held);
            });
            wait.start = span.end;
        });
        add({Role::Releaser, releaser}, wait);
    }

    void addMutexEvidence()
    {
        m_schedule.forEachMutexWait(m_thread, m_job.span, [&](MutexUse wait) {
            wait.span = wait.span.clampedTo(m_job.span);
            forEachInversion(m_schedule, wait,
                             [&](EntityId holder, EntityId running, TimeRange span) {
                                 if (running != holder)
                                     add({Role::Inverter, running, wait.mutex}, span);
                             });
            bool blocked = false; // If so, it ran only on its way off the core.
            m_schedule.forEachWait(m_thread, wait.span,
                                   [&](EntityId, TimeRange) { blocked = true; });
            if (!blocked)
                addSpin(wait);
        });
    }

    void addSpin(const MutexUse &wait)
    {
        m_schedule.forEachRun(m_thread, wait.span, [&](CoreId, TimeRange run) {
            m_schedule.forEachHolder(wait.mutex, run, [&](EntityId holder, TimeRange held) {
                add({Role::SpunOn, holder, wait.mutex}, held);
            });
        });
    }

    void addRunnables()
    {
        const Capture &capture = m_store.capture();
        if (m_thread != m_job.entity)
            return;
        const bool roams = capture.entities[m_thread].migrates;
        for (const EntityId id : capture.entities.ids()) {
            if (capture.entities[id].kind != EntityKind::Runnable)
                continue;
            // Other tasks may call it too. There can be thousands of runnables, so no scan is kept.
            Schedule(m_store).forEachRun(id, m_job.span, [&](CoreId core, TimeRange run) {
                if ((roams || core == m_job.core)
                    && m_schedule.runningAt(core, run.start) == m_thread)
                    add({Role::Runnable, id}, run);
            });
        }
    }

    void addOtherCores()
    {
        const Capture &capture = m_store.capture();
        for (const CoreId core : capture.cores.ids()) {
            if (core == m_job.core)
                continue;
            m_schedule.forEachOn(core, m_job.span, [&](EntityId entity, TimeRange span) {
                if (entity != m_thread && !capture.isIdle(entity))
                    add({Role::OtherCore, entity}, span);
            });
        }
    }

    ConfiguredStore &m_store;
    Schedule m_schedule;
    Job m_job;
    EntityId m_thread;
    std::map<Participant, Involvement> m_parties;
};

} // namespace

JobProfile profileOf(ConfiguredStore &store, const Job &job)
{
    return Profiler(store, job).profile();
}

} // namespace cpt
