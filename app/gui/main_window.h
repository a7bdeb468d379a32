#pragma once

#include "app/session/loader.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace cpt {

class Banner;
class DiskWatcher;
class ExportActions;
class SaveList;
class SettingsActions;
class ImportOverviewView;
class StatusChips;
class ViewActions;
class Workbench;

/// Opens and closes captures, and shows either the start page or the open capture's workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The flags and the config file of `defaults` apply to every capture that this window opens.
    explicit MainWindow(OpenRequest defaults = {}, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Keeps the open capture until the new one is ready. During a long import, an overview of the
    /// import covers it.
    void open(const std::vector<Path> &inputs);

    /// Returns null while no capture is open.
    Workbench *workbench() const { return m_workbench; }
    Runner &runner() { return m_runner; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu(QMenu &menu);
    void addHelpMenu();
    void addStatus();
    void browse();
    void browseFolder();
    void browseBaseline();
    void writeAgent();
    void load(OpenRequest request, bool isReload = false);
    void reload();
    void offerToReload(bool exists);
    void closeCapture();
    void ask(const std::vector<Path> &inputs, const ResolvedRequest &request,
             ImportQuestion question);
    void adopt(std::shared_ptr<Session::Connections> connections);
    void setWorkbench(Workbench *workbench);
    void showOverview(std::shared_ptr<const ImportOverview> overview);
    void showPage(QWidget *page);
    void showStatus();
    void showFailure(const QString &words);

    OpenRequest m_defaults;
    Runner m_runner;
    Loader m_loader{m_runner, this};
    OpenRequest m_opening; ///< The latest request, with the inputs as the user gave them.
    bool m_isReload = false;
    bool m_closesAfterSaves = false;
    std::unique_ptr<DiskWatcher> m_openingWatcher;
    std::unique_ptr<DiskWatcher> m_watcher;
    std::vector<Path> m_open;
    Banner *m_banner;
    SaveList *m_saves;
    QStackedWidget *m_pages;
    ImportOverviewView *m_importView;
    QToolBar *m_tools;
    ViewActions *m_viewActions = nullptr;
    ExportActions *m_exports = nullptr;
    QList<QAction *> m_captureActions;
    QAction *m_importOptions = nullptr;
    QAction *m_reload = nullptr;
    SettingsActions *m_settings = nullptr;
    StatusChips *m_chips;
    QLabel *m_overview;
    Workbench *m_workbench = nullptr;
};

} // namespace cpt
