#include "model/analysis/jobs/site_survey.h"

#include "model/analysis/jobs/thread_loops.h"
#include "model/core/time_sums.h"

#include <map>

namespace cpt::jobs {
namespace {

constexpr std::int64_t kCallsOfALoop = 8;

struct SiteUse {
    WaitSite site;
    std::int64_t calls = 0;
    Duration slept{};
    TimeRange span; ///< From the first call to the last.
};

/// Returns the uses in the order of their first calls. A lock or room in a queue is never what a
/// loop waits for.
std::vector<SiteUse> usesOf(StoreReader &store, EntityId task)
{
    const StoredCapture &capture = store.storedCapture();
    const bool ofThread = isThread(capture, task);
    std::vector<SiteUse> uses;
    std::map<WaitSite, std::size_t> places;
    for (const WaitCall &call : store.scan<WaitCall>(task)) {
        if (call.reason == WaitReason::Room || call.reason == WaitReason::Unknown
            || (ofThread && call.reason == WaitReason::Delay && call.object != ObjectId::None)
            || (call.object != ObjectId::None && capture.objects[call.object].isLock()))
            continue;
        const WaitSite site = WaitSite::of(call.reason, call.object);
        const auto [place, isNew] = places.try_emplace(site, uses.size());
        SiteUse &use =
            isNew ? uses.emplace_back(SiteUse{site, 0, {}, call.span}) : uses[place->second];
        ++use.calls;
        use.span.end = call.span.start;
        // The first wait may be for the system to start, and one that never ends for it to stop.
        if (!isNew && call.span.end < capture.span.end)
            accumulate(use.slept, call.span.length());
    }
    return uses;
}

/// Returns whether the task did much less before its first wait at `site` than before later ones.
/// Its loop then begins with that wait.
bool beginsWith(WaitSite site, std::span<const Burst> sample)
{
    std::vector<Duration> before;
    for (std::size_t index = 1; index < sample.size(); ++index) {
        if (const std::optional<Pause> &pause = sample[index].pause;
            pause && WaitSite::of(pause->reason, pause->object) == site)
            before.push_back(sample[index - 1].run.cet);
    }
    return before.size() > 1 && sample.front().run.outsideLoop
        && before.front() < *std::min_element(before.begin() + 1, before.end()) / 2;
}

/// Returns whether the task mostly sleeps in waits that the capture does not name.
bool sleepsElsewhere(WaitSite site, std::span<const Burst> sample)
{
    std::int64_t unnamed = 0;
    Duration lead{};
    for (const Burst &burst : sample) {
        if (!burst.pause || !burst.pause->waited)
            continue;
        const Pause &pause = *burst.pause;
        const Duration slept = burst.slept();
        if (pause.reason == WaitReason::Unknown && !pause.blocked && ++unnamed > 1)
            lead += slept;
        else if (WaitSite::of(pause.reason, pause.object) == site)
            lead -= slept;
    }
    return unnamed > 2 && lead > Duration::zero();
}

/// A thread that sleeps until a set time once or twice, and mostly for other things, has no period.
bool isOccasional(const SiteUse &use, std::int64_t sleeps)
{
    return use.calls < kCallsOfALoop && sleeps > 4 * (use.calls + 1);
}

/// Returns whether the site has neither half of the calls nor half of the sleep, as in a loop that
/// serves many descriptors.
bool isOneOfMany(WaitSite site, std::span<const SiteUse> uses)
{
    // A site that comes only after many others stands for all the rest, as "other futexes" does.
    constexpr std::ptrdiff_t mostBeforeLoop = 64;
    if (std::ranges::find(uses, site, &SiteUse::site) - uses.begin() > mostBeforeLoop)
        return true;
    std::int64_t calls = 0;
    Duration slept{};
    for (const SiteUse &use : uses) {
        calls += use.site == site ? use.calls : -use.calls;
        slept += (use.site == site ? use.slept : -use.slept) / std::ssize(uses);
    }
    return calls < 0 && slept <= Duration::zero();
}

} // namespace

std::optional<WaitSite> findLoopSite(StoreReader &store, EntityId task,
                                     std::span<const Burst> sample)
{
    std::vector<SiteUse> uses = usesOf(store, task);
    const bool ofThread = isThread(store.storedCapture(), task);
    if (const auto period = std::ranges::find(uses, WaitSite{WaitReason::Period}, &SiteUse::site);
        ofThread && period != uses.end()) {
        if (period->calls >= kCallsOfALoop)
            return period->site;
        if (isOccasional(*period, store.rowCount(Lane::jobsOf(task))))
            uses.erase(period);
    }
    if (uses.empty())
        return std::nullopt;
    const std::vector<SiteUse> all = ofThread ? uses : std::vector<SiteUse>();
    // A loop's wait recurs for most of the task's life, unlike the waits of its start-up.
    const Duration longest = std::ranges::max(uses, {}, [](const SiteUse &use) {
                                 return use.span.length();
                             }).span.length();
    if (longest == Duration::zero())
        uses.resize(1);
    std::erase_if(uses, [&](const SiteUse &use) { return use.span.length() < longest / 2; });

    if (std::ranges::count(uses, WaitSite{WaitReason::Period}, &SiteUse::site) > 0)
        return WaitSite{WaitReason::Period};
    const WaitSite site = beginsWith(uses.front().site, sample)
        ? uses.front().site
        : std::ranges::max(uses, {}, &SiteUse::slept).site;
    if (sleepsElsewhere(site, sample))
        return WaitSite{};
    // A thread has not shown a loop by waiting once or twice in some system call.
    constexpr std::int64_t fewestCalls = 3;
    const bool isRare = site.object != ObjectId::None
        && store.storedCapture().objects[site.object].isPartlySeen
        && std::ranges::find(uses, site, &SiteUse::site)->calls < fewestCalls;
    return isRare || (ofThread && isOneOfMany(site, all)) ? std::nullopt : std::optional(site);
}

} // namespace cpt::jobs
