#include "model/analysis/timing/measurements.h"

#include "model/analysis/query/parallel.h"
#include "model/analysis/timing/net_times.h"
#include "model/analysis/timing/stops.h"

#include <map>

namespace cpt {
namespace {

constexpr std::array kBriefParameters{Parameter::Cet, Parameter::Get, Parameter::Rt,
                                      Parameter::Lateness};

std::int64_t migrationsOf(ConfiguredStore &store, EntityId entity, TimeRange range)
{
    if (!store.capture().entities[entity].migrates)
        return 0;
    std::int64_t migrations = 0;
    CoreId last = CoreId::None;
    for (const Slice &slice : store.scan<Slice>(entity, range, ScanColumns::Main)) {
        migrations += last != CoreId::None && slice.core != last ? 1 : 0;
        last = slice.core;
    }
    return migrations;
}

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
    JobCollector(ConfiguredStore &store, EntityId entity, TimeRange range, Time seenFrom,
                 Detail detail)
        : m_capture(store.capture()),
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
        if (job.outsideLoop)
            return addStartUp(job);
        m_stops.add(job.release(), job.span);
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            if (const auto value =
                    job.measured ? m_metrics[index].of(job, m_capture) : std::nullopt)
                m_distributions[index].add(*value, job.span.start);
            else
                m_audit.addValue(index, m_metrics[index], job);
        }
        if (!job.measured)
            return m_audit.addJob(job);
        if (m_detail == Detail::Full)
            m_sums[job.counts.known].add(job);
    }

    /// Takes a measured job from skimJobs().
    void add(const Job &job)
    {
        assert(m_detail == Detail::Brief);
        const std::optional<Duration> rt = job.elapsed();
        if (!rt && m_deadline) // The audit must see a job that lacks its activation.
            return add(MeasuredJob{job});
        m_stops.add(job.release(), job.span);
        const std::array<std::optional<Duration>, kBriefParameters.size()> values{
            job.cet, job.span.length(), rt,
            rt && m_deadline ? std::optional(*rt - *m_deadline) : std::nullopt};
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index])
                m_distributions[index].add({static_cast<double>(toNs(*values[index]))},
                                           job.span.start);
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
                result.summaries.emplace_back(m_metrics[index], stats);
        }
        const std::vector<Unmeasured> found =
            m_audit.finish(result[Parameter::Cet], result[Parameter::Get]);
        for (std::size_t index = 0; index < m_metrics.size(); ++index) {
            if (found[index].least || found[index].gap)
                result.unmeasured.emplace_back(m_metrics[index], found[index]);
        }
        result.stop = m_stops.finish();
        // A start-up that did as much as a job may have been one, and then its preemption counts.
        const SummaryStats &cet = result[Parameter::Cet];
        for (const Job &job : m_startUps) {
            const bool isLikeJob =
                cet.count > 0 && static_cast<double>(toNs(job.cet)) >= cet.least / 2;
            Duration length = isLikeJob ? job.span.length() : job.cet + job.waiting;
            if (job.partial) // This way out of a loop may begin with its last job.
                length = job.elapsed().value_or(length);
            if (!result.startUp || length > result.startUp->length)
                result.startUp = {job.span, length};
        }
    }

private:
    /// Keeps the start-ups that could be the longest, of which a task has one or two for each run.
    void addStartUp(const Job &job)
    {
        constexpr std::size_t most = 64;
        m_startUps.push_back(job);
        if (m_startUps.size() > most)
            m_startUps.erase(std::ranges::min_element(
                m_startUps, {}, [](const Job &each) { return each.span.length(); }));
    }

    std::optional<double> meanOf(const Formula &formula) const
    {
        JobGroup all;
        for (const auto &[known, sums] : m_sums) {
            if ((formula.inputs() & ~known) == 0)
                all += sums;
        }
        const std::optional<Measured> mean = all.jobs > 0 ? all.meanOf(formula) : std::nullopt;
        return mean ? std::optional(mean->value) : std::nullopt;
    }

    const Capture &m_capture;
    std::optional<Duration> m_deadline;
    Detail m_detail;
    std::vector<Metric> m_metrics;
    std::vector<Distribution> m_distributions;
    std::map<CounterMask, JobGroup> m_sums; ///< Keyed by the counters that the jobs know.
    JobAudit m_audit;
    StopFinder m_stops;
    std::vector<Job> m_startUps;
};

EntityStatistics statisticsOf(ConfiguredStore &store, EntityId entity, TimeRange range,
                              Time seenFrom, Detail detail)
{
    const Capture &capture = store.capture();
    JobCollector collector(store, entity, range, seenFrom, detail);
    const auto add = [&](const auto &job) { collector.add(job); };
    const JobTally tally =
        detail == Detail::Brief && !showsNetTimes(capture) && !capture.clockStandsStill
        ? skimJobs(store, entity, range, add, add)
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

} // namespace

const SummaryStats &EntityStatistics::operator[](Metric metric) const
{
    return metric == Metric::jitterSize() ? jitterSize : valueFor(summaries, metric);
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

EntityStatistics computeStatistics(ConfiguredStore &store, EntityId entity, TimeRange range)
{
    return statisticsOf(store, entity, range, range.start, Detail::Full);
}

std::optional<Measured> totalOf(const Capture &capture, CounterId counter, const Totals &totals)
{
    const Formula formula = capture.formulaOf(counter);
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

std::optional<double> Measurements::shareOf(Duration time) const
{
    const auto seesNothing = [](const Totals &core) { return core.slices() == 0; };
    if (window.start == window.end
        || (time == Duration::zero() && std::ranges::all_of(cores, seesNothing)))
        return std::nullopt;
    return static_cast<double>(toNs(time)) / static_cast<double>(toNs(window.length()));
}

Quality Measurements::qualityOfLoad(CoreId core) const
{
    const bool isBound = core == CoreId::None
        ? !lossy.empty()
        : lossy.contains(core) || isPartlyUnseen(cores[core].time(), window);
    return isBound ? Quality::Ambiguous : Quality::Exact;
}

Measurements measure(ConfiguredStore &store, TimeRange range, Detail detail)
{
    const Capture &capture = store.capture();
    Measurements result{
        .window = range.clampedTo(capture.span), .detail = detail, .gaps = findGaps(store, range)};
    for (EntityStatistics &each :
         inParallel(store, capture.entities.size(), [&](ConfiguredStore &own, std::size_t index) {
             return statisticsOf(own, static_cast<EntityId>(index), range, result.gaps.seenFrom,
                                 detail);
         }))
        result.entities.add(std::move(each));
    measureCores(store, range, result);
    return result;
}

void measureCores(ConfiguredStore &store, TimeRange range, Measurements &measurements)
{
    assert(measurements.cores.empty() && measurements.lossy.empty());
    for (const CoreId core : store.capture().cores.ids()) {
        measurements.cores.add(store.totals(Lane::slicesOn(core), range));
        if (store.hasRows(Lane::lossesOn(core), range))
            measurements.lossy.insert(core);
    }
}

} // namespace cpt
