#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace cpt {

/// Describes a menu entry. The command palette and the key sheet are built from the menus, so they
/// cannot go stale.
struct MenuCommand {
    QPointer<QAction> action;
    QString menu;
    QString title; ///< The entry's title, preceded by the titles of its submenus.
    QString keys;
};

QList<MenuCommand> commandsIn(QMenuBar &menus);

/// Shows every key of the menus, and what the mouse does.
void showKeySheet(QMenuBar &menus);

} // namespace cpt
