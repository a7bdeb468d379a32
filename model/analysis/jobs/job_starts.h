#pragma once

#include "model/analysis/jobs/loop.h"

#include <span>

namespace cpt::jobs {

/// Holds what the bursts before a batch have shown of the grid.
struct GridState {
    std::optional<Time> due; ///< When the latest job was due.
    bool isCurrent = false;  ///< Whether that job is under way, rather than before a loss.
};

/// Decides which of a row of bursts open a job, and when each of those jobs was due. Decisions near
/// the end of the row may change once more bursts are known.
void findJobStarts(const Loop &loop, std::span<Burst> bursts, GridState before);

} // namespace cpt::jobs
