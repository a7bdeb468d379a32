#pragma once

#include "app/gui/navigation/commands.h"

#include <QDialog>

class QTreeWidget;

namespace cpt {

/// Runs any entry of the menus, found by some words of its title. It deletes itself.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QMenuBar &menus);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter(const QString &text);
    void run();

    QList<MenuCommand> m_commands;
    QList<MenuCommand> m_listed;
    QTreeWidget *m_list;
};

} // namespace cpt
