#pragma once

#include "model/store/cell_reader.h"
#include "model/store/track_reader.h"

namespace cpt {

struct CellRequest {
    TimeRange range;
    Duration resolution;
    CellCounter counter;
};

/// Appends a track's cells, going down a level only where a cell is too wide for the resolution.
void walkPyramid(TrackReader &reader, const Catalog &catalog, const Track &track,
                 const CellRequest &request, std::vector<Cell> &cells);

} // namespace cpt
