#pragma once

#include "widgets/timeline/timeline_view.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace cpt {

/// Fills menus with what can be chosen of a timeline's counters, ticked as things stand now.
class CounterMenus {
    Q_DECLARE_TR_FUNCTIONS(CounterMenus)

public:
    explicit CounterMenus(TimelineView &view);

    void addAll(QMenu &menu);
    /// What bears on one row. For a heading, that is all lanes of its section.
    void addFor(QMenu &menu, const Row &row);

private:
    QAction *addChoice(QMenu &menu, const QString &title, bool chosen,
                       const std::function<void(ViewSettings &)> &change);
    void addRole(QMenu &menu, const QString &title, CounterId ViewSettings::*role);
    void addLanes(QMenu &menu, const QString &title, const std::vector<Lane> &lanes);
    void addStyle(QMenu &menu, CounterId counter);

    TimelineView &m_view;
    const Capture &m_capture;
    const ViewSettings &m_settings;
};

/// A name from a capture, as a menu must be given it to show it as it is.
QString menuText(std::string_view name);

} // namespace cpt
