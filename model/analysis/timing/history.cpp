#include "model/analysis/timing/history.h"

#include <cassert>
#include <cmath>
#include <map>
#include <tuple>

namespace cpt {
namespace {

/// Holds a few candidates for each place, and every sample for as long as there are few.
template <typename Kept>
class Thinner {
public:
    Thinner(std::size_t places, std::size_t few) : m_places(places), m_few(few) {}

    void add(const Kept &sample)
    {
        ++m_number;
        if (!thinned())
            m_all.push_back(sample);
    }

    /// Puts the sample that was added last in `place`, unless what is there ranks at least as high.
    template <typename Rank>
    void offer(std::size_t place, const Kept &sample, Rank rank)
    {
        std::optional<Numbered> &held = m_places[place];
        if (!held || rank(sample) > rank(held->sample))
            held = {m_number, sample};
    }

    bool thinned() const { return m_all.size() > m_few; }

    std::vector<Kept> take()
    {
        if (thinned()) {
            std::map<std::int64_t, Kept> distinct;
            for (const std::optional<Numbered> &held : m_places) {
                if (held)
                    distinct.emplace(held->number, held->sample);
            }
            m_all.clear();
            for (const auto &[number, sample] : distinct)
                m_all.push_back(sample);
        }
        std::stable_sort(m_all.begin(), m_all.end(), [](const Kept &left, const Kept &right) {
            return left.start < right.start;
        });
        return std::move(m_all);
    }

private:
    struct Numbered {
        std::int64_t number = 0;
        Kept sample;
    };

    std::vector<std::optional<Numbered>> m_places;
    std::size_t m_few;
    std::vector<Kept> m_all;
    std::int64_t m_number = 0;
};

/// Returns which of `parts` equal parts of `whole` holds `value`, or the nearest if none does.
std::size_t partOf(double value, Interval whole, std::size_t parts)
{
    const auto count = static_cast<double>(parts);
    const double part = whole.length() > 0 ? (value - whole.low) * count / whole.length() : 0;
    return static_cast<std::size_t>(std::clamp(part, 0.0, count - 1));
}

constexpr auto kHighest = [](const MetricSample &sample) { return sample.value; };
constexpr auto kLowest = [](const MetricSample &sample) { return -sample.value; };

Coverage forEachDot(const MetricReader &reader, Metric metric, Metric against,
                    const std::function<void(const Scatter::Dot &)> &visit)
{
    Coverage coverage{.bySlice = reader.bySlice()};
    coverage.tally = reader.forEach([&](const MeasuredJob &job) {
        const std::optional<MetricSample> own = reader.sampleOf(job, metric);
        const std::optional<MetricSample> other = reader.sampleOf(job, against);
        if (!own || !other) {
            ++coverage.withoutValue;
            return;
        }
        Scatter::Dot dot{*own, other->value, job.preempted() > Duration::zero()};
        dot.doubtful = own->doubtful || other->doubtful;
        visit(dot);
    });
    return coverage;
}

ScatterArea areaOf(const MetricReader &reader, Metric metric, Metric against)
{
    std::optional<ScatterArea> area;
    forEachDot(reader, metric, against, [&](const Scatter::Dot &dot) {
        const ScatterArea own{{dot.against, dot.against}, {dot.value, dot.value}};
        area = area
            ? ScatterArea{area->against.united(own.against), area->values.united(own.values)}
            : own;
    });
    return area.value_or(ScatterArea{});
}

} // namespace

History computeHistory(const MetricReader &reader, Metric metric, TimeRange window,
                       std::size_t stretches)
{
    assert(stretches > 0);
    enum : std::size_t { Least, Greatest, Missed, Doubtful, PerStretch };
    Thinner<MetricSample> thinner(stretches * PerStretch, 2 * stretches);
    const Interval whole{0, static_cast<double>(toNs(window.length()))};

    History history;
    history.coverage = reader.around(window).forEach(metric, [&](const MetricSample &sample) {
        const std::size_t first = PerStretch
            * partOf(static_cast<double>(toNs(sample.start - window.start)), whole, stretches);
        thinner.add(sample);
        if (sample.start < window.start || sample.start > window.end)
            return;
        thinner.offer(first + Least, sample, kLowest);
        thinner.offer(first + Greatest, sample, kHighest);
        if (sample.missed)
            thinner.offer(first + Missed, sample, kHighest);
        if (sample.doubtful)
            thinner.offer(first + Doubtful, sample, kHighest);
    });
    history.thinned = thinner.thinned();
    history.samples = thinner.take();
    return history;
}

Histogram computeHistogram(const MetricReader &reader, Metric metric,
                           std::optional<Interval> values, std::size_t mostBins)
{
    assert(mostBins > 0);
    Histogram histogram;
    std::tie(histogram.stats, histogram.coverage) = reader.statsOf(metric);
    if (histogram.stats.count == 0)
        return histogram;

    const Interval wanted =
        values.value_or(Interval{histogram.stats.least, histogram.stats.greatest});
    const double extent = wanted.length() > 0 ? wanted.length() : std::abs(wanted.low) / 10;
    const double finest = isDerived(metric.counter()) ? std::abs(wanted.high) * 1e-12 : 1;
    const double width = roundStep(std::max(extent / static_cast<double>(mostBins), finest));
    const double first = std::floor(wanted.low / width);
    const auto count = static_cast<std::size_t>(std::floor(wanted.high / width) - first) + 1;
    for (std::size_t index = 0; index < count; ++index) {
        const double number = first + static_cast<double>(index);
        histogram.bins.push_back({{number * width, (number + 1) * width}});
    }

    reader.forEach(metric, [&](const MetricSample &sample) {
        const double index = std::floor(sample.value / width) - first;
        if (index < 0 || index >= static_cast<double>(count))
            return;
        Histogram::Bin &bin = histogram.bins[static_cast<std::size_t>(index)];
        if (bin.count++ == 0 || sample.value > bin.greatest.value)
            bin.greatest = sample;
        bin.missed += sample.missed ? 1 : 0;
        bin.doubtful += sample.doubtful ? 1 : 0;
    });
    return histogram;
}

Scatter computeScatter(const MetricReader &reader, Metric metric, Metric against,
                       std::optional<ScatterArea> area, std::size_t cells)
{
    assert(cells > 0);
    using Dot = Scatter::Dot;
    enum : std::size_t { Top, Bottom, Left, Right, FirstCell };
    const ScatterArea shown = area ? *area : areaOf(reader, metric, against);
    Thinner<Dot> thinner(FirstCell + 2 * cells * cells, cells * cells / 2);

    Scatter scatter;
    scatter.coverage = forEachDot(reader, metric, against, [&](const Dot &dot) {
        if (!shown.against.contains(dot.against) || !shown.values.contains(dot.value))
            return;
        thinner.add(dot);
        thinner.offer(Top, dot, kHighest);
        thinner.offer(Bottom, dot, kLowest);
        thinner.offer(Left, dot, [](const Dot &each) { return -each.against; });
        thinner.offer(Right, dot, [](const Dot &each) { return each.against; });
        const std::size_t cell = partOf(dot.against, shown.against, cells) * cells
            + partOf(dot.value, shown.values, cells);
        thinner.offer(FirstCell + 2 * cell + (dot.preempted ? 1 : 0), dot,
                      [](const Dot &each) { return std::pair(each.missed, each.doubtful); });
    });
    scatter.thinned = thinner.thinned();
    scatter.dots = thinner.take();
    return scatter;
}

} // namespace cpt
