#include "model/analysis/checks/breach_spans.h"

namespace cpt {

void BreachSpans::add(TimeRange span)
{
    m_spans.push_back(span);
    if (m_spans.size() <= kMostExact)
        return;
    finish();
    while (m_spans.size() > kMostExact / 2) {
        m_blur = std::max(2 * m_blur, Duration(1));
        merge();
    }
}

void BreachSpans::finish()
{
    std::sort(m_spans.begin(), m_spans.end(),
              [](TimeRange left, TimeRange right) { return left.start < right.start; });
    if (m_blur > Duration::zero())
        merge();
}

void BreachSpans::merge()
{
    std::vector<TimeRange> merged;
    for (const TimeRange span : m_spans) {
        if (merged.empty() || span.start - merged.back().end > m_blur)
            merged.push_back(span);
        merged.back().end = std::max(merged.back().end, span.end);
    }
    m_spans = std::move(merged);
}

} // namespace cpt
