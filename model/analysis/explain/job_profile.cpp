#include "model/analysis/explain/job_profile.h"

#include "model/analysis/explain/wait_splitter.h"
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
        return {m_job, std::move(m_parties), startDelay()};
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

    TimeRange beforeStart() const { return {m_job.release(), m_job.span.start}; }

    void addBeforeStart()
    {
        for (const WaitPart &part : m_splitter.beforeStart(m_job.entity, beforeStart())) {
            if (part.party.awaited == Awaited::Resumption) {
                add(part.party, part.span);
                continue;
            }
            Duration unexplained = part.span.length();
            if (m_job.core != CoreId::None) {
                m_schedule.forEachOn(m_job.core, part.span, [&](EntityId entity, TimeRange span) {
                    add({Role::BeforeStart, entity}, span);
                    unexplained -= span.length();
                });
            }
            addUnknown(Role::BeforeStart, unexplained);
        }
    }

    StartDelay startDelay()
    {
        StartDelay delay;
        const TimeRange pending = beforeStart();
        if (m_store.capture().entities[m_job.entity].kind != EntityKind::Task
            || pending.start >= pending.end)
            return delay;
        Time reached = pending.start;
        for (const Job &earlier : m_store.scan<Job>(m_job.entity, pending, ScanColumns::Main)) {
            if (!earlier.started || earlier.outsideLoop || earlier.span.end <= pending.start)
                continue;
            const TimeRange part = earlier.span.clampedTo({reached, pending.end});
            delay.behind += part.length();
            reached = part.end;
            ++delay.jobsAhead;
            delay.jobsQueued += earlier.span.start > pending.start ? 1 : 0;
        }
        m_calls.forEach(Lane::waitCallsOf(m_job.entity), pending, [&](const WaitCall &call) {
            const bool isTimed =
                call.reason == WaitReason::Period || call.reason == WaitReason::Delay;
            if (isTimed && call.span.start <= pending.start && delay.jobsAhead == 0)
                delay.dueButAsleep = call.span.clampedTo(pending).length();
        });
        return delay;
    }

    void addWaits()
    {
        Duration unexplained = m_job.waiting;
        const auto addOne = [&](const Wait &wait) {
            TimeRange span = wait.span.clampedTo(m_job.span);
            span.end = std::min(span.end, span.start + unexplained);
            unexplained -= span.length();
            for (const WaitPart &part : m_splitter.split(m_thread, wait, span))
                add(part.party, part.span);
        };
        if (m_thread != EntityId::None) {
            m_waits.forEach(Lane::waitsOf(m_thread), m_job.span, addOne);
            if (m_thread != m_job.entity && unexplained > Duration::zero())
                m_schedule.forEachSleep(m_thread, m_job.span, addOne);
        }
        addUnknown(Role::Releaser, unexplained);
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
            if (m_splitter.isSpin(wait))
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
    LaneScans<Wait> m_waits{m_store};
    LaneScans<WaitCall> m_calls{m_store};
    WaitSplitter m_splitter{m_store, m_schedule};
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
