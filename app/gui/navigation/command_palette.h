#pragma once

#include "app/gui/navigation/commands.h"

#include <QDialog>

class QTreeWidget;

namespace cpt {

/// Finds a menu entry by words of its title, and runs it. The dialog deletes itself when closed.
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
