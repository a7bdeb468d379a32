#pragma once

#include "app/gui/csv_saver.h"
#include "app/session/loader.h"
#include "app/session/side_queries.h"
#include "widgets/selection.h"

#include <QWidget>

class QSplitter;
class QTabWidget;

namespace cpt {

class Banner;
class StatisticsPanel;
class ComparisonPanel;
class ChartsPanel;
class TimelineView;
struct Statistics;

/// All views of one open capture, linked by one selection: minimap, timeline and drawer.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(std::shared_ptr<Session::Connections> connections,
                       QWidget *parent = nullptr);
    ~Workbench() override;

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
    /// Profile, Events, Log and Packets are there only for a capture that has them, and Comparison
    /// only with a baseline.
    bool hasTab(Tab tab) const;
    void searchLog();
    void showTab(Tab tab);

    /// Moves the keyboard from the timeline to the drawer, or back.
    void switchFocus();

    /// Selects and explains the worst miss, or else the worst breach of a budget.
    void showWorstViolation();

    /// Shows the same place, selection and tab as the one that had this capture before a reload.
    void takePlaceOf(Workbench &earlier);

    /// The drawer's height and tab, from one run to the next.
    void rememberDrawer() const;
    void restoreDrawer();

    /// Over the whole capture. Null until statisticsComputed(), after each change of settings.
    std::shared_ptr<const cpt::Statistics> statistics() const { return m_whole; }

    Session &session() { return m_session; }
    Selection &selection() { return m_selection; }
    TimelineView &timeline() { return *m_timeline; }

    /// Analyses the open capture anew. The views are replaced by ones that show the same place.
    /// They are deleted at once, so a view that calls this must use a queued connection.
    void applySettings(Settings settings);

    /// Opens a second capture in the background, to compare this one with.
    void compareWith(OpenRequest request);

    /// That capture; null until it is open. It is replaced just before baselineChanged().
    Session *baseline() { return m_baseline.get(); }

    /// Writes the model of the selected range, in the background.
    void exportModel(const Path &path);

signals:
    void message(const QString &text);
    void settingsApplied();
    void statisticsComputed();
    void failed(const QString &text);
    void baselineChanged();

private:
    void addViews();
    void removeViews();
    ChartsPanel *makeCharts(QWidget *parent);
    void openDrawer();
    void setBaseline(std::unique_ptr<Session> baseline);
    Tab firstTab() const;
    void adoptBaseline(std::shared_ptr<Session::Connections> connections);

    Session m_session;
    SideQueries m_sqlQueries{m_session};
    CsvSaver m_csvSaver{*this};
    Selection m_selection;
    TimelineView *m_timeline = nullptr;
    QTabWidget *m_drawer = nullptr;
    QSplitter *m_splitter = nullptr;
    std::shared_ptr<const cpt::Statistics> m_whole;
    StatisticsPanel *m_statistics = nullptr;
    ComparisonPanel *m_comparison = nullptr;
    std::unique_ptr<Session> m_baseline;
    std::unique_ptr<Loader> m_baselineLoader;
    Banner *m_baselineBanner = nullptr;
};

} // namespace cpt
