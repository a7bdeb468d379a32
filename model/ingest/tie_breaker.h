#pragma once

#include "model/ingest/sched_tracker.h"

namespace cpt {

/// Orders events of different cores that share a timestamp, so that causes come before effects: a
/// task is activated, and leaves one core, before it runs on another. Each core keeps its order.
class TieBreaker {
public:
    explicit TieBreaker(SchedTracker &tracker) : m_tracker(tracker) {}

    void add(const CountedEvent &event);
    void flush();

private:
    bool mustWait(std::size_t position) const;

    static constexpr std::size_t kMaxTied = 64;

    SchedTracker &m_tracker;
    std::vector<CountedEvent> m_tied;
    std::vector<const CountedEvent *> m_left;
    bool m_severalCores = false;
};

} // namespace cpt
