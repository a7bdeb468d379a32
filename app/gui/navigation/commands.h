#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace cpt {

/// An entry of the menus. The palette and the sheet of keys are made of these, so they cannot go
/// stale.
struct MenuCommand {
    QPointer<QAction> action;
    QString menu;
    QString title; ///< after those of its submenus
    QString keys;
};

QList<MenuCommand> commandsIn(QMenuBar &menus);

/// Shows every key of the menus, and what the mouse does.
void showKeySheet(QMenuBar &menus);

} // namespace cpt
