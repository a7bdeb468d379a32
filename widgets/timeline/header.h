#pragma once

#include "widgets/timeline/scene.h"

// These functions paint a row's header and locate its controls.
namespace cpt {

/// ShowAll lies beside the header of a section that has lanes left out.
enum class HeaderButton : std::uint8_t { None, Pin, Menu, ShowAll };

/// Paints a row's header. `axis` is the axis of the row's lane, if the lane has one.
void paintHeader(Canvas &canvas, const Scene &scene, const Row &row, std::optional<Axis> axis);

/// Returns a button's area, or a null rectangle if the row has no such button.
QRectF areaOf(HeaderButton button, const Scene &scene, const Row &row);

/// Returns whether a click at `x` in the row's header folds or unfolds the row.
bool isOnFoldArrow(const Row &row, double x);

/// Returns the text of a heading's ShowAll button.
QString leftOutWords(const Row &heading);

/// Returns rich text that says in full what the header abbreviates.
QString headerTip(const Scene &scene, const Row &row);

} // namespace cpt
