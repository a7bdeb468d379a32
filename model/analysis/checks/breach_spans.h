#pragma once

#include "model/core/time.h"

#include <span>
#include <vector>

namespace cpt {

/// Holds where a budget is broken, in bounded memory. Past kMostExact spans, neighbours merge.
class BreachSpans {
public:
    void add(TimeRange span);

    /// Sorts the spans by their starts. It must be called after the last add().
    void finish();

    std::span<const TimeRange> spans() const { return m_spans; }

    /// Returns the widest gap that merging may have closed. If it is zero, no span was merged.
    Duration blur() const { return m_blur; }

    static constexpr std::size_t kMostExact = 32'768;

private:
    void merge();

    std::vector<TimeRange> m_spans;
    Duration m_blur{};
};

} // namespace cpt
