#include "model/analysis/jobs/marked_jobs.h"

#include "model/analysis/jobs/lookahead.h"

namespace cpt::jobs {
namespace {

/// Returns whether only ISRs ran between idleness and the job.
bool followsIdleness(StoreReader &store, const Job &job)
{
    constexpr int mostIsrs = 4;
    const Catalog &catalog = store.storedCapture();
    Time time = job.span.start;
    for (int step = 0; step < mostIsrs && job.core != CoreId::None; ++step) {
        const std::optional<Slice> slice = store.find<Slice>(job.core, time, Direction::Earlier);
        if (!slice || slice->span.end != time)
            break;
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
    std::optional<Job> last;
    for (Job job : store.scan<Job>(task)) {
        std::optional<Time> stated;
        for (; calls.start() <= job.span.start; calls.pop()) {
            if (calls->reason == WaitReason::Period && calls->due
                && (!last || calls.start() >= last->span.end))
                stated = std::min(*calls->due, job.span.start);
        }
        const bool isSeen =
            job.started && !job.partial && !job.doubtful && !job.inferred && !job.outsideLoop;
        if (isSeen && stated) {
            job.activation = std::min(*stated, job.release());
        } else if (isSeen && !job.activation && loop.period > Duration::zero()) {
            job.activation = dueByPeriod(store, job, last, loop.period);
        }
        // With no wake-ups, nothing shows a start-up apart from its doing less than a job.
        job.outsideLoop = job.outsideLoop
            && (loop.rule.kind == JobRuleKind::Marks || job.cet < loop.usualCet / 2);
        sink.add(job);
        last = job;
    }
}

} // namespace cpt::jobs
