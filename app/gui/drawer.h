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
        Summary,
        Details,
        Misses,
        Chains,
        Charts,
        Load,
        Cursor,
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

    /// Returns the action that shows Details beside whichever other tab is current.
    QAction *besideAction() const { return m_beside; }

    // These functions save in the preferences whether Details lies beside, and restore that.
    void remember() const;
    void restore();

signals:
    // These signals are forwarded from the panels.
    void chainRequested(const cpt::ChainRule &rule);
    void csvRequested(const QString &title, const cpt::TableSource &source);
    void saveRequested(const QString &path, const QByteArray &contents);

private:
    void makePanel(int tab);
    void showTabsThatApply();
    void placeDetails();
    Tab firstTab() const;

    Queries &m_queries;
    Selection &m_selection;
    Queries *m_baseline = nullptr;
    QAction *m_beside;
    const QList<TabSpec> m_tabs = tabs();
    QList<Panel *> m_panels; ///< Each entry is null until its panel is made.
};

} // namespace cpt
