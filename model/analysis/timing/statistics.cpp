#include "model/analysis/timing/statistics.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/violations.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/timing/job_times.h"
#include "model/analysis/timing/net_times.h"
#include "model/analysis/timing/stops.h"
#include "model/core/time_sums.h"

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

std::vector<Metric> metricsFor(const Capture &capture, EntityId entity, Detail detail)
{
    if (detail == Detail::Brief)
        return {kBriefParameters.begin(), kBriefParameters.end()};
    std::vector<Metric> metrics = Metric::allOf(capture);
    if (capture.entities[entity].period)
        metrics.push_back(Metric::jitterSize());
    return metrics;
}

class JobCollector {
public:
    JobCollector(Store &store, EntityId entity, TimeRange range, Time seenFrom, Detail detail)
        : m_capture(store.capture()),
          m_entity(entity),
          m_deadline(deadlineOf(m_capture, entity)),
          m_detail(detail),
          m_metrics(metricsFor(m_capture, entity, detail)),
          m_audit(store, entity, range, seenFrom, m_metrics.size()),
          m_stops(store, entity, range)
    {
        while (m_distributions.size() < m_metrics.size())
            m_distributions.emplace_back(detail == Detail::Full);
    }

    void add(const MeasuredJob &job)
    {
        m_stops.add(job.activation.value_or(job.span.start), job.span);
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            if (const auto value =
                    job.measured ? m_metrics[index].of(job, m_capture) : std::nullopt)
                m_distributions[index].add(*value, job.span.start);
            else
                m_audit.addValue(index, m_metrics[index], job);
        }
        if (!job.measured)
            return m_audit.addJob(job);
        if (m_detail == Detail::Brief)
            return;
        JobSums &sums = m_sums.try_emplace(job.counts.known, JobSums{{.known = job.counts.known}})
                            .first->second;
        sums.counts += job.counts;
        accumulate(sums.time, job.cet);
        ++sums.jobs;
    }

    /// Only for brief statistics.
    void add(const JobTimes &job)
    {
        const TimeRange span{job.start, job.start + job.get};
        if (!job.rt && m_deadline) // the audit must see it
            return add(MeasuredJob{{.entity = m_entity, .span = span, .cet = job.cet}});
        m_stops.add(span.end - job.rt.value_or(job.get), span);
        const std::array<std::optional<Duration>, kBriefParameters.size()> values{
            job.cet, job.get, job.rt,
            job.rt && m_deadline ? std::optional(*job.rt - *m_deadline) : std::nullopt};
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index])
                m_distributions[index].add({static_cast<double>(toNs(*values[index]))}, job.start);
        }
    }

    void finish(EntityStatistics &result)
    {
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            SummaryStats stats = m_distributions[index].stats();
            if (isDerived(m_metrics[index].counter()))
                stats.mean = meanOf(m_capture.derivedCounter(m_metrics[index].counter()).formula);
            if (m_metrics[index] == Metric::jitterSize())
                result.jitterSize = stats;
            else if (stats.count > 0)
                result.spreads.emplace_back(m_metrics[index], stats);
        }
        const std::vector<Unmeasured> found =
            m_audit.finish(result[Parameter::Cet], result[Parameter::Get]);
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            if (found[index].least || found[index].gap)
                result.unmeasured.emplace_back(m_metrics[index], found[index]);
        }
        result.stop = m_stops.finish();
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
    EntityId m_entity;
    std::optional<Duration> m_deadline;
    Detail m_detail;
    std::vector<Metric> m_metrics;
    std::vector<Distribution> m_distributions;
    std::map<CounterMask, JobSums> m_sums;
    JobAudit m_audit;
    StopFinder m_stops;
};

EntityStatistics statisticsOf(Store &store, EntityId entity, TimeRange range, Time seenFrom,
                              Detail detail)
{
    const Capture &capture = store.capture();
    JobCollector collector(store, entity, range, seenFrom, detail);
    const auto add = [&](const auto &job) { collector.add(job); };
    const JobTally tally =
        detail == Detail::Brief && !showsNetTimes(capture) && !capture.clockStandsStill
        ? forEachJobTimes(store, entity, range, add, add)
        : forEachJobIn(store, entity, range, add);
    EntityStatistics result{.totals = store.totals(Lane::slicesOf(entity), range),
                            .jobs = tally.measured,
                            .jobsLeftOut = tally.leftOut,
                            .misses = deadlineOf(capture, entity) ? std::optional(tally.misses)
                                                                  : std::nullopt,
                            .refusals = tally.refusals,
                            .migrations = migrationsOf(store, entity, range)};
    collector.finish(result);
    return result;
}

template <typename Value>
const Value &valueFor(const std::vector<std::pair<Metric, Value>> &values, Metric metric)
{
    static const Value none;
    const auto found = std::ranges::find(values, metric, &std::pair<Metric, Value>::first);
    return found == values.end() ? none : found->second;
}

void addVerdict(Store &store, TimeRange range, Statistics &statistics)
{
    statistics.deadlines = checkDeadlines(store, statistics);
    statistics.budgets = checkBudgets(store, range, statistics);
    for (const Check &check : statistics.deadlines) {
        if (check.entity != EntityId::None && check.outcome == Outcome::Unevaluated)
            statistics.entities[check.entity].misses.reset();
    }
    for (const Checks *checks : {&statistics.deadlines, &statistics.budgets}) {
        for (const Check &check : *checks) {
            if (check.violations > 0)
                statistics.violations[laneOf(check)] += check.violations;
        }
    }
}

} // namespace

const SummaryStats &EntityStatistics::operator[](Metric metric) const
{
    return metric == Metric::jitterSize() ? jitterSize : valueFor(spreads, metric);
}

const Unmeasured &EntityStatistics::unmeasuredOf(Metric metric) const
{
    return valueFor(unmeasured, metric);
}

std::optional<Time> EntityStatistics::slowestJob() const
{
    const SummaryStats &rt = (*this)[Parameter::Rt];
    const SummaryStats &lengths = rt.count > 0 ? rt : (*this)[Parameter::Get];
    if (const Unmeasured &cut = unmeasuredOf(Parameter::Rt); cut.least > lengths.greatest)
        return cut.job.start;
    return lengths.count > 0 ? std::optional(lengths.greatestAt) : std::nullopt;
}

EntityStatistics computeStatistics(Store &store, EntityId entity, TimeRange range)
{
    return statisticsOf(store, entity, range, range.start, Detail::Full);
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

std::optional<Outcome> Statistics::outcome() const
{
    for (const Outcome each : {Outcome::Failed, Outcome::Unevaluated, Outcome::Passed}) {
        if (countOf(deadlines, each) + countOf(budgets, each) > 0)
            return each;
    }
    return std::nullopt;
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
    Statistics statistics{
        .window = range.clampedTo(capture.span), .detail = detail, .gaps = findGaps(store, range)};
    for (EntityStatistics &each :
         inParallel(store, capture.entities.size(), [&](Store &own, std::size_t index) {
             return statisticsOf(own, static_cast<EntityId>(index), range, statistics.gaps.seenFrom,
                                 detail);
         }))
        statistics.entities.add(std::move(each));
    for (const CoreId core : capture.cores.ids()) {
        statistics.cores.add(store.totals(Lane::slicesOn(core), range));
        if (store.hasRows(Lane::lossesOn(core), range))
            statistics.lossy.insert(core);
    }
    addVerdict(store, range, statistics);
    return statistics;
}

} // namespace cpt
