#include "model/analysis/checks/comparison.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/checks/chain_checks.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/timing/net_times.h"
#include "model/core/error_codes.h"

#include <cmath>
#include <map>
#include <set>

namespace cpt {
namespace {

std::vector<Pairing> pairUp(const Capture &before, const Capture &after)
{
    const auto earlierLabels = entityLabels(before);
    const auto labels = entityLabels(after);
    std::vector<Pairing> pairings;
    for (const EntityId id : entityDisplayOrder(after))
        pairings.push_back({.name = labels[id], .kind = after.entities[id].kind, .after = id});

    // Threads with the same name get new ids in each run, so they pair in the order of their ids.
    using Namesakes = std::map<std::pair<EntityKind, std::string>, std::vector<EntityId>>;
    const auto namesakesIn = [](const Capture &capture) {
        Namesakes groups;
        for (const EntityId id : entityDisplayOrder(capture))
            groups[{capture.entities[id].kind, capture.entities[id].name}].push_back(id);
        for (auto &[key, ids] : groups)
            std::ranges::stable_sort(
                ids, {}, [&](EntityId id) { return std::pair(capture.entities[id].osId, id); });
        return groups;
    };
    Namesakes earlier = namesakesIn(before);
    std::map<EntityId, EntityId> partners;
    std::set<EntityId> paired;
    for (const auto &[key, later] : namesakesIn(after)) {
        const std::vector<EntityId> &candidates = earlier[key];
        StringMap<EntityId> byLabel;
        for (const EntityId id : candidates)
            byLabel[earlierLabels[id]] = id;
        // If one side's thread ids are all among the other's, the ids have stayed the same.
        const auto common =
            std::ranges::count_if(later, [&](EntityId id) { return byLabel.contains(labels[id]); });
        const bool stable = common == std::min(std::ssize(later), std::ssize(candidates));
        for (std::size_t index = 0; index < later.size(); ++index) {
            const auto same = byLabel.find(labels[later[index]]);
            if (stable ? same != byLabel.end() : index < candidates.size())
                paired.insert(partners[later[index]] = stable ? same->second : candidates[index]);
        }
    }
    for (Pairing &pair : pairings) {
        if (const auto partner = partners.find(pair.after); partner != partners.end())
            pair.before = partner->second;
    }
    for (const EntityId id : entityDisplayOrder(before)) {
        if (!paired.contains(id))
            pairings.push_back(
                {.name = earlierLabels[id], .kind = before.entities[id].kind, .before = id});
    }
    return pairings;
}

/// Returns whether two means differ significantly, by Welch's test at the level `chance`.
bool differsBeyondChance(const Change &change, double chance)
{
    // A few jobs can agree to the last tick by luck, so no deviation counts as less than this.
    constexpr double leastRelativeDeviation = 0.01;
    double variance = 0;
    double varianceOfVariance = 0;
    for (const Change::Side *side : {&change.before, &change.after}) {
        const auto jobs = static_cast<double>(side->stats.count);
        const double deviation =
            std::max(side->stats.deviation, leastRelativeDeviation * std::abs(side->value.value));
        const double ofMean = deviation * deviation / (jobs - 1);
        variance += ofMean;
        varianceOfVariance += ofMean * ofMean / (jobs - 1);
    }
    const double freedom = variance * variance / varianceOfVariance;
    const double squaredT = change.difference() * change.difference() / variance;
    // This bounds both tails of Student's distribution from above.
    return std::pow(1 + squaredT / freedom, -freedom / 2) < chance;
}

/// Returns whether every job of one side has over twice the value of any job of the other. Welch's
/// test misses this for a few jobs that vary widely.
bool liesFarApart(const SummaryStats &one, const SummaryStats &other)
{
    constexpr std::int64_t leastJobs = 5;
    return std::min(one.count, other.count) >= leastJobs && std::min(one.least, other.least) >= 0
        && std::max(one.least, other.least) > 2 * std::min(one.greatest, other.greatest);
}

/// Judges a change. A 1% chance of a false alarm is shared among the comparison's `figures`.
Significance significanceOf(const Change &change, std::size_t figures)
{
    constexpr double falseAlarms = 0.01;
    const auto &[before, after] = std::tie(change.before, change.after);
    if (std::min(before.stats.count, after.stats.count) < 2
        || std::max(before.value.quality, after.value.quality) == Quality::Ambiguous)
        return Significance::Unknown;
    const bool beyond =
        std::abs(change.difference()) > std::max(before.stats.deviation, after.stats.deviation)
        && (differsBeyondChance(change, falseAlarms / static_cast<double>(figures))
            || liesFarApart(before.stats, after.stats));
    return beyond ? Significance::Beyond : Significance::Within;
}

double lengthOf(Duration duration)
{
    return static_cast<double>(std::max<std::int64_t>(toNs(duration), 1));
}

class ChangeFinder {
public:
    ChangeFinder(const ComparedRun &before, const ComparedRun &after)
        : m_before(before), m_after(after)
    {
        for (const Totals &core : after.statistics->cores)
            m_system += core;
    }

    void addEntity(const Pairing &pair)
    {
        const Change blank{
            .name = pair.name, .kind = kEntityKindNames[indexOf(pair.kind)], .entity = pair.after};
        addMisses(blank, pair);
        for (const Metric metric : Metric::allOf(*m_after.capture)) {
            // The means of these two only repeat those of DT and RT.
            if (metric != Parameter::Jitter && metric != Parameter::Lateness)
                addMetric(blank, pair, metric);
        }
        addLoad(blank, read(m_before, pair.before, std::nullopt, Statistic::Total),
                read(m_after, pair.after, std::nullopt, Statistic::Total));
    }

    void addCores()
    {
        const Capture &before = *m_before.capture;
        const Capture &after = *m_after.capture;
        StringMap<CoreId> earlier;
        for (const CoreId core : before.cores.ids())
            earlier[before.cores[core].name] = core;
        for (const CoreId core : coreDisplayOrder(after)) {
            if (const auto same = earlier.find(after.cores[core].name); same != earlier.end())
                addLoad(
                    {.name = same->first, .kind = "core"},
                    coreValue(before, *m_before.statistics, same->second, std::nullopt).measured,
                    coreValue(after, *m_after.statistics, core, std::nullopt).measured);
        }
    }

    void addChains()
    {
        for (const ChainResult &chain : m_after.statistics->chains) {
            const ChainResult *earlier = chainNamed(*m_before.statistics, chain.rule.name);
            for (const ChainMetric metric : kChainMetrics) {
                if (earlier)
                    addChain(chain.rule.name, metric, (*earlier)[metric].stats,
                             chain[metric].stats);
            }
        }
    }

    std::vector<Change> ranked()
    {
        for (Change &change : m_changes)
            change.significance = significanceOf(change, m_changes.size());
        const auto rank = [](const Change &change) {
            // A change of load follows from other changes, which say more.
            const double discount = change.metric == kLoadMetric ? 0.5 : 1;
            return std::tuple(!change.isOfMisses(), !change.standsOut(),
                              change.significance == Significance::Within,
                              -change.weight * discount);
        };
        std::stable_sort(
            m_changes.begin(), m_changes.end(),
            [&](const Change &left, const Change &right) { return rank(left) < rank(right); });
        return std::move(m_changes);
    }

private:
    static std::optional<Measured> read(const ComparedRun &run, EntityId entity,
                                        std::optional<Metric> metric, Statistic statistic)
    {
        return entityValue(*run.capture, *run.statistics, entity, metric, statistic).measured;
    }

    /// Returns nothing without a deadline. Where a gap could hide misses, it is a lower bound.
    static std::optional<Measured> missesIn(const ComparedRun &run, EntityId entity)
    {
        if (!run.capture->entities[entity].deadline)
            return std::nullopt;
        const std::optional<std::int64_t> misses = run.statistics->entities[entity].misses;
        const bool isWhole = misses && !run.statistics->gaps.hiding(*run.capture, Parameter::Rt);
        return Measured{static_cast<double>(misses.value_or(0)),
                        isWhole ? Quality::Exact : Quality::Ambiguous};
    }

    void addMisses(Change change, const Pairing &pair)
    {
        const std::optional<Measured> before = missesIn(m_before, pair.before);
        const std::optional<Measured> after = missesIn(m_after, pair.after);
        if (!after || before.value_or(Measured{}).value == after->value)
            return;
        change.metric = kMissesMetric;
        change.statistic = Statistic::Total;
        change.unit = Unit::Amount;
        // With no deadline in the baseline, nothing is known of its misses.
        change.before.value = before.value_or(Measured{0, Quality::Ambiguous});
        change.after.value = *after;
        change.weight = change.difference();
        m_changes.push_back(std::move(change));
    }

    void addChain(const std::string &name, ChainMetric metric, const SummaryStats &before,
                  const SummaryStats &after)
    {
        if (!before.mean || !after.mean || std::llround(*before.mean) == std::llround(*after.mean))
            return;
        // A chain is what the system is held to, so it weighs like a task that fills a core.
        m_changes.push_back(
            {.name = name,
             .kind = "chain",
             .metric = std::string(kChainMetricNames[indexOf(metric)]),
             .unit = Unit::Nanoseconds,
             .before = {{*before.mean}, before},
             .after = {{*after.mean}, after},
             .weight = std::abs(*after.mean - *before.mean) / std::max(*before.mean, *after.mean)});
    }

    void addLoad(Change change, std::optional<Measured> before, std::optional<Measured> after)
    {
        if (!before || !after || before->value == after->value)
            return;
        change.metric = kLoadMetric;
        change.statistic = Statistic::Total;
        change.unit = Unit::Share;
        change.before.value = *before;
        change.after.value = *after;
        change.weight = std::abs(change.difference());
        m_changes.push_back(std::move(change));
    }

    void addMetric(Change change, const Pairing &pair, Metric metric)
    {
        const EntityStatistics &earlier = m_before.statistics->entities[pair.before];
        const EntityStatistics &later = m_after.statistics->entities[pair.after];
        change.metric = metric.name(*m_after.capture);
        change.unit = metric.unit(*m_after.capture);
        const std::optional<Metric> same = Metric::named(change.metric, *m_before.capture);
        if (!same || same->isTiming() != metric.isTiming()
            || (metric == Parameter::Cet && onlyOneIsNet(m_before, m_after)))
            return;
        if (earlier.jobs == 0 || later.jobs == 0)
            change.statistic = Statistic::Total;
        const std::optional<Measured> before = read(m_before, pair.before, same, change.statistic);
        const std::optional<Measured> after = read(m_after, pair.after, metric, change.statistic);
        if (!before || !after || before->value == after->value)
            return;

        if (metric.isTiming() && std::llround(before->value) == std::llround(after->value))
            return;

        const bool ofJobs = change.statistic == Statistic::Mean;
        change.before = {*before, ofJobs ? earlier[*same] : SummaryStats{}};
        change.after = {*after, ofJobs ? later[metric] : SummaryStats{}};

        // A longer capture has higher totals, and that is no change.
        const bool growsWithLength = !ofJobs && !isDerived(metric.counter());
        const double expected = growsWithLength
            ? before->value * lengthOf(m_after.statistics->window.length())
                / lengthOf(m_before.statistics->window.length())
            : before->value;
        const double scale = std::max(
            {std::abs(expected), std::abs(after->value), yardstick(later, metric, ofJobs)});
        const double load = std::max(m_before.statistics->shareOf(earlier.totals.time()),
                                     m_after.statistics->shareOf(later.totals.time()))
                                .value_or(0);
        change.weight = load * (std::abs(after->value - expected) / scale);
        m_changes.push_back(std::move(change));
    }

    /// Returns an ordinary size for the metric, so that a step from tiny to small weighs little.
    /// That is the job's length, or what all cores count on average.
    double yardstick(const EntityStatistics &own, Metric metric, bool ofJobs) const
    {
        if (metric == Parameter::Cet)
            return 0; // The load already says how small it is.
        if (metric.isTiming())
            return own[Parameter::Rt].mean.value_or(own[Parameter::Get].mean.value_or(0));
        const double whole = std::abs(
            totalOf(*m_after.capture, metric.counter(), m_system).value_or(Measured{}).value);
        if (isDerived(metric.counter()))
            return whole;
        const double time =
            ofJobs ? own[Parameter::Cet].mean.value_or(0) : lengthOf(own.totals.time());
        return whole * time / lengthOf(m_system.busyTime());
    }

    const ComparedRun &m_before;
    const ComparedRun &m_after;
    Totals m_system;
    std::vector<Change> m_changes;
};

} // namespace

bool onlyOneIsNet(const ComparedRun &before, const ComparedRun &after)
{
    return showsNetTimes(*before.capture) != showsNetTimes(*after.capture);
}

std::optional<double> Change::relative() const
{
    if (before.value.value == 0)
        return std::nullopt;
    return difference() / std::abs(before.value.value);
}

bool Change::standsOut() const
{
    // A core's load also moves with where the tasks happen to run.
    const double notable = entity == EntityId::None ? 0.05 : 0.01;
    return isOfMisses() || significance == Significance::Beyond
        || (significance == Significance::Unknown && weight >= notable);
}

Comparison compare(const ComparedRun &before, const ComparedRun &after)
{
    const std::vector<std::string> names{before.capture->source, after.capture->source};
    if (before.capture->timeBase != after.capture->timeBase)
        throw Failure(ErrorCode::DifferentTimeBases, names);

    Comparison comparison{pairUp(*before.capture, *after.capture)};
    ChangeFinder finder(before, after);
    bool anyInCommon = false;
    for (const Pairing &pair : comparison.pairings) {
        if (pair.complete() && pair.kind != EntityKind::Idle) {
            finder.addEntity(pair);
            anyInCommon = true;
        }
    }
    if (!anyInCommon)
        throw Failure(ErrorCode::NothingToCompare, names);
    finder.addCores();
    finder.addChains();
    comparison.changes = finder.ranked();
    comparison.limits = checkLimits(before, after, comparison.pairings);
    return comparison;
}

} // namespace cpt
