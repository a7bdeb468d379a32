#pragma once

#include "model/store/store.h"
#include "widgets/timeline/rows.h"
#include "widgets/timeline/viewport.h"

#include <map>

namespace cpt {

/// A point is labelled only if this many pixels are free after it.
constexpr int kNarrowestPointLabel = 30;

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
    /// The first line of a log's cell; empty if there was no room for it.
    QString text(const Cell &cell) const;
    CounterId counter() const { return m_counter; }

private:
    void readTexts(Store &store, std::span<const Cell> cells, Duration resolution);

    std::map<Lane, std::vector<Cell>> m_cells;
    std::map<std::int64_t, QString> m_texts;
    CounterId m_counter = CounterId::None;
};

} // namespace cpt
