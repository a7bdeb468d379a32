#pragma once

#include <QString>

class QPushButton;

namespace cpt {

/// Makes a button with a title and a description, which lies under the title or beside it. Both are
/// plain text, and are shortened to `width`.
QPushButton *makeCard(const QString &title, const QString &description, int width,
                      Qt::Orientation orientation = Qt::Vertical);

} // namespace cpt
