#pragma once

#include "widgets/timeline/scene.h"
#include "widgets/tracks/lane_painters.h"

// These functions paint a row's header and locate its controls.
namespace cpt {

/// ShowAll lies beside the header of a section that has lanes left out.
enum class HeaderButton : std::uint8_t { None, Pin, Menu, ShowAll };

/// Holds an axis for each of a row's counters, or one for its level. It is unset if nothing is in
/// view.
using LaneAxes = std::vector<std::optional<LaneAxis>>;

/// Figures are written in the font that the painter has.
void paintHeader(Canvas &canvas, const Scene &scene, const CounterScales &scales, const Row &row,
                 const LaneAxes &axes);

/// Returns a button's area, or a null rectangle if the row has no such button.
QRectF areaOf(HeaderButton button, const Scene &scene, const Row &row);

/// Returns whether a click at `x` in the row's header folds or unfolds the row.
bool isOnFoldArrow(const Row &row, double x);

/// Returns the text of a heading's ShowAll button.
QString leftOutWords(const Row &heading);

/// Returns rich text that says in full what the header abbreviates.
QString headerTip(const Scene &scene, const Row &row);

} // namespace cpt
