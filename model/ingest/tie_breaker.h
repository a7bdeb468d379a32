#pragma once

#include "model/ingest/tracker.h"

namespace cpt {

/// Orders events of different cores that share a timestamp, so that causes come before effects: a
/// task is activated, and leaves one core, before it runs on another. Each core keeps its order.
class TieBreaker {
public:
    explicit TieBreaker(Tracker &tracker) : m_tracker(tracker) {}

    void add(const GaugedEvent &event);
    void flush();

private:
    bool mustWait(std::size_t position) const;

    static constexpr std::size_t kMaxTied = 64;

    Tracker &m_tracker;
    std::vector<GaugedEvent> m_tied;
    std::vector<const GaugedEvent *> m_left;
    bool m_severalCores = false;
};

} // namespace cpt
