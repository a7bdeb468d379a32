#pragma once

#include "model/core/catalog.h"

#include <QColor>
#include <QFont>

#include <memory>

class QPalette;

namespace cpt {

class EntityColours;

/// Holds the colours of all views. Hues identify tasks, red is for violations and amber for doubt.
struct Theme {
    QColor canvas;
    QColor panel; ///< The background of the headers and the ruler.
    QColor grid;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor occupancy; ///< The colour of slices that are too dense to tell apart.
    QColor accent;
    QColor violation;
    QColor doubt;
    std::shared_ptr<const EntityColours> hues;

    static Theme light();
    static Theme dark();
    static Theme matching(const QPalette &palette);

    /// Returns this theme with colours that keep the capture's tasks apart.
    Theme in(const Catalog &capture) const;

    /// Returns a colour that follows from the name, so that a task keeps it from capture to
    /// capture, unless EntityColours has to resolve a clash.
    QColor colourOf(const Entity &entity) const;
    static QColor colourOfName(std::string_view name);

    /// Returns an opaque mix, in which `strength` 0 gives the canvas and 1 gives `colour`.
    QColor tint(QColor colour, double strength) const;

    /// Returns black or white, whichever reads better on `background`.
    static QColor inkOn(QColor background);
};

/// Returns `font` at `scale` times its size.
QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

} // namespace cpt
