#pragma once

#include "model/store/store.h"
#include "widgets/timeline/rows.h"
#include "widgets/timeline/viewport.h"

#include <map>

namespace cpt {

/// What must be read to draw some rows. It owns all that it needs, so it can change threads.
struct FrameRequest {
    std::vector<Lane> lanes;
    TimeRange range;
    Duration resolution{};
    CounterId counter = CounterId::None;

    static FrameRequest forRows(std::span<const Row> rows, const Viewport &viewport,
                                CounterId counter);
};

/// The cells of some lanes. They are in time, not pixels, so the last frame can be drawn at once
/// in a view that has moved, while the next is being read.
class Frame {
public:
    static Frame read(Store &store, const FrameRequest &request);

    std::span<const Cell> cells(Lane lane) const;
    CounterId counter() const { return m_counter; }

private:
    std::map<Lane, std::vector<Cell>> m_cells;
    CounterId m_counter = CounterId::None;
};

} // namespace cpt
