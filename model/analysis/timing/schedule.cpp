#include "model/analysis/timing/schedule.h"

#include "model/analysis/query/tick.h"

namespace cpt {

void Schedule::forEachOn(CoreId core, TimeRange span, const Visit &visit)
{
    m_slices.forEach(Lane::slicesOn(core), span,
                     [&](const Slice &slice) { visit(slice.entity, slice.span.clampedTo(span)); });
}

void Schedule::forEachRun(EntityId entity, TimeRange span,
                          const std::function<void(CoreId, TimeRange)> &visit)
{
    m_slices.forEach(Lane::slicesOf(entity), span,
                     [&](const Slice &slice) { visit(slice.core, slice.span.clampedTo(span)); });
}

void Schedule::forEachWait(EntityId task, TimeRange span, const Visit &visit)
{
    m_waits.forEach(Lane::waitsOf(task), span,
                    [&](const Wait &wait) { visit(wait.releaser, wait.span.clampedTo(span)); });
}

void Schedule::forEachSleep(EntityId task, TimeRange span,
                            const std::function<void(const Wait &)> &visit)
{
    std::optional<Time> since;
    m_jobs.forEach(Lane::jobsOf(task), span, [&](const Job &job) {
        if (!job.started)
            return;
        if (since && *since < job.release())
            visit({task, {*since, job.release()}, job.activator});
        since = job.span.end;
    });
}

void Schedule::forEachHolder(ObjectId mutex, TimeRange span, const Visit &visit)
{
    Time reached = span.start;
    m_holds.forEach(Lane::holdsOf(mutex), span, [&](const MutexHold &hold) {
        const TimeRange held = hold.span.clampedTo({reached, span.end});
        if (reached < held.start)
            visit(EntityId::None, {reached, held.start});
        visit(hold.entity, held);
        reached = held.end;
    });
    if (reached < span.end)
        visit(EntityId::None, {reached, span.end});
}

void Schedule::forEachOnCoreOf(EntityId thread, CoreId core, TimeRange span, const Visit &visit)
{
    Time reached = span.start;
    const auto advanceTo = [&](Time end) {
        forEachWait(thread, {reached, end}, [&](EntityId, TimeRange wait) {
            forEachOn(core, {reached, wait.start}, visit);
            reached = std::max(reached, wait.end);
        });
        forEachOn(core, {reached, end}, visit);
        reached = std::max(reached, end);
    };
    if (capture().entities[thread].migrates) {
        forEachRun(thread, span, [&](CoreId next, TimeRange run) {
            if (next != core)
                advanceTo(run.start);
            core = next;
        });
    }
    advanceTo(span.end);
}

void Schedule::forEachMutexWait(EntityId task, TimeRange span,
                                const std::function<void(const MutexUse &)> &visit)
{
    m_mutexWaits.forEach(Lane::mutexWaitsOf(task), span, visit);
}

void Schedule::forEachJobStartingIn(EntityId entity, TimeRange span,
                                    const std::function<void(const Job &)> &visit)
{
    m_jobs.forEach(Lane::jobsOf(entity), span, [&](const Job &job) {
        if (span.contains(job.span.start))
            visit(job);
    });
}

EntityId Schedule::runningAt(CoreId core, Time time)
{
    EntityId running = EntityId::None;
    forEachOn(core, {time, time + kTick}, [&](EntityId entity, TimeRange) { running = entity; });
    return running;
}

CoreId Schedule::lastCoreOf(EntityId entity, Time time)
{
    const auto slice = m_store.find<Slice>(entity, time + kTick, Direction::Earlier);
    return slice ? slice->core : CoreId::None;
}

std::optional<std::int64_t> Schedule::priorityAt(EntityId entity, Time time)
{
    const Entity &own = capture().entities[entity];
    if (own.priorityChannel == ChannelId::None)
        return own.priority;
    const auto change = m_store.find<Point>(own.priorityChannel, time + kTick, Direction::Earlier);
    return change ? change->value : own.priority;
}

bool Schedule::isGlitch(EntityId task, TimeRange span)
{
    if (!hasOverheadRules(capture()))
        return false;
    if (!m_netTimes)
        m_netTimes.emplace(m_store);
    const CoreId core = lastCoreOf(task, span.start);
    return core != CoreId::None && m_netTimes->isGlitch({task, core, span});
}

Time Schedule::lockedAt(ObjectId mutex, Time time)
{
    Time locked = time;
    m_locks.forEach(Lane::holdsOf(mutex), {time, time + kTick},
                    [&](const MutexHold &hold) { locked = hold.span.start; });
    return locked;
}

std::vector<TimeRange> stretchesOf(ConfiguredStore &store, TimeRange range)
{
    constexpr std::int64_t mostSlices = 100'000;
    const Capture &capture = store.capture();
    std::vector<TimeRange> stretches;
    std::vector<TimeRange> pending{range.clampedTo(capture.span)};
    while (!pending.empty()) {
        const TimeRange stretch = pending.back();
        pending.pop_back();
        std::int64_t slices = 0;
        for (const CoreId core : capture.cores.ids())
            slices += store.totals(Lane::slicesOn(core), stretch).slices();

        if (slices > mostSlices && stretch.length() > kTick) {
            const Time middle = stretch.start + stretch.length() / 2;
            pending.push_back({middle, stretch.end});
            pending.push_back({stretch.start, middle});
        } else {
            stretches.push_back(stretch);
        }
    }
    return stretches;
}

} // namespace cpt
