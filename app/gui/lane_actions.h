#pragma once

#include "app/gui/workbench_actions.h"

class QToolBar;
class QToolButton;

namespace cpt {

class LaneEditor;
class TimelineView;

/// Provides View > Lanes, View > Counters, their toolbar controls and a header's context menu.
class LaneActions : public WorkbenchActions {
    Q_OBJECT

public:
    LaneActions(QMenu &view, QToolBar &tools, QObject *parent);

private:
    void attach() override;
    TimelineView &timeline() const { return m_workbench->timeline(); }
    QAction *addKey(const QString &title, const QKeySequence &key,
                    const std::function<void(LaneEditor &)> &act);
    void addLaneActions();
    void addWholeActions(QToolBar &tools);
    void addCounterControls(QMenu &view, QToolBar &tools);
    void listHidden(QMenu &menu);
    void popUp(QPoint position);
    void addSorts();
    void follow();

    QMenu *m_menu;
    QList<QAction *> m_keys; ///< The actions whose keys work while the timeline has the focus.
    QList<QAction *> m_onALane;
    QList<QAction *> m_onAll;
    QList<QAction *> m_sections;
    QList<QAction *> m_counterControls;
    QAction *m_quiet = nullptr;
    QAction *m_grouped = nullptr;
    QAction *m_filter = nullptr;
    QMenu *m_hidden = nullptr;
    QMenu *m_sortMenu = nullptr;
    QList<QAction *> m_resizing;
    QList<QAction *> m_sorts;
    QToolButton *m_counters;
};

} // namespace cpt
