#pragma once

#include "app/gui/navigation/navigator.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QMenuBar;
class QToolBar;

namespace cpt {

class SearchBox;

/// The Navigator's entries in the View and Go menus, the Marks menu, and the search box.
class NavigationActions : public QObject {
    Q_OBJECT

public:
    /// Adds the entries that open the Go menu.
    NavigationActions(QMenu &go, QObject *parent);
    void addTheRest(QMenuBar &menus, QMenu &view, QMenu &go, QToolBar &tools);

    /// Null while no capture is open.
    void setWorkbench(Workbench *workbench);
    Navigator *navigator() const { return m_navigator; }

    QAction *back() const { return m_back; }
    QAction *forward() const { return m_forward; }

private:
    QAction *add(QMenu &menu, const QString &title, const QList<QKeySequence> &keys,
                 const std::function<void()> &act);
    void addSearch(QMenu &menu, QToolBar &tools);
    void addMarks(QMenu &menu);
    void findNext(Direction direction);
    void updateStates();

    QPointer<Workbench> m_workbench;
    QPointer<Navigator> m_navigator;
    SearchBox *m_search;
    QList<QAction *> m_actions;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_allArrows = nullptr;
    QAction *m_between = nullptr;
};

} // namespace cpt
