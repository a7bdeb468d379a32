#pragma once

#include "model/analysis/jobs/loop.h"
#include "model/store/store_reader.h"

#include <span>

namespace cpt::jobs {

/// Returns the wait that a task's loop comes back to, or nothing if the capture names none of its
/// waits. `sample` is the task's first bursts.
std::optional<WaitSite> findLoopSite(StoreReader &store, EntityId task,
                                     std::span<const Burst> sample);

} // namespace cpt::jobs
