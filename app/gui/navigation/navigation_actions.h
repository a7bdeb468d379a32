#pragma once

#include "app/gui/navigation/navigator.h"
#include "app/gui/workbench_actions.h"

class QMenuBar;
class QToolBar;

namespace cpt {

class SearchBox;

/// Provides the Navigator's entries in the View, Go and Marks menus, and the search box.
class NavigationActions : public WorkbenchActions {
    Q_OBJECT

public:
    /// Adds the first entries of the Go menu.
    NavigationActions(QMenu &go, QObject *parent);
    void addTheRest(QMenuBar &menus, QMenu &view, QMenu &go, QToolBar &tools);

    QAction *back() const { return m_back; }
    QAction *forward() const { return m_forward; }

private:
    void attach() override;
    Navigator &navigator() const { return m_workbench->navigator(); }
    void addSearch(QMenu &menu, QToolBar &tools);
    void addMarks(QMenu &menu);
    void findNext(Direction direction);
    void updateStates();

    SearchBox *m_search;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_allArrows = nullptr;
    QAction *m_between = nullptr;
};

} // namespace cpt
