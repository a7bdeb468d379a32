#pragma once

#include "model/core/catalog.h"

#include <QColor>

#include <map>

namespace cpt {

/// Assigns colours to a capture's entities. Each entity gets the hue that follows from its name or,
/// if that is taken or is like that of a lane just above it, another. Once all hues are taken,
/// darker shades are used.
class EntityColours {
public:
    explicit EntityColours(const Catalog &catalog);

    QColor of(const Entity &entity) const;
    static QColor ofName(std::string_view name);

private:
    /// The OS's id tells apart entities with the same name.
    StringMap<std::map<std::optional<std::int64_t>, QColor>> m_choices;
};

/// Returns `hue`, lightened if it would be hard to see on a dark canvas.
QColor legibleOn(QColor canvas, QColor hue);

} // namespace cpt
