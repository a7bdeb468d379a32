#include "model/ingest/tie_breaker.h"

namespace cpt {
namespace {

bool makesReady(EventKind kind)
{
    return kind == EventKind::Activate || kind == EventKind::Wake || kind == EventKind::Release;
}

} // namespace

void TieBreaker::add(const CountedEvent &event)
{
    if (!m_tied.empty() && (m_tied.front().time != event.time || m_tied.size() == kMaxTied))
        flush();
    m_tied.push_back(event);
    m_severalCores |= event.core != m_tied.front().core;
}

void TieBreaker::flush()
{
    for (const CountedEvent &event : m_tied) {
        if (m_severalCores)
            m_left.push_back(&event);
        else
            m_tracker.add(event);
    }
    while (!m_left.empty()) {
        std::size_t next = 0;
        while (next < m_left.size() && mustWait(next))
            ++next;
        next = next < m_left.size() ? next : 0; // If all wait for each other, the first goes.
        m_tracker.add(*m_left[next]);
        m_left.erase(m_left.begin() + static_cast<std::ptrdiff_t>(next));
    }
    m_tied.clear();
    m_severalCores = false;
}

bool TieBreaker::mustWait(std::size_t position) const
{
    const CountedEvent &event = *m_left[position];
    const bool runs = event.kind == EventKind::Switch && event.entity != EntityId::None;
    const bool wakes = event.kind == EventKind::Wake || event.kind == EventKind::Release;
    const CoreId held = runs || wakes ? m_tracker.coreHeldBy(event.entity) : CoreId::None;

    for (std::size_t index = 0; index < m_left.size(); ++index) {
        const CountedEvent &other = *m_left[index];
        if (other.core == event.core) {
            if (index < position)
                return true;
            continue;
        }
        const bool switches = other.kind == EventKind::Switch || other.kind == EventKind::SwitchOut;
        if ((switches && other.core == held)
            || (runs && makesReady(other.kind) && other.entity == event.entity))
            return true;
    }
    return false;
}

} // namespace cpt
