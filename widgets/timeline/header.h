#pragma once

#include "widgets/timeline/scene.h"

// A row's header: what it shows, and where its controls are.
namespace cpt {

/// ShowAll lies beside the header of a section that has lanes left out.
enum class HeaderButton : std::uint8_t { None, Pin, Menu, ShowAll };

/// `axis` is that of the row's lane, if it has one.
void paintHeader(Canvas &canvas, const Scene &scene, const Row &row, std::optional<Axis> axis);

/// Null if the row has no such button.
QRectF areaOf(HeaderButton button, const Scene &scene, const Row &row);

/// Whether a click at `x` in the row's header folds or unfolds it.
bool isOnFoldArrow(const Row &row, double x);

/// The words on a heading's ShowAll button.
QString leftOutWords(const Row &heading);

/// Rich text that says in full what the header abbreviates.
QString headerTip(const Scene &scene, const Row &row);

} // namespace cpt
