#pragma once

#include <QKeySequence>
#include <QObject>
#include <QPointer>

class QAction;
class QComboBox;
class QMenu;
class QToolBar;

namespace cpt {

class LaneEditor;
class TimelineView;
class Workbench;

/// View > Lanes and View > Counters, their toolbar controls, and a header's context menu.
class LaneActions : public QObject {
    Q_OBJECT

public:
    LaneActions(QMenu &view, QToolBar &tools, QObject *parent);

    /// Null while no capture is open.
    void setWorkbench(Workbench *workbench);

private:
    QAction *add(const QString &title, const QKeySequence &key,
                 const std::function<void(LaneEditor &)> &act);
    void addLaneActions();
    void addWholeActions(QToolBar &tools);
    void addCounterControls(QMenu &view, QToolBar &tools);
    void listHidden(QMenu &menu);
    void popUp(QPoint position);
    void follow();

    QPointer<Workbench> m_workbench;
    QPointer<TimelineView> m_view;
    QMenu *m_menu;
    QList<QAction *> m_keys; ///< work while the timeline has the focus
    QList<QAction *> m_onALane;
    QList<QAction *> m_onAll;
    QList<QAction *> m_sections;
    QList<QAction *> m_counterControls;
    QAction *m_filter = nullptr;
    QMenu *m_hidden = nullptr;
    QComboBox *m_counter;
    QComboBox *m_mode;
};

} // namespace cpt
