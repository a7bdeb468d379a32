#include "model/analysis/jobs/job_starts.h"

#include "model/analysis/jobs/cycle_sleeps.h"
#include "model/analysis/jobs/grid.h"
#include "model/analysis/jobs/thread_loops.h"

namespace cpt::jobs {
namespace {

constexpr std::int64_t kAnyNumber = std::numeric_limits<std::int64_t>::max();

void openAll(const Loop &loop, std::span<Burst> bursts)
{
    for (Burst &burst : bursts)
        burst.opensJob = loop.isAtSite(burst);
}

bool isByTimer(const Loop &loop, const Burst &burst)
{
    return loop.timer == EntityId::None || burst.run.activator == loop.timer;
}

/// Opens a job at the wake-up that is nearest to a period after the last. An early one counts three
/// times as far, since a period can come late more easily than early.
void openSpaced(const Loop &loop, std::span<Burst> bursts, std::optional<Time> last)
{
    const auto mayOpen = [&](const Burst &burst) {
        return loop.isAtSite(burst) && (burst.pause->isOverrun || isByTimer(loop, burst));
    };
    for (auto burst = bursts.begin(); burst != bursts.end(); ++burst) {
        if (!mayOpen(*burst))
            continue;
        const Time time = burst->latestRelease();
        if (last && !burst->pause->isOverrun && time < *last + loop.period) {
            const Duration early = *last + loop.period - time;
            const auto next = std::find_if(burst + 1, bursts.end(), mayOpen);
            const Duration other =
                next == bursts.end() ? loop.period : next->latestRelease() - (*last + loop.period);
            if (early > other / 3 || early > loop.period / 2)
                continue;
        }
        burst->opensJob = true;
        last = time;
    }
}

/// Says how a wake-up that is off the grid can yet open a job. The surest evidence comes first.
enum class Evidence : std::uint8_t {
    CatchesUp, ///< The task hardly slept, as its period had already begun.
    LateTimer, ///< The task slept through the start of its period, and its timer woke it late.
    LateOther  ///< The same, but something else woke it, such as a task that had locked the
               ///< scheduler.
};

/// Opens up to `wanted` jobs among the bursts between two anchors. `due` is the first anchor's
/// time, and `cet` is its burst's.
void openBetween(const Loop &loop, std::span<Burst> bursts, Time due, Duration cet,
                 std::int64_t wanted)
{
    for (Burst &burst : bursts) {
        burst.opensJob = burst.pause
            && (burst.pause->isOverrun || (burst.pause->suspension && loop.isAtSite(burst)));
        wanted -= burst.opensJob ? 1 : 0;
    }
    for (const Evidence wantedEvidence :
         {Evidence::CatchesUp, Evidence::LateTimer, Evidence::LateOther}) {
        Time next = due + loop.period;
        std::int64_t waits = 0;
        Duration worked = cet;
        for (Burst &burst : bursts) {
            if (wanted > 0 && !burst.opensJob && loop.isAtSite(burst) && waits >= loop.sureWaits
                && burst.latestRelease() >= next - loop.tolerance) {
                const bool byTimer = isByTimer(loop, burst);
                // Unless its timer shows it, only the work done says that the last job is over.
                const bool isOver = (byTimer && loop.timer != EntityId::None)
                    || worked >= loop.usualCet - loop.usualCet / 4;
                const Evidence late = byTimer ? Evidence::LateTimer : Evidence::LateOther;
                burst.opensJob = isOver
                    && (loop.isPrompt(burst) ? wantedEvidence == Evidence::CatchesUp && byTimer
                                             : wantedEvidence == late
                                && burst.pause->since <= next + loop.tolerance);
                wanted -= burst.opensJob ? 1 : 0;
            }
            if (burst.opensJob) {
                next = std::min(next + loop.period, TimeRange::all().end);
                waits = 0;
                worked = {};
            } else if (loop.isAtSite(burst)) {
                ++waits;
            }
            worked += burst.run.cet;
        }
    }
    for (Burst &burst : bursts)
        burst.isOnGrid = burst.opensJob;
}

/// Opens the jobs before a stretch's first anchor, which may all have been woken late.
void openLeading(const Loop &loop, std::span<Burst> bursts, Time anchor)
{
    std::int64_t wakes =
        std::ranges::count_if(bursts, [&](const Burst &burst) { return loop.isAtSite(burst); });
    for (std::size_t index = 0; index < bursts.size(); ++index) {
        Burst &burst = bursts[index];
        if (!loop.isAtSite(burst))
            continue;
        const std::int64_t periods =
            (anchor - burst.latestRelease() - loop.tolerance) / loop.period + 1;
        const Time due = anchor - loop.period * periods;
        const bool looksLikeJob = burst.run.cet >= loop.usualCet / (2 * (loop.usualWaits + 1));
        // A task that has locked the scheduler wakes it in the timer's place, so only the work
        // tells.
        Duration worked{};
        if (periods == 1 && wakes == loop.usualWaits + 1) {
            for (const Burst &each : bursts.subspan(index))
                worked += each.run.cet;
        }
        const bool isWholeJob =
            worked > Duration::zero() && worked >= loop.usualCet - loop.usualCet / 4;
        if (periods <= wakes-- && looksLikeJob && (isByTimer(loop, burst) || isWholeJob)
            && (burst.pause->since <= due || burst.pause->isOverrun)) {
            burst.opensJob = burst.isOnGrid = true;
            return openBetween(loop, bursts.subspan(index + 1), due, burst.run.cet, periods - 1);
        }
    }
}

void openOnGrid(const Loop &loop, std::span<Burst> bursts, GridState state)
{
    GridSearch search(loop, bursts);
    std::optional<Time> last = state.due;
    bool inJob = state.isCurrent;
    std::size_t from = 0;
    for (;;) {
        const std::optional<GridSearch::Anchor> anchor = search.next(last);
        const std::span between =
            bursts.subspan(from, (anchor ? anchor->burst : bursts.size()) - from);
        const std::int64_t periods = anchor ? anchor->periods : 0;
        const std::int64_t wakes = std::ranges::count_if(
            between, [&](const Burst &burst) { return loop.isAtSite(burst); });
        // A period that was only inferred says nothing of a time in which the task did not keep it.
        if (!loop.isPeriodKnown && wakes / std::max<std::int64_t>(periods, 1) > loop.usualWaits + 2)
            openAll(loop, between);
        else if (inJob && last)
            openBetween(loop, between, *last, from > 0 ? bursts[from - 1].run.cet : loop.usualCet,
                        periods > 0 ? periods - 1 : kAnyNumber);
        else if (anchor)
            openLeading(loop, between, anchor->time);
        else
            openSpaced(loop, between, std::nullopt);
        if (!anchor)
            return;
        bursts[anchor->burst].opensJob = bursts[anchor->burst].isOnGrid = true;
        last = anchor->time;
        inJob = true;
        from = anchor->burst + 1;
    }
}

/// Returns the latest time at which the first of these bursts can have been due, if the next few
/// wake-ups keep to its grid. Returns nothing if no wake-up follows.
std::optional<Time> dueByLaterWakes(const Loop &loop, std::span<const Burst> bursts)
{
    constexpr int wakesToAsk = 3;
    constexpr std::int64_t mostJobs = 256;
    std::optional<Time> due;
    int asked = 0;
    std::int64_t jobs = 0;
    for (const Burst &burst : bursts.subspan(1)) {
        if (!burst.opensJob)
            continue;
        if (!burst.isOnGrid || burst.pause->suspension || ++jobs > mostJobs)
            break;
        if (loop.isPrompt(burst))
            continue;
        due = std::min(due.value_or(Time::max()), burst.latestRelease() - loop.period * jobs);
        if (++asked == wakesToAsk)
            break;
    }
    return due;
}

/// A wake-up can be late but never early, so the grid is the lower envelope of the wake-ups.
Time dueOnGrid(const Loop &loop, std::span<const Burst> bursts, std::optional<Time> last)
{
    const Burst &burst = bursts.front();
    const Time woken = burst.latestRelease();
    const std::optional<Time> byLater = dueByLaterWakes(loop, bursts);
    if (!last || burst.pause->suspension) {
        const Time earliest =
            std::max(woken - loop.period,
                     loop.isPrompt(burst) ? TimeRange::all().start : burst.pause->since);
        return byLater && *byLater >= earliest ? std::min(*byLater, woken) : woken;
    }
    const Time expected = *last + loop.period;
    const bool hasStopped =
        !loop.isPrompt(burst) && woken - expected > loop.period - loop.tolerance;
    return std::min(woken, std::max(expected, byLater.value_or(hasStopped ? woken : expected)));
}

} // namespace

void findJobStarts(const Loop &loop, std::span<Burst> bursts, GridState before)
{
    for (Burst &burst : bursts)
        burst.opensJob = burst.mayContinue = burst.isOnGrid = false;
    std::optional<Time> last = before.isCurrent ? before.due : std::nullopt;
    if (loop.method == Loop::Method::Grid)
        openOnGrid(loop, bursts, before);
    else if (loop.method == Loop::Method::Spaced)
        openSpaced(loop, bursts, last);
    else
        openAll(loop, bursts);
    if (loop.isThread && loop.method == Loop::Method::Site && loop.period > Duration::zero()
        && loop.site == WaitSite{WaitReason::Period})
        followDueTimes(loop, bursts, last);
    if (loop.isThread && loop.method == Loop::Method::Site
        && loop.site == WaitSite{WaitReason::Delay})
        keepSleepsInCycles(loop, bursts);
    for (Burst &burst : bursts) {
        burst.isOnGrid = loop.followsGrid
            && (burst.isOnGrid || (burst.opensJob && loop.method == Loop::Method::Site));
        burst.opensJob |= burst.pause && burst.pause->isOwnSuspension();
    }

    for (std::size_t index = 0; index < bursts.size(); ++index) {
        Burst &burst = bursts[index];
        if (!burst.opensJob)
            continue;
        const Pause &pause = *burst.pause;
        // Before the next period, there can only be more work of the same cycle.
        if (pause.beginsCycle
            && (loop.period == Duration::zero()
                || (last && pause.since < *last + loop.period - loop.tolerance))) {
            burst.opensJob = burst.isOnGrid = false;
            continue;
        }
        const bool isStated = pause.due && pause.reason == WaitReason::Period;
        const bool catchesUp =
            !pause.waited && !pause.due && (pause.isOverrun || pause.reason == WaitReason::Period);
        burst.due = burst.released();
        // A kernel that keeps the period gives a thread that is behind the latest one.
        if (catchesUp && loop.isThread && pause.object != ObjectId::None && last
            && *last < pause.since && loop.period > Duration::zero())
            burst.due = pause.since - (pause.since - *last) % loop.period;
        else if (burst.isOnGrid && !isStated && (burst.due || catchesUp))
            burst.due = dueOnGrid(loop, bursts.subspan(index), last);
        else if (catchesUp && last && loop.period > Duration::zero())
            burst.due = std::min(*last + loop.period, burst.latestRelease());
        last = burst.due;
    }
}

} // namespace cpt::jobs
