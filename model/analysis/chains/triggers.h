#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Says who set a job off, and when.
struct Trigger {
    EntityId by = EntityId::None;
    Time time;
};

/// Finds what set off each job of one task. Where a capture shows no messages, that is all the
/// trace that a message leaves.
class Triggers {
public:
    Triggers(ConfiguredStore &store, EntityId task);

    /// Returns nothing if a clock set the job off, or nothing that the capture shows.
    std::optional<Trigger> of(const Job &job);

private:
    ConfiguredStore *m_store;
    EntityId m_task;
    bool m_followsClock = false;
    bool m_isOnGrid = false;
};

/// Returns whether the capture or the config says that a task runs by the clock. A grid of wake-ups
/// does not, since a periodic sender makes one too.
bool runsByClock(const Capture &capture, EntityId task);

} // namespace cpt
