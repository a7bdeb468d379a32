#pragma once

#include "model/core/catalog.h"

#include <QColor>

namespace cpt {

/// Assigns colours to a capture's entities. Each entity gets the hue that follows from its name or,
/// if that is taken, a free hue. Once all hues are taken, darker shades are used.
class EntityColours {
public:
    explicit EntityColours(const Catalog &catalog);

    QColor of(const Entity &entity) const;
    static QColor ofName(std::string_view name);

private:
    struct Choice {
        std::optional<std::int64_t> osId; ///< Tells apart entities with the same name.
        QColor colour;
    };

    void shareOut(std::vector<const Entity *> entities, std::vector<bool> &taken);

    StringMap<std::vector<Choice>> m_choices;
};

/// Returns `hue`, lightened if it would be hard to see on a dark canvas.
QColor legibleOn(QColor canvas, QColor hue);

} // namespace cpt
