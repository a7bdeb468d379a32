#pragma once

#include "model/analysis/explain/participant.h"
#include "model/analysis/timing/schedule.h"

namespace cpt {

struct WaitPart {
    Participant party;
    TimeRange span;
};

/// Splits a task's time off its core by whom it waited for. The parts are in order, none is empty,
/// and together they cover the span.
class WaitSplitter {
public:
    WaitSplitter(ConfiguredStore &store, Schedule &schedule) : m_store(store), m_schedule(schedule)
    {
    }

    /// `span` must lie inside the wait.
    std::vector<WaitPart> split(EntityId task, const Wait &wait, TimeRange span);

    /// Parts the suspensions from the rest of a stretch before a job's start.
    std::vector<WaitPart> beforeStart(EntityId task, TimeRange span);

    /// Returns whether the task stayed on its core. One that blocks runs only on its way off it.
    bool isSpin(const MutexUse &wait);

private:
    std::vector<WaitPart> atSuspensions(EntityId task, WaitPart whole, Participant suspended);
    Participant releaserOf(EntityId task, const Wait &wait);
    void splitAtHolders(EntityId task, WaitPart whole, std::vector<WaitPart> &parts);

    ConfiguredStore &m_store;
    Schedule &m_schedule;
    LaneScans<WaitCall> m_calls{m_store};
    LaneScans<Dormancy> m_dormancies{m_store};
};

} // namespace cpt
