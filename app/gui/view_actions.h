#pragma once

#include "app/gui/workbench_actions.h"

class QMenuBar;
class QToolBar;

namespace cpt {

class LaneActions;
class NavigationActions;

/// Provides the menus and the toolbar controls that act on the open workbench.
class ViewActions : public WorkbenchActions {
    Q_OBJECT

public:
    ViewActions(QMenuBar &menus, QToolBar &tools, QObject *parent);

private:
    void attach() override;
    void updateStates();
    void addZooming(QMenu &menu, QToolBar &tools);
    void addStepping(QMenu &menu, QToolBar &tools);
    void popUpForItem(QPoint position);
    void toggleNet();

    QMenuBar &m_menus;

    NavigationActions *m_navigation = nullptr;
    QList<QAction *> m_missActions;
    QList<QAction *> m_tabActions;
    QAction *m_searchAction = nullptr;
    QAction *m_netAction = nullptr;
    QAction *m_clockAction = nullptr;
    QAction *m_besideAction = nullptr;
    LaneActions *m_lanes = nullptr;
};

} // namespace cpt
