#pragma once

#include "model/core/time.h"

#include <span>
#include <vector>

namespace cpt {

/// Where a budget is broken, in bounded memory: past kMostExact spans, neighbours are merged.
class BreachSpans {
public:
    void add(TimeRange span);

    /// Puts them in the order of their starts. It must follow the last add().
    void finish();

    std::span<const TimeRange> spans() const { return m_spans; }

    /// The widest gap that merging may have closed. While it is zero, each span is as it was added.
    Duration blur() const { return m_blur; }

    static constexpr std::size_t kMostExact = 32'768;

private:
    void merge();

    std::vector<TimeRange> m_spans;
    Duration m_blur{};
};

} // namespace cpt
