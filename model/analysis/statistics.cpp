#include "model/analysis/statistics.h"

#include "model/analysis/checks.h"
#include "model/analysis/instruments.h"
#include "model/analysis/job_times.h"
#include "model/analysis/net_times.h"
#include "model/analysis/parallel.h"
#include "model/analysis/settings.h"
#include "model/core/time_sums.h"

#include <map>

namespace cpt {
namespace {

constexpr std::array kBriefParameters{Parameter::Cet, Parameter::Get, Parameter::Rt,
                                      Parameter::Lateness};

std::int64_t migrationsOf(Store &store, EntityId entity, TimeRange range)
{
    std::int64_t migrations = 0;
    CoreId last = CoreId::None;
    if (store.capture().entities[entity].migrates)
        store.forEachSlice(Lane::slicesOf(entity), range, [&](const Slice &slice) {
            migrations += last != CoreId::None && slice.core != last ? 1 : 0;
            last = slice.core;
        });
    return migrations;
}

/// The sums over the jobs that know some set of counters, from which a formula's mean comes.
struct JobSums {
    Counts counts;
    Duration time{};
    std::int64_t jobs = 0;
};

class SpreadCollector {
public:
    SpreadCollector(const Capture &capture, Detail detail)
        : m_capture(capture),
          m_detail(detail),
          m_metrics(detail == Detail::Full
                        ? Metric::allOf(capture)
                        : std::vector<Metric>(kBriefParameters.begin(), kBriefParameters.end()))
    {
        while (m_distributions.size() < m_metrics.size())
            m_distributions.emplace_back(detail == Detail::Full);
    }

    void add(const MeasuredJob &job)
    {
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            if (const std::optional<Measured> value = m_metrics[index].of(job, m_capture))
                m_distributions[index].add(*value, job.span.start);
        }
        if (m_detail == Detail::Brief)
            return;
        JobSums &sums = m_sums.try_emplace(job.counts.known, JobSums{{.known = job.counts.known}})
                            .first->second;
        sums.counts += job.counts;
        accumulate(sums.time, job.cet);
        ++sums.jobs;
    }

    /// Only for brief statistics.
    void add(const JobTimes &job, std::optional<Duration> deadline)
    {
        const std::array<std::optional<Duration>, kBriefParameters.size()> values{
            job.cet, job.get, job.rt,
            job.rt && deadline ? std::optional(*job.rt - *deadline) : std::nullopt};
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index])
                m_distributions[index].add({static_cast<double>(toNs(*values[index]))}, job.start);
        }
    }

    std::vector<std::pair<Metric, Spread>> spreads()
    {
        std::vector<std::pair<Metric, Spread>> all;
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            Spread spread = m_distributions[index].spread();
            if (isDerived(m_metrics[index].counter()))
                spread.mean = meanOf(m_capture.derivedCounter(m_metrics[index].counter()).formula);
            if (spread.count > 0)
                all.emplace_back(m_metrics[index], spread);
        }
        return all;
    }

private:
    std::optional<double> meanOf(const Formula &formula) const
    {
        JobSums all{{.known = formula.inputs()}};
        for (const auto &[known, sums] : m_sums) {
            if ((formula.inputs() & ~known) != 0)
                continue;
            all.counts += sums.counts;
            accumulate(all.time, sums.time);
            all.jobs += sums.jobs;
        }
        const auto mean = formula.evaluate(all.counts, all.time, static_cast<double>(all.jobs));
        return mean ? std::optional(mean->value) : std::nullopt;
    }

    const Capture &m_capture;
    Detail m_detail;
    std::vector<Metric> m_metrics;
    std::vector<Distribution> m_distributions;
    std::map<CounterMask, JobSums> m_sums;
};

} // namespace

const Spread &EntityStatistics::operator[](Metric metric) const
{
    static const Spread none;
    const auto found = std::find_if(spreads.begin(), spreads.end(),
                                    [&](const auto &each) { return each.first == metric; });
    return found == spreads.end() ? none : found->second;
}

EntityStatistics computeStatistics(Store &store, EntityId entity, TimeRange range, Detail detail)
{
    SpreadCollector collector(store.capture(), detail);
    const std::optional<Duration> deadline = store.capture().entities[entity].deadline;
    const JobTally tally = detail == Detail::Brief && !showsNetTimes(store.capture())
        ? forEachJobTimes(store, entity, range,
                          [&](const JobTimes &job) { collector.add(job, deadline); })
        : forEachMeasuredJob(store, entity, range,
                             [&](const MeasuredJob &job) { collector.add(job); });
    EntityStatistics result{.totals = store.totals(Lane::slicesOf(entity), range),
                            .jobs = tally.measured,
                            .jobsLeftOut = tally.leftOut,
                            .migrations = migrationsOf(store, entity, range),
                            .spreads = collector.spreads()};
    // The config's deadlines are in seconds.
    if (!isInKnownSeconds(store.capture())
        && deadline != store.storedCapture().entities[entity].deadline)
        return result;
    // Jobs with no activation or no running clock cannot be judged, so they are not "no miss".
    if (tally.misses > 0
        || (result[Parameter::Lateness].count > 0 && !clockStandsStill(store.capture())))
        result.misses = tally.misses;
    return result;
}

std::optional<Measured> totalOf(const Capture &capture, CounterId counter, const Totals &totals)
{
    const Formula formula =
        isDerived(counter) ? capture.derivedCounter(counter).formula : Formula::of(counter);
    Counts counts;
    std::set<std::int64_t> uncounted;
    forEachCounter(formula.inputs(), [&](std::size_t index) {
        const std::optional<Count> count = totals.count(static_cast<CounterId>(index));
        if (!count)
            return;
        counts.values[index] = count->value;
        counts.known |= maskOf(index);
        counts.inferred |= count->quality == Quality::Inferred ? maskOf(index) : 0;
        counts.ambiguous |= count->quality == Quality::Ambiguous ? maskOf(index) : 0;
        uncounted.insert(totals.slicesWithout(static_cast<CounterId>(index)));
    });
    if (formula.usesTime())
        uncounted.insert(0);
    counts.inferred |= uncounted.size() > 1 ? counts.known : 0;
    return totals.slices() > 0 ? formula.evaluate(counts, totals.time()) : std::nullopt;
}

std::optional<double> Statistics::shareOf(Duration time) const
{
    const auto seesNothing = [](const Totals &core) { return core.slices() == 0; };
    if (window.start == window.end
        || (time == Duration::zero() && std::ranges::all_of(cores, seesNothing)))
        return std::nullopt;
    return static_cast<double>(toNs(time)) / static_cast<double>(toNs(window.length()));
}

std::optional<std::int64_t> Statistics::misses() const
{
    std::optional<std::int64_t> total;
    for (const EntityStatistics &entity : entities) {
        if (entity.misses)
            total = total.value_or(0) + *entity.misses;
    }
    return total;
}

Statistics computeStatistics(Store &store, TimeRange range, Detail detail)
{
    const Capture &capture = store.capture();
    if (!settingsOf(capture).budgets.empty())
        detail = Detail::Full; // a budget may be on any metric and percentile
    Statistics statistics{.window = range.clampedTo(capture.span), .detail = detail};
    for (EntityStatistics &each :
         inParallel(store, capture.entities.size(), [&](Store &own, std::size_t index) {
             return computeStatistics(own, static_cast<EntityId>(index), range, detail);
         }))
        statistics.entities.add(std::move(each));
    for (const CoreId core : capture.cores.ids()) {
        statistics.cores.add(store.totals(Lane::slicesOn(core), range));
        if (store.hasRows(Lane::lossesOn(core), range))
            statistics.lossy.insert(core);
    }
    statistics.budgets = checkBudgets(store, range, statistics);
    return statistics;
}

} // namespace cpt
