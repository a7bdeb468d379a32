#pragma once

#include "app/session/session.h"
#include "widgets/selection.h"

#include <QWidget>

class QTabWidget;

namespace cpt {

class TimelineView;

/// All views of one open capture, linked by one selection: minimap, timeline and drawer.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(std::shared_ptr<Session::Connections> connections,
                       QWidget *parent = nullptr);
    ~Workbench() override;

    enum Tab { Details, Charts, Statistics, Problems, Log, Packets };
    /// Log and Packets are there only for a capture that has them.
    bool hasTab(Tab tab) const;
    void searchLog();
    void showTab(Tab tab);

    Session &session() { return m_session; }
    Selection &selection() { return m_selection; }
    TimelineView &timeline() { return *m_timeline; }

    /// Writes the report on the selected range, in the background.
    void exportReport(const Path &path);

signals:
    void message(const QString &text);

private:
    Tab firstTab() const;

    Session m_session;
    Selection m_selection;
    TimelineView *m_timeline;
    QTabWidget *m_drawer;
};

} // namespace cpt
