#include "model/analysis/jobs/marked_jobs.h"

#include "model/analysis/jobs/marked_periods.h"
#include "model/analysis/settings/capture.h"
#include "model/core/problem_kinds.h"

namespace cpt::jobs {
namespace {

/// Returns whether only ISRs ran between idleness and the job. A thread of the Linux agent has no
/// slices while it idles.
bool followsIdleness(StoreReader &store, const Job &job)
{
    constexpr int mostIsrs = 4;
    const StoredCapture &catalog = store.storedCapture();
    Time time = job.span.start;
    for (int step = 0; step < mostIsrs && job.core != CoreId::None; ++step) {
        const std::optional<Slice> slice = store.find<Slice>(job.core, time, Direction::Earlier);
        if (!slice || slice->span.end != time)
            return has(catalog, ProblemKind::OnlySomeThreads)
                && catalog.format.find("agent") != std::string::npos;
        if (catalog.isIdle(slice->entity))
            return true;
        if (catalog.entities[slice->entity].kind != EntityKind::Isr)
            break;
        time = slice->span.start;
    }
    return false;
}

/// A job is due a period after the last, unless the task has stopped in between. One that finds its
/// core idle at about that time starts when it is due, which keeps the phase from drifting.
std::optional<Time> dueByPeriod(StoreReader &store, const Job &job, const std::optional<Job> &last,
                                Duration period)
{
    constexpr int partsOfPeriod = 20;
    const Time start = job.span.start;
    if (last && start - last->release() < period / 2)
        return std::nullopt; // So soon after, this may be a part of the last job.
    const bool isFirstToRun = followsIdleness(store, job);
    if (last && last->activation && last->complete()) {
        const Time due = *last->activation + period;
        if (abs(start - due) <= period / partsOfPeriod && (isFirstToRun || start < due))
            return start;
        if (start < due)
            return std::nullopt;
        if (start - std::max(due, last->span.end) < period)
            return due;
    }
    return isFirstToRun ? std::optional(start) : std::nullopt;
}

} // namespace

void activateMarkedJobs(StoreReader &store, EntityId task, const Loop &loop, JobSink &sink)
{
    for (const Wait &wait : store.scan<Wait>(task))
        sink.add(wait);
    Lookahead<WaitCall> calls(store, Lane::waitCallsOf(task));
    LostPeriods lost(store, task, loop.period, sink);
    ReleaseGrid grid(store, task, loop.period);
    std::optional<Job> last;
    const auto awaitsPeriod = [&] {
        return calls->reason == WaitReason::Period && (!last || calls.start() >= last->span.end);
    };
    for (Job job : store.scan<Job>(task)) {
        std::optional<Time> stated;
        bool isUndated = false;
        for (; calls.start() <= job.span.start; calls.pop()) {
            isUndated |= awaitsPeriod() && !calls->due;
            if (awaitsPeriod() && calls->due) {
                lost.addSkipped(*calls.get());
                stated = std::min(*calls->due, job.span.start);
            }
        }
        const bool isSeen =
            job.started && !job.partial && !job.doubtful && !job.inferred && !job.outsideLoop;
        if (isSeen && stated) {
            job.activation = std::min(*stated, job.release());
        } else if (isSeen && loop.period > Duration::zero() && !job.activation) {
            job.activation = dueByPeriod(store, job, last, loop.period);
        } else if (isSeen && loop.period > Duration::zero() && isUndated) {
            job.activation = grid.dueTimeOf(job, last);
            const Time chosen = last ? std::min(last->span.end, job.span.start) : job.span.start;
            lost.addSkipped({.span = {chosen, chosen}, .due = job.activation});
        }
        // With no wake-ups, nothing shows a start-up apart from its doing less than a job.
        job.outsideLoop = job.outsideLoop
            && (loop.rule.kind == JobRuleKind::Marks || job.cet < loop.usualCet / 2);
        sink.add(job);
        grid.pass();
        last = job;
    }
    for (; calls; calls.pop()) {
        if (!awaitsPeriod() || !calls->due)
            continue;
        lost.addSkipped(*calls.get());
        if (calls->outcome == ObjectOutcome::Blocked)
            lost.addOverdue(*calls.get());
    }
}

} // namespace cpt::jobs
