#include "model/analysis/history.h"

namespace cpt {
namespace {

class Thinner {
public:
    Thinner(TimeRange window, std::size_t stretches) : m_window(window), m_stretches(stretches) {}

    void add(const Sample &sample)
    {
        const Duration offset = std::max(sample.start - m_window.start, Duration::zero());
        const std::uint64_t index =
            scaled(static_cast<std::uint64_t>(toNs(offset)), m_stretches.size(),
                   static_cast<std::uint64_t>(toNs(m_window.length())) + 1);
        Stretch &stretch = m_stretches[std::min<std::size_t>(index, m_stretches.size() - 1)];
        if (!stretch.least || sample.value < stretch.least->value)
            stretch.least = sample;
        if (!stretch.greatest || sample.value >= stretch.greatest->value)
            stretch.greatest = sample;
        if (sample.missed)
            stretch.missed = sample;
        if (m_all.size() <= 2 * m_stretches.size())
            m_all.push_back(sample);
    }

    std::vector<Sample> take()
    {
        std::vector<Sample> samples;
        if (m_all.size() <= 2 * m_stretches.size()) {
            samples = std::move(m_all);
        } else {
            for (const Stretch &stretch : m_stretches) {
                for (const auto &sample : {stretch.least, stretch.greatest, stretch.missed}) {
                    if (sample)
                        samples.push_back(*sample);
                }
            }
        }
        const auto key = [](const Sample &sample) { return std::pair(sample.start, sample.value); };
        std::sort(samples.begin(), samples.end(),
                  [&](const Sample &left, const Sample &right) { return key(left) < key(right); });
        samples.erase(std::unique(samples.begin(), samples.end(),
                                  [&](const Sample &left, const Sample &right) {
                                      return key(left) == key(right);
                                  }),
                      samples.end());
        return samples;
    }

private:
    struct Stretch {
        std::optional<Sample> least;
        std::optional<Sample> greatest;
        std::optional<Sample> missed;
    };

    TimeRange m_window;
    std::vector<Stretch> m_stretches;
    std::vector<Sample> m_all; ///< while there are few
};

} // namespace

History computeHistory(Store &store, EntityId entity, TimeRange range, std::size_t stretches)
{
    const Capture &capture = store.capture();
    Thinner time(range.clampedTo(capture.span), stretches);
    const std::vector<CounterId> ids = capture.allCounters();
    std::vector<Thinner> counters(ids.size(), time);

    History history;
    const auto add = [&](TimeRange span, Duration onCore, const Counts &counts, bool missed) {
        if (span.clampedTo(range) != span)
            return;
        ++history.count;
        time.add({span.start, static_cast<double>(toNs(onCore)), missed});
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (const std::optional<Measured> value = capture.valueOf(ids[index], counts, onCore))
                counters[index].add(
                    {span.start, value->value, missed, value->quality != Quality::Exact});
        }
    };

    store.forEachJob(entity, range, [&](const Job &job) {
        if (job.complete())
            add(job.span, job.cet, job.counts, job.misses(capture.entities[entity].deadline));
    });
    history.bySlice = history.count == 0;
    if (history.bySlice)
        store.forEachSlice(Lane::slicesOf(entity), range, [&](const Slice &slice) {
            add(slice.span, slice.span.length(), slice.counts, false);
        });

    history.time = time.take();
    for (std::size_t index = 0; index < ids.size(); ++index)
        history.counters.ensure(ids[index]) = counters[index].take();
    return history;
}

} // namespace cpt
