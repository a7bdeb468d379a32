#pragma once

#include "widgets/timeline/timeline_view.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace cpt {

/// Fills menus with the options for a timeline's counters, and ticks the current choices.
class CounterMenus {
    Q_DECLARE_TR_FUNCTIONS(CounterMenus)

public:
    explicit CounterMenus(TimelineView &view);

    void addAll(QMenu &menu);
    /// Adds the options for one row. For a heading, they apply to all lanes of its section.
    void addFor(QMenu &menu, const Row &row);

private:
    QAction *addChoice(QMenu &menu, const QString &title, bool chosen,
                       const std::function<void(ViewSettings &)> &change);
    QString titleOf(CounterId counter) const;
    void addOverlays(QMenu &menu);
    void addColouring(QMenu &menu);
    void addLanes(QMenu &menu, const QString &title, const std::vector<Lane> &lanes);
    void addStyle(QMenu &menu, CounterId counter);

    TimelineView &m_view;
    const Capture &m_capture;
    const ViewSettings &m_settings;
};

/// Adds an entry that changes the settings of `view`. The entry is deleted when the capture
/// changes, so `change` may hold ids.
QAction *addViewChoice(QMenu &menu, const QString &title, TimelineView &view,
                       const std::function<void(ViewSettings &)> &change);

} // namespace cpt
