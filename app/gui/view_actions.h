#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QMenuBar;
class QToolBar;

namespace cpt {

class LaneActions;
class ExportActions;
class NavigationActions;
class Workbench;

/// The menus and the toolbar controls that act on the open workbench. The File menu must be there.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(QMenuBar &menus, QToolBar &tools, QObject *parent);

    /// Null while no capture is open.
    void setWorkbench(Workbench *workbench);

private:
    QAction *add(QMenu &menu, const QString &title, const QList<QKeySequence> &keys,
                 const std::function<void()> &act);
    void addZooming(QMenu &menu, QToolBar &tools);
    void addStepping(QMenu &menu, QToolBar &tools);
    void toggleNet();

    Workbench *m_workbench = nullptr;
    NavigationActions *m_navigation = nullptr;
    ExportActions *m_exports = nullptr;
    QList<QAction *> m_actions;
    QList<QAction *> m_missActions;
    QList<QAction *> m_tabActions;
    QAction *m_searchAction = nullptr;
    QAction *m_netAction = nullptr;
    LaneActions *m_lanes = nullptr;
};

} // namespace cpt
