#pragma once

#include "widgets/theme.h"
#include "widgets/tracks/canvas.h"

// The lanes and their legends both draw these.
namespace cpt {

enum class Symbol : std::uint8_t {
    Supplied,
    Consumed,
    OtherOperation,
    Blocked,
    TimedOut,
    Failed,
    Activation,
    SkippedPeriod
};

/// A symbol fits in a square of this many pixels.
constexpr double kSymbolSize = 8;

/// The strength of a task's colour in a wait between its jobs.
constexpr double kFaintWait = 0.3;

void paintSymbol(Canvas &canvas, const Theme &theme, Symbol symbol, QPointF centre, QColor colour);

/// Paints a line one pixel thick. Its dashes keep their places from one call to the next.
void paintDashes(Canvas &canvas, double left, double right, double y, int dash, QColor colour);

/// Paints a line with a short stroke down at each end.
void paintBracket(Canvas &canvas, double left, double right, double y, QColor colour);

/// These paint a task's state in `box`, and return the room that is left for a label.
QRectF paintSuspended(Canvas &canvas, const Theme &theme, const QRectF &box);
QRectF paintDeleted(Canvas &canvas, const Theme &theme, const QRectF &box);

} // namespace cpt
