#include "model/analysis/timing/load.h"

#include <cassert>

namespace cpt {
namespace {

/// Returns the least of 1, 2, 5, 10, 20 and so on that is at least `least`.
Duration roundLength(Duration least)
{
    for (Duration decade(1);; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (decade * multiple >= least)
                return decade * multiple;
        }
    }
}

/// Reads a core's busy stretches in order, and keeps count of how much of them lies before a time.
class BusyClock {
public:
    BusyClock(ConfiguredStore &store, CoreId core, TimeRange range)
        : m_catalog(store.capture()),
          m_range(range),
          m_slices(store.scan<Slice>(core, range, ScanColumns::Main))
    {
        advance();
    }

    /// `time` must not fall from call to call.
    Duration busyUntil(Time time)
    {
        for (; m_current.end <= time; advance())
            m_before += m_current.length();
        return m_before + std::max(time - m_current.start, Duration::zero());
    }

    /// Returns the first start or end of a stretch after `time`, which busyUntil() last took.
    Time edgeAfter(Time time) const
    {
        return m_current.start > time ? m_current.start : m_current.end;
    }

private:
    void advance()
    {
        const Slice *slice = m_slices.next();
        while (slice && m_catalog.isIdle(slice->entity))
            slice = m_slices.next();
        m_current = slice ? slice->span.clampedTo(m_range)
                          : TimeRange{TimeRange::all().end, TimeRange::all().end};
    }

    const Catalog &m_catalog;
    TimeRange m_range;
    Scan<Slice> m_slices;
    TimeRange m_current;
    Duration m_before{};
};

} // namespace

std::optional<PeakLoad> peakLoad(ConfiguredStore &store, CoreId core, TimeRange range,
                                 Duration window)
{
    range = range.clampedTo(store.capture().span);
    window = std::min(window, range.length());
    if (window <= Duration::zero() || !store.hasRows(Lane::slicesOn(core), range))
        return std::nullopt;

    // The load changes its slope only where an end of the window meets an edge.
    BusyClock tail(store, core, range);
    BusyClock head(store, core, range);
    PeakLoad peak{{range.start, range.start + window}};
    for (Time start = range.start, last = range.end - window;;
         start = std::min({tail.edgeAfter(start), head.edgeAfter(start + window) - window, last})) {
        if (const Duration busy = head.busyUntil(start + window) - tail.busyUntil(start);
            busy > peak.busy)
            peak = {{start, start + window}, busy};
        if (start == last || peak.busy == window)
            return peak;
    }
}

Duration loadWindowFor(const Capture &capture, TimeRange range)
{
    constexpr int parts = 100;
    return settingsOf(capture).loadWindow.value_or(
        roundLength(range.clampedTo(capture.span).length() / parts));
}

std::vector<TimeRange> roundStretches(TimeRange range, std::int64_t count)
{
    assert(count > 0);
    const Duration step = roundLength(range.length() / count);
    std::vector<TimeRange> stretches;
    for (Time start = range.start; start < range.end; start = stretches.back().end) {
        const Duration intoStep = (start.time_since_epoch() % step + step) % step;
        stretches.push_back({start, std::min(start - intoStep + step, range.end)});
    }
    return stretches;
}

} // namespace cpt
