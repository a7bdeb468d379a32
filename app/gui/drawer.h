#pragma once

#include "widgets/panels/panel.h"

#include <QTabWidget>

namespace cpt {

/// The tabs below the timeline. Each shows only while the capture has something for its panel.
class Drawer : public QTabWidget {
    Q_OBJECT

public:
    enum Tab {
        Details,
        Charts,
        Statistics,
        Events,
        Problems,
        Sql,
        Log,
        Packets,
        Profile,
        Comparison
    };

    struct TabSpec {
        const char *key; ///< It names the tab in the preferences, and so never changes.
        QString title;
        QString menuTitle;
        Panel *(*make)(Queries &, Selection &, QWidget *parent);
        bool (*applies)(const Capture &) = nullptr; ///< Null stands for every capture.
        bool isSlowToMake = false;
    };
    /// Returns them in the order of Tab.
    static QList<TabSpec> tabs();

    Drawer(Queries &queries, Selection &selection, QWidget *parent);

    void showTab(Tab tab);
    void showAnalysis(std::string_view key);
    void setBaseline(Queries &baseline);

    // These carry the tab from one run to the next.
    void rememberTab() const;
    void restoreTab();

signals:
    // These come from the panels.
    void csvRequested(const QString &title, const cpt::TableSource &source);
    void saveRequested(const QString &path, const QByteArray &contents);

private:
    void makePanel(int tab);
    void showTabsThatApply();
    Tab firstTab() const;

    Queries &m_queries;
    Selection &m_selection;
    Queries *m_baseline = nullptr;
    const QList<TabSpec> m_tabs = tabs();
    QList<Panel *> m_panels; ///< One is null until it is made.
};

} // namespace cpt
