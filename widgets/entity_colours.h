#pragma once

#include "model/core/catalog.h"

#include <QColor>

namespace cpt {

/// Shares out colours among a capture's entities. Each gets the hue that follows from its name,
/// unless another has it while some hue is still free. Once all are taken, other shades follow.
class EntityColours {
public:
    explicit EntityColours(const Catalog &catalog);

    QColor of(const Entity &entity) const;
    static QColor ofName(std::string_view name);

private:
    struct Choice {
        std::optional<std::int64_t> osId; ///< tells namesakes apart
        QColor colour;
    };

    void shareOut(std::vector<const Entity *> entities, std::vector<bool> &taken);

    StringMap<std::vector<Choice>> m_choices;
};

/// Lifts the darkest hues where they would sink into a dark canvas.
QColor legibleOn(QColor canvas, QColor hue);

} // namespace cpt
