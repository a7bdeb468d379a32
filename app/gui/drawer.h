#pragma once

#include "model/analysis/checks/check.h"
#include "widgets/panels/panel.h"

#include <QTabWidget>

namespace cpt {

/// Holds the tabs below the timeline. A tab shows only if the capture has data for its panel.
class Drawer : public QTabWidget {
    Q_OBJECT

public:
    enum Tab {
        Details,
        Misses,
        Chains,
        Charts,
        Statistics,
        Events,
        Problems,
        Sql,
        Log,
        Packets,
        Profile,
        Comparison,
        Objects
    };

    struct TabSpec {
        const char *key; ///< The tab's name in the preferences, which must never change.
        QString title;
        QString menuTitle;
        QKeySequence shortcut;
        Panel *(*make)(Queries &, Selection &, QWidget *parent);
        bool (*applies)(const Capture &) = nullptr; ///< Null if the tab always applies.
        bool isSlowToMake = false;
    };
    /// Returns the tabs in the order of Tab.
    static QList<TabSpec> tabs();

    Drawer(Queries &queries, Selection &selection, QWidget *parent);

    void showTab(Tab tab);
    void showAnalysis(std::string_view key);
    /// Shows the longest instance of the chain that `check` is about.
    void showChain(const Check &check);
    void setBaseline(Queries &baseline);

    // These functions save the current tab in the preferences, and restore it.
    void rememberTab() const;
    void restoreTab();

signals:
    // These signals are forwarded from the panels.
    void chainRequested(const cpt::ChainRule &rule);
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
    QList<Panel *> m_panels; ///< Each entry is null until its panel is made.
};

} // namespace cpt
