#pragma once

#include "app/gui/workbench.h"

#include <QMenu>

namespace cpt {

/// Holds menu entries that act on the open workbench, and disables them while there is none.
class WorkbenchActions : public QObject {
public:
    using QObject::QObject;

    /// `workbench` is null when the capture is closed.
    void setWorkbench(Workbench *workbench)
    {
        m_workbench = workbench;
        for (QAction *action : m_actions)
            action->setEnabled(workbench != nullptr);
        attach();
    }

protected:
    /// Connects to a new workbench, or releases the previous one if m_workbench is null.
    virtual void attach() {}

    QAction *add(QMenu &menu, const QString &title, const QList<QKeySequence> &keys,
                 const std::function<void()> &act)
    {
        QAction *action = menu.addAction(title, this, act);
        action->setShortcuts(keys);
        m_actions << action;
        return action;
    }

    /// Lets the menu of a slice have the action too.
    static QAction *offerOnItems(QAction *action)
    {
        action->setProperty(kOnItems, true);
        action->setShortcutVisibleInContextMenu(true);
        return action;
    }

    static constexpr const char *kOnItems = "onItems";

    Workbench *m_workbench = nullptr;

private:
    QList<QAction *> m_actions;
};

} // namespace cpt
