#pragma once

#include "app/gui/drawer.h"
#include "app/gui/export/save.h"
#include "app/session/loader.h"

class QSplitter;

namespace cpt {

class FilterBar;
class Navigator;
class TimelineView;

/// Holds the minimap, timeline and drawer of one open capture, linked by one selection. The views
/// last as long as the workbench, and follow the session through new settings and reloads.
class Workbench : public QWidget {
    Q_OBJECT

public:
    /// `runner` and `saves` must outlive the workbench.
    Workbench(std::shared_ptr<Session::Connections> connections, Runner &runner, SaveList &saves,
              QWidget *parent = nullptr);
    ~Workbench() override;

    Session &session() { return m_session; }
    const Capture &capture() const { return *m_session.capture(); }
    Selection &selection() { return m_selection; }
    TimelineView &timeline() { return *m_timeline; }
    FilterBar &filterBar() { return *m_filterBar; }
    Drawer &drawer() { return *m_drawer; }
    Navigator &navigator() { return *m_navigator; }

    /// Moves the keyboard focus from the timeline to the drawer, or back.
    void switchFocus();

    /// Lists the causes of all misses and selects the worst, or else shows the worst breach of a
    /// budget or a chain's limit. The session must have its statistics.
    void showWorstViolation();

    // These functions save the drawer's arrangement in the preferences, and restore them.
    void rememberDrawer() const;
    void restoreDrawer();

    /// Analyses the open capture anew, and the baseline too if it has the same config file.
    void applySettings(Settings settings);

    void setTimeOrigin(TimeOrigin origin);

    /// Opens a baseline capture in the background, for comparison with the open capture.
    void compareWith(OpenRequest request);

    /// Returns null until a baseline is open. It is replaced just before baselineChanged().
    Session *baseline() { return m_baseline.get(); }

    /// Runs `work` in the background to write `path` from the capture as it is now.
    Save &save(const Path &path, Save::Work work);

    /// Writes the model of the selected range, in the background.
    void exportModel(const Path &path);

signals:
    void message(const QString &text);
    void failed(const QString &text);
    void baselineChanged();

private:
    void followCapture(const CaptureChange &change);
    void followBaselineLoader();
    void openDrawer();
    void saveCsv(const QString &title, const TableSource &source);

    Runner &m_runner;
    SaveList &m_saves;
    Session m_session;
    Selection m_selection{m_session};
    std::unique_ptr<Session> m_baseline;
    Loader m_baselineLoader{m_runner};
    OpenRequest m_baselineRequest;
    Banner *m_baselineBanner = new Banner;
    TimelineView *m_timeline = nullptr;
    FilterBar *m_filterBar = nullptr;
    QSplitter *m_splitter = nullptr;
    Drawer *m_drawer = nullptr;
    Navigator *m_navigator = nullptr;
};

} // namespace cpt
