#pragma once

#include "model/core/formula.h"
#include "model/store/cell.h"
#include "model/store/track_reader.h"

namespace cpt {

struct CellRequest {
    TimeRange range;
    Duration resolution;
    CounterId counter;
    const Formula *formula = nullptr; ///< if the counter is derived
};

/// Appends a track's cells, going down a level only where a cell is wider than the resolution.
void walkPyramid(TrackReader &reader, const Track &track, const CellRequest &request,
                 std::vector<Cell> &cells);

} // namespace cpt
