#pragma once

#include "model/core/catalog.h"

#include <QColor>
#include <QFont>

#include <memory>

class QPalette;

namespace cpt {

class EntityColours;

/// The colours of all views. Hue means task; red is only for violations, amber only for doubt.
struct Theme {
    QColor canvas;
    QColor panel; ///< behind headers and the ruler
    QColor grid;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor occupancy; ///< for work too dense to tell apart
    QColor accent;
    QColor violation;
    QColor doubt;
    std::shared_ptr<const EntityColours> hues;

    static Theme light();
    static Theme dark();
    static Theme matching(const QPalette &palette);

    /// The same, with colours that keep this capture's tasks apart.
    Theme in(const Catalog &capture) const;

    /// Follows from the name, so a task keeps its colour from capture to capture; but see
    /// EntityColours.
    QColor colourOf(const Entity &entity) const;
    static QColor colourOfName(std::string_view name);

    /// An opaque mix: `strength` 0 gives the canvas and 1 gives `colour`.
    QColor tint(QColor colour, double strength) const;

    /// Black or white, whichever reads better on `background`.
    static QColor inkOn(QColor background);
};

/// `font` at `scale` times its size.
QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

} // namespace cpt
