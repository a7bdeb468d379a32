#include "model/analysis/timing/net_times.h"

#include "model/core/time_sums.h"

#include <cmath>

namespace cpt {

bool hasOverheadRules(const Capture &capture)
{
    return !settingsOf(capture).overheads.empty() && !capture.entities.empty()
        && capture.timeBase != TimeBase::Order;
}

bool showsNetTimes(const Capture &capture)
{
    return settingsOf(capture).net && hasOverheadRules(capture);
}

NetTimes::NetTimes(ConfiguredStore &store)
    : m_capture(store.capture()),
      m_rules(settingsOf(m_capture).overheads),
      m_slices(store, ScanColumns::Main),
      m_jobs(store, ScanColumns::Main)
{
}

template <typename Visit>
void NetTimes::forEachSlice(EntityId entity, TimeRange range, Visit visit)
{
    m_slices.forEach(Lane::slicesOf(entity), range, [&](const Slice &slice) {
        if (slice.span.length() > Duration::zero())
            visit(slice);
    });
}

std::optional<Slice> NetTimes::sliceAt(CoreId core, Time time)
{
    std::optional<Slice> found;
    m_slices.forEach(Lane::slicesOn(core), {time, time + Duration(1)},
                     [&](const Slice &slice) { found = slice; });
    return found;
}

/// Returns the job of the slice's entity that is under way at `time`. An ISR has one on each core.
std::optional<Job> NetTimes::jobAt(const Slice &slice, Time time)
{
    std::optional<Job> found;
    m_jobs.forEach(Lane::jobsOf(slice.entity), {time, time + Duration(1)}, [&](const Job &job) {
        if (!found || job.core == slice.core)
            found = job;
    });
    return found;
}

Overhead NetTimes::overheadOf(EntityId entity, TimeRange range)
{
    Overhead overhead;
    forEachSlice(entity, range, [&](const Slice &slice) {
        const Trimmed &host = hostOf(slice);
        accumulate(overhead.time, host.overheadIn(slice.span.clampedTo(range)));
        if (range.contains(slice.span.start)) {
            overhead.glitches += host.glitch ? 1 : 0;
            overhead.clamps += host.clamped ? 1 : 0;
        }
    });
    return overhead;
}

Duration NetTimes::overheadOf(const Job &job)
{
    // Other jobs of a runnable or an ISR can be under way at the same time.
    const bool isCall = m_capture.entities[job.entity].kind == EntityKind::Runnable;
    const EntityId owner = isCall ? callerOf(job) : job.entity;
    if (owner == EntityId::None)
        return {};
    const bool staysOnCore = m_capture.entities[owner].kind != EntityKind::Task;

    Duration overhead{};
    forEachSlice(job.entity, job.span, [&](const Slice &slice) {
        if (staysOnCore && slice.core != job.core)
            return;
        if (const Trimmed &host = hostOf(slice); host.entity == owner)
            accumulate(overhead, host.overheadIn(slice.span.clampedTo(job.span)));
    });
    return std::min(overhead, job.cet);
}

EntityId NetTimes::callerOf(const Job &job)
{
    std::optional<Time> first;
    forEachSlice(job.entity, job.span, [&](const Slice &slice) {
        if (slice.core == job.core)
            first = std::min(first.value_or(slice.span.start), slice.span.start);
    });
    const std::optional<Slice> host = first ? sliceAt(job.core, *first) : std::nullopt;
    return host ? host->entity : EntityId::None;
}

bool NetTimes::isGlitch(const Slice &slice)
{
    if (slice.span.length() >= m_rules.glitchThreshold.value_or(Duration::zero()) || isIsr(slice))
        return false;
    const std::optional<Slice> before = previous(slice);
    const std::optional<Slice> after = next(slice);
    return isIsr(before) && after && !isIsr(after) && after->entity != slice.entity
        && taskBeneath(before) == slice.entity;
}

/// Returns the slice on a core that `slice` is, or lies in.
const NetTimes::Trimmed &NetTimes::hostOf(const Slice &slice)
{
    Trimmed &latest = m_latest.ensure(slice.core);
    if (!latest.span.contains(slice.span.start)) {
        const std::optional<Slice> host = sliceAt(slice.core, slice.span.start);
        latest = host ? trim(*host) : Trimmed{};
    }
    return latest;
}

NetTimes::Trimmed NetTimes::trim(const Slice &slice)
{
    const TimeRange span = slice.span;
    Trimmed trimmed{.entity = slice.entity, .span = span, .net = {span.start, span.start}};
    trimmed.glitch = isGlitch(slice);
    if (trimmed.glitch)
        return trimmed;
    const Duration head = costBetween(previous(slice), slice).after;
    const Duration tail = costBetween(slice, next(slice)).before;
    trimmed.clamped = head + tail > span.length();
    if (!trimmed.clamped)
        trimmed.net = {span.start + head, span.end - tail};
    return trimmed;
}

/// Either slice may be unknown. Where the slices cannot tell what happened, the jobs do.
NetTimes::Cost NetTimes::costBetween(const std::optional<Slice> &before,
                                     const std::optional<Slice> &after)
{
    using enum OverheadType;
    const bool fromTask = before && !isIsr(before);
    const bool toTask = after && !isIsr(after);
    const bool enters = isIsr(after) && (fromTask || startsJob(*after));
    const bool exits = isIsr(before) && (toTask || (after && !enters) || endsJob(*before));

    // A switch inside an ISR takes effect when the ISR ends.
    bool switches = false;
    if (toTask && before) {
        const EntityId old = taskBeneath(before);
        switches = old == EntityId::None ? startsJob(*after) : old != after->entity;
    } else if (toTask) {
        switches = startsJob(*after);
    } else if (fromTask && !after) {
        switches = endsJob(*before);
    }

    Cost cost;
    if (exits)
        chargeIsr(cost, before->entity, {IsrExit, Cat1IsrExit, Cat2IsrExit});
    if (enters)
        chargeIsr(cost, after->entity, {IsrEntry, Cat1IsrEntry, Cat2IsrEntry});
    if (switches)
        charge(cost, ContextSwitch);
    return cost;
}

void NetTimes::charge(Cost &cost, OverheadType type) const
{
    const auto found = m_rules.rules.find(type);
    if (found == m_rules.rules.end())
        return;
    const OverheadRule &rule = found->second;
    const Duration before(std::llround(rule.ratio * static_cast<double>(toNs(rule.time))));
    cost.before += before;
    cost.after += rule.time - before;
}

/// A category's overhead comes on top of that of all ISRs, which is the first of `byCategory`.
void NetTimes::chargeIsr(Cost &cost, EntityId isr, std::array<OverheadType, 3> byCategory) const
{
    charge(cost, byCategory.front());
    if (const auto found = m_rules.categories.find(isr); found != m_rules.categories.end())
        charge(cost, byCategory[indexOf(found->second)]);
}

std::optional<Slice> NetTimes::previous(const Slice &slice)
{
    return sliceAt(slice.core, slice.span.start - Duration(1));
}

std::optional<Slice> NetTimes::next(const Slice &slice)
{
    return sliceAt(slice.core, slice.span.end);
}

/// Returns the task of `slice` or, for an ISR's slice, the task that it interrupts.
EntityId NetTimes::taskBeneath(std::optional<Slice> slice)
{
    while (isIsr(slice))
        slice = previous(*slice);
    return slice ? slice->entity : EntityId::None;
}

bool NetTimes::isIsr(const std::optional<Slice> &slice) const
{
    return slice && m_capture.entities[slice->entity].kind == EntityKind::Isr;
}

bool NetTimes::startsJob(const Slice &slice)
{
    const std::optional<Job> job = jobAt(slice, slice.span.start);
    return job && job->span.start == slice.span.start;
}

bool NetTimes::endsJob(const Slice &slice)
{
    const std::optional<Job> job = jobAt(slice, slice.span.end - Duration(1));
    return job && job->ended && job->span.end == slice.span.end;
}

} // namespace cpt
