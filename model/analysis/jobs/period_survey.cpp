#include "model/analysis/jobs/period_survey.h"

#include "model/analysis/jobs/grid.h"

#include <map>

namespace cpt::jobs {
namespace {

// A wake-up is on the grid within this part of a period.
constexpr int kKnownGridParts = 20;
constexpr int kInferredGridParts = 50;
constexpr std::int64_t kFewestInferredPeriods = 7;
constexpr std::size_t kMostInferredWaits = 3;

/// Returns the releases at the loop's site that say when something was due.
std::vector<Time> releasesOf(const Loop &loop, std::span<const Burst> sample)
{
    std::vector<Time> times;
    for (const Burst &burst : sample) {
        if (loop.isAtSite(burst) && burst.released() && !burst.pause->isOverrun)
            times.push_back(burst.latestRelease());
    }
    return times;
}

std::vector<Duration> intervalsOf(const std::vector<Time> &times, std::size_t step)
{
    std::vector<Duration> intervals;
    for (std::size_t index = step; index < times.size(); ++index)
        intervals.push_back(times[index] - times[index - step]);
    return intervals;
}

bool areEvenlySpaced(const std::vector<Time> &times, Duration step)
{
    const std::vector<Duration> intervals = intervalsOf(times, 1);
    const auto isStep = [&](Duration interval) { return abs(interval - step) <= step / 10; };
    return std::ranges::count_if(intervals, isStep) * 2 > std::ssize(intervals);
}

struct GridFit {
    std::int64_t kept = 0;    ///< The anchors that keep the phase of the one before.
    std::int64_t periods = 0; ///< The periods that they span, apart from long stops.
    std::int64_t phases = 0;
    std::int64_t extraWakes = 0;
    std::vector<Duration> lengths; ///< These three describe the jobs between neighbouring anchors.
    std::vector<Duration> cets;
    std::vector<std::int64_t> waits;
    std::map<EntityId, std::int64_t> wakers;
};

GridFit fitGrid(const Loop &loop, std::span<const Burst> sample)
{
    constexpr std::int64_t longStop = 4;
    GridFit fit;
    GridSearch search(loop, sample);
    for (std::optional<GridSearch::Anchor> last, anchor;
         (anchor = search.next(last ? std::optional(last->time) : std::nullopt)); last = anchor) {
        ++fit.wakers[sample[anchor->burst].run.activator];
        if (anchor->periods == 0) {
            ++fit.phases;
            continue;
        }
        ++fit.kept;
        fit.periods += std::min(anchor->periods, longStop);
        const std::span job = sample.subspan(last->burst, anchor->burst - last->burst);
        const std::int64_t wakes =
            std::ranges::count_if(job, [&](const Burst &burst) { return loop.isAtSite(burst); });
        fit.extraWakes += std::max<std::int64_t>(wakes - anchor->periods, 0);
        if (anchor->periods > 1)
            continue;
        fit.lengths.push_back(sample[anchor->burst].latestRelease() - job.front().latestRelease());
        fit.waits.push_back(wakes - 1);
        Duration &cet = fit.cets.emplace_back();
        for (const Burst &burst : job)
            cet += burst.run.cet;
    }
    return fit;
}

void adoptFit(Loop &loop, const GridFit &fit)
{
    constexpr std::size_t enoughLengths = 8;
    loop.followsGrid = true;
    loop.usualCet = medianOf(fit.cets);
    loop.usualWaits = medianOf(fit.waits);
    const auto hasFewer = [&](std::int64_t waits) { return waits < loop.usualWaits; };
    const bool manyHaveFewer =
        std::ranges::count_if(fit.waits, hasFewer) * 4 > std::ssize(fit.waits);
    loop.sureWaits = loop.usualWaits - (manyHaveFewer ? 1 : 0);
    if (fit.lengths.size() >= enoughLengths) {
        // The capture's clock may run at another rate than the timer's.
        Duration sum{};
        for (const Duration length : fit.lengths)
            sum += length;
        if (const Duration mean = sum / std::ssize(fit.lengths);
            !loop.isPeriodKnown || abs(mean - loop.period) > loop.period / 200)
            loop.period = mean;
    }
    const auto &[waker, count] =
        *std::ranges::max_element(fit.wakers, {}, [](const auto &each) { return each.second; });
    loop.timer = count * 10 >= (fit.kept + fit.phases) * 9 ? waker : EntityId::None;
    // A wait that the capture names is the loop's own, unless it also comes inside the jobs.
    const bool isNamed = loop.site && loop.site->reason != WaitReason::Unknown;
    loop.method = isNamed
            && (loop.usualWaits == 0 || (loop.site->reason == WaitReason::Period && !loop.isThread))
        ? Loop::Method::Site
        : Loop::Method::Grid;
}

/// Returns what ends most of the task's sleep, if that happens about once a period.
EntityId mainWakerOf(const Loop &loop, std::span<const Burst> sample)
{
    struct Share {
        Duration slept{};
        std::vector<Time> wakes;
    };
    std::map<EntityId, Share> shares;
    for (const Burst &burst : sample) {
        if (!loop.isAtSite(burst) || burst.pause->isOverrun)
            continue;
        Share &share = shares[burst.run.activator];
        share.slept += burst.slept();
        share.wakes.push_back(burst.latestRelease());
    }
    const auto most =
        std::ranges::max_element(shares, {}, [](const auto &each) { return each.second.slept; });
    if (most == shares.end())
        return EntityId::None;
    const std::vector<Duration> intervals = intervalsOf(most->second.wakes, 1);
    const auto isLong = [&](Duration interval) { return interval / 2 >= loop.period; };
    return intervals.size() > 1
            && std::ranges::count_if(intervals, isLong) * 10 <= std::ssize(intervals)
        ? most->first
        : EntityId::None;
}

} // namespace

std::optional<Duration> kernelPeriodOf(const Loop &loop, std::span<const Burst> sample)
{
    std::vector<Duration> periods;
    for (const Burst &burst : sample) {
        if (loop.isAtSite(burst) && burst.pause->period > Duration::zero())
            periods.push_back(burst.pause->period);
    }
    // A thread's waits may state the period only where they leave one out.
    if (periods.empty() || (loop.isThread && periods.size() == 1))
        periods = intervalsOf(releasesOf(loop, sample), 1);
    const Duration usual = medianOf(periods);
    const std::int64_t alike = std::ranges::count_if(
        periods, [&](Duration period) { return abs(period - usual) <= usual / kKnownGridParts; });
    return usual > Duration::zero() && usual <= kLongestPeriod && alike > 1
            && alike * 3 >= std::ssize(periods) * 2
        ? std::optional(usual)
        : std::nullopt;
}

bool sleepsThrough(const Loop &loop, Duration period, std::span<const Burst> sample)
{
    std::int64_t waits = 0;
    std::int64_t longer = 0;
    for (const Burst &burst : sample) {
        if (loop.isAtSite(burst) && burst.pause->period == Duration::zero()) {
            ++waits;
            longer += burst.slept() > period + period / 2 ? 1 : 0;
        }
    }
    return longer > 2 && longer * 5 > waits;
}

void fitKnownPeriod(Loop &loop, Duration period, std::span<const Burst> sample)
{
    loop.period = period;
    loop.tolerance = period / kKnownGridParts;
    loop.isPeriodKnown = true;
    const GridFit fit = fitGrid(loop, sample);
    const std::int64_t wakes = std::ssize(releasesOf(loop, sample));
    // By chance, one wake-up in ten lies on any grid.
    if (fit.kept > 0 && fit.kept * 2 >= fit.periods && (fit.phases - 1) * 5 <= fit.kept
        && (fit.kept + 1) * (medianOf(fit.waits) + 1) * 3 >= wakes)
        return adoptFit(loop, fit);

    const bool isNamed = loop.site && loop.site->reason != WaitReason::Unknown;
    const bool comesInside =
        medianOf(intervalsOf(releasesOf(loop, sample), 2)) < period + period / 2;
    loop.method = isNamed && (loop.site->reason != WaitReason::Delay || !comesInside)
        ? Loop::Method::Site
        : Loop::Method::Spaced;
    loop.timer = mainWakerOf(loop, sample);
}

bool fitUnknownPeriod(Loop &loop, std::span<const Burst> sample)
{
    const std::vector<Time> releases = releasesOf(loop, sample);
    for (std::size_t waits = 0; waits <= kMostInferredWaits; ++waits) {
        Loop trial = loop;
        trial.period = medianOf(intervalsOf(releases, waits + 1));
        trial.tolerance = trial.period / kInferredGridParts;
        if (std::ssize(releases) <= kFewestInferredPeriods || trial.tolerance <= Duration::zero()
            || trial.period > kLongestPeriod)
            continue;
        const auto perJob = static_cast<std::int64_t>(waits) + 1;
        if (waits > 0 && areEvenlySpaced(releases, trial.period / perJob))
            continue; // This is only a multiple of a shorter period.
        const GridFit fit = fitGrid(trial, sample);
        if (std::ssize(fit.lengths) >= kFewestInferredPeriods && fit.kept * 4 >= fit.periods * 3
            && (fit.phases - 1) * 10 <= fit.kept && medianOf(fit.waits) + 1 == perJob
            && fit.extraWakes <= fit.kept * perJob
            && (fit.kept + 1) * perJob * 3 >= std::ssize(releases) * 2) {
            adoptFit(trial, fit);
            loop = trial;
            return true;
        }
    }
    return false;
}

void measureSiteJobs(Loop &loop, std::span<const Burst> sample)
{
    std::vector<Duration> cets;
    std::vector<std::int64_t> waits;
    for (const Burst &burst : sample) {
        if (loop.isAtSite(burst)) {
            cets.push_back(burst.run.cet);
            waits.push_back(0);
        } else if (!cets.empty()) {
            cets.back() += burst.run.cet;
            waits.back() += burst.pause && burst.pause->waited && !burst.pause->blocked ? 1 : 0;
        }
    }
    if (cets.size() > 1) { // The last may be cut, or be the way out of the loop.
        cets.pop_back();
        waits.pop_back();
    }
    loop.usualCet = medianOf(cets);
    loop.leastCet = cets.empty() ? Duration::zero() : std::ranges::min(cets);
    loop.usualWaits = medianOf(waits);
}

} // namespace cpt::jobs
