#include "model/analysis/timing/extraction.h"

#include "model/analysis/query/display_order.h"

namespace cpt {
namespace {

constexpr std::int64_t kMostBins = 20;

ActivationPattern patternOf(const EntityStatistics &statistics)
{
    ActivationPattern pattern{.byStarts = statistics[Parameter::Rt].count == 0};
    pattern.distances = statistics[pattern.byStarts ? Parameter::Dt : Parameter::Per];
    const SummaryStats &distances = pattern.distances;
    if (distances.count < ActivationPattern::kLeastDistances || !distances.mean)
        return pattern;
    const double mean = *distances.mean;
    pattern.jitter = std::max(distances.greatest - mean, mean - distances.least);
    pattern.kind = mean > 0 && pattern.jitter <= ActivationPattern::kMostJitter * mean
        ? ActivationPattern::Kind::Periodic
        : ActivationPattern::Kind::Sporadic;
    return pattern;
}

std::vector<CounterProfile> profileOf(const Capture &capture, const EntityStatistics &statistics)
{
    std::vector<CounterProfile> profile;
    for (const Metric metric : Metric::allOf(capture)) {
        if (!metric.isTiming())
            profile.push_back({metric.counter(),
                               totalOf(capture, metric.counter(), statistics.totals),
                               statistics[metric]});
    }
    return profile;
}

/// Returns empty bins of equal width that cover `least` to `greatest`.
std::vector<HistogramBin> binsFor(Duration least, Duration greatest)
{
    const Duration width = (greatest - least) / kMostBins + Duration(1);
    std::vector<HistogramBin> bins;
    for (Duration from = least; from <= greatest; from += width)
        bins.push_back({from, from + width});
    return bins;
}

class Extractor {
public:
    Extractor(ConfiguredStore &store, EntityId entity, TimeRange range)
        : m_store(store), m_capture(store.capture()), m_range(range), m_net(store), m_result{entity}
    {
    }

    ExtractedEntity extract()
    {
        const EntityStatistics statistics = computeStatistics(m_store, m_result.id, m_range);
        m_result.jobs = statistics.jobs;
        m_result.jobsLeftOut = statistics.jobsLeftOut;
        m_result.measuredTime = statistics.totals.time();
        m_result.activation = patternOf(statistics);
        m_result.counters = profileOf(m_capture, statistics);
        if (hasOverheadRules(m_capture))
            m_result.overhead = m_net.overheadOf(m_result.id, m_range);
        for (const Slice &slice : m_store.scan<Slice>(m_result.id, m_range, ScanColumns::Main))
            m_result.cores[slice.core] += slice.span.clampedTo(m_range).length();
        addJobs();
        return std::move(m_result);
    }

private:
    Duration netTimeOf(const MeasuredJob &job)
    {
        const bool lacksOverhead = hasOverheadRules(m_capture) && !showsNetTimes(m_capture);
        return job.cet - (lacksOverhead ? m_net.overheadOf(job) : job.overhead);
    }

    /// The bins depend on the extremes, so this walks the jobs twice.
    void addJobs()
    {
        const bool isCalled = m_capture.entities[m_result.id].kind == EntityKind::Runnable;
        Distribution times;
        Duration least = Duration::max();
        Duration greatest{};
        forEachMeasuredJob(m_store, m_result.id, m_range, [&](const MeasuredJob &job) {
            const Duration time = netTimeOf(job);
            times.add({static_cast<double>(toNs(time))}, job.span.start);
            least = std::min(least, time);
            greatest = std::max(greatest, time);
            if (isCalled)
                ++m_result.callers[m_net.callerOf(job)];
            else if (job.activation)
                ++m_result.activators[job.activator];
        });
        m_result.netTime = times.stats();
        if (m_result.netTime.count == 0)
            return;

        std::vector<HistogramBin> &bins = m_result.histogram = binsFor(least, greatest);
        const Duration width = bins.front().to - least;
        forEachMeasuredJob(m_store, m_result.id, m_range, [&](const MeasuredJob &job) {
            ++bins.at(static_cast<std::size_t>((netTimeOf(job) - least) / width)).jobs;
        });
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    NetTimes m_net;
    ExtractedEntity m_result;
};

} // namespace

std::vector<ExtractedEntity> extractModel(ConfiguredStore &store, TimeRange range)
{
    std::vector<ExtractedEntity> entities;
    for (const EntityId id : entityDisplayOrder(store.capture())) {
        if (!store.capture().isIdle(id))
            entities.push_back(Extractor(store, id, range).extract());
    }
    return entities;
}

} // namespace cpt
