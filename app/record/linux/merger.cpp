#include "app/record/linux/merger.h"

namespace cpt::record {
namespace {

/// Once either limit is reached, an Exit is passed on without its counts.
constexpr std::size_t kMostWaiting = 100'000;
constexpr std::uint64_t kLongestWaitNs = 1'000'000'000;

} // namespace

void Merger::releaseBefore(std::uint64_t ns)
{
    while (!m_waiting.empty() && m_waiting.begin()->first < ns) {
        if (!completeFirst() && m_waiting.size() < kMostWaiting
            && ns - m_waiting.begin()->first < kLongestWaitNs)
            return;
        releaseFirst();
    }
}

void Merger::finish()
{
    while (!m_waiting.empty()) {
        completeFirst();
        releaseFirst();
    }
}

bool Merger::completeFirst()
{
    Record &exit = m_waiting.begin()->second;
    if (exit.kind != RecordKind::Exit || m_counters == 0)
        return true;
    std::vector<std::uint64_t> counts(m_counters);
    std::size_t heard = 0;
    for (const auto &[ns, later] : m_waiting) {
        if (later.kind != RecordKind::LastCount || later.tid != exit.tid
            || (later.root != 0 && later.group != exit.group))
            continue;
        if (later.values.empty())
            return true;
        counts[later.detail] = later.values.front();
        if (++heard == m_counters) {
            exit.values = std::move(counts);
            exit.group = later.group;
            return true;
        }
    }
    return false;
}

void Merger::releaseFirst()
{
    if (const Record &first = m_waiting.begin()->second; first.kind != RecordKind::LastCount)
        m_sink(first);
    m_waiting.erase(m_waiting.begin());
}

} // namespace cpt::record
