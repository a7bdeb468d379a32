#include "app/gui/main_window.h"

#include "app/gui/banner.h"
#include "app/gui/export/export_actions.h"
#include "app/gui/import/import_dialog.h"
#include "app/gui/mnemonics.h"
#include "app/gui/navigation/commands.h"
#include "app/gui/preferences.h"
#include "app/gui/settings/settings_actions.h"
#include "app/gui/start_page.h"
#include "app/gui/status_chips.h"
#include "app/gui/view_actions.h"
#include "app/gui/workbench.h"
#include "app/session/agent_sources.h"
#include "app/session/disk_watcher.h"
#include "app/session/paths.h"
#include "model/analysis/timing/net_times.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/icons.h"
#include "widgets/timeline/import_overview_view.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace cpt {
namespace {

constexpr int kMessageMs = 8000;
constexpr QLatin1String kGeometryKey("geometry");

std::vector<Path> localPaths(const QMimeData &data)
{
    std::vector<Path> paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(OpenRequest defaults, QWidget *parent)
    : QMainWindow(parent),
      m_defaults(std::move(defaults)),
      m_banner(new Banner),
      m_saves(new SaveList),
      m_pages(new QStackedWidget),
      m_importView(new ImportOverviewView),
      m_tools(addToolBar(tr("Tools"))),
      m_chips(new StatusChips),
      m_overview(makePlainLabel(Tone::Muted))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.94));
    restoreGeometry(preferences().value(kGeometryKey).toByteArray());
    m_tools->setMovable(false);
    m_tools->setIconSize({18, 18});

    auto *start = new StartPage;
    m_pages->addWidget(start);
    m_pages->addWidget(m_importView);
    setCentralWidget(new QWidget);
    makeColumn(*centralWidget(), {m_banner, m_saves})->addWidget(m_pages, 1);

    QMenu *file = menuBar()->addMenu(tr("&File"));
    auto *settingsMenu = new QMenu(tr("&Settings"), menuBar());
    m_settings = new SettingsActions(*settingsMenu, *m_banner, m_runner, *this);
    addFileMenu(*file);
    m_viewActions = new ViewActions(*menuBar(), *m_tools, this);
    menuBar()->addMenu(settingsMenu);
    m_tools->addSeparator();
    m_tools->addAction(settingsMenu->actions().constFirst());
    addHelpMenu();
    addStatus();
    for (const QAction *title : menuBar()->actions())
        keepMnemonicsApart(*title->menu());
    setWorkbench(nullptr);

    connect(start, &StartPage::browseRequested, this, &MainWindow::browse);
    connect(start, &StartPage::openRequested, this,
            [this](const QString &path) { open({toPath(path)}); });
    connect(m_settings, &SettingsActions::reloadWanted, this, &MainWindow::reload);
    connect(m_chips, &StatusChips::rulesWanted, m_settings, &SettingsActions::openDialog);
    connect(&m_runner, &Runner::orphanFailed, m_banner, &Banner::showError);
    // Closing is tried again when a save ends. If the save failed, the window stays to say so.
    connect(m_saves, &SaveList::ended, this, [this](bool failed) {
        if (!std::exchange(m_closesAfterSaves, false))
            return;
        m_banner->hide();
        if (!failed)
            close();
    });
    connect(m_banner, &Banner::cancelled, &m_loader, &Loader::cancel);
    connect(&m_loader, &Loader::progressed, m_banner, &Banner::setProgress);
    connect(&m_loader, &Loader::progressed, m_importView, &ImportOverviewView::setProgress);
    connect(&m_loader, &Loader::overviewReady, this, &MainWindow::showOverview);
    connect(&m_loader, &Loader::failed, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::opened, this, &MainWindow::adopt);
    connect(&m_loader, &Loader::notRemembered, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::asked, this,
            [this](const ResolvedRequest &request, ImportQuestion question) {
                ask(m_opening.inputs, request, question);
            });
}

MainWindow::~MainWindow()
{
    delete centralWidget(); // The workbench and the saves must go before the runner.
}

void MainWindow::open(const std::vector<Path> &inputs)
{
    load({inputs, m_defaults.flags, m_defaults.configFile});
}

void MainWindow::load(OpenRequest request, bool isReload)
{
    request.settings = m_defaults.settings;
    m_opening = request;
    m_isReload = isReload;
    // Watching starts before the import, which may miss data that is written while it runs.
    m_openingWatcher = std::make_unique<DiskWatcher>(m_runner, request.inputs);
    m_banner->showProgress(
        tr("Opening %1…").arg(QDir(toQString(request.inputs.front())).dirName()));
    m_loader.open(std::move(request),
                  isReload ? Loader::Overviews::Unwanted : Loader::Overviews::Wanted);
}

void MainWindow::reload()
{
    load(m_settings->request(), true);
}

void MainWindow::offerToReload(bool exists)
{
    if (exists && m_reload->isEnabled())
        m_banner->showOffer(tr("The capture has changed on disk. This is still the earlier one."),
                            tr("&Reload"), [this] { reload(); });
}

void MainWindow::closeCapture()
{
    m_workbench->rememberDrawer();
    m_loader.cancel();
    m_banner->hide();
    setWorkbench(nullptr);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_closesAfterSaves = m_saves->isBusy();
    if (m_closesAfterSaves) {
        m_banner->showNotice(tr("The window will close once its files are written."));
        return event->ignore();
    }
    preferences().setValue(kGeometryKey, saveGeometry());
    if (m_workbench)
        m_workbench->rememberDrawer();
    QMainWindow::closeEvent(event);
}

void MainWindow::ask(const std::vector<Path> &inputs, const ResolvedRequest &request,
                     ImportQuestion question)
{
    m_loader.cancel();
    m_banner->hide();
    auto *dialog = openOnce(new ImportDialog(m_runner, request, question, this));
    connect(dialog, &QDialog::accepted, this, [this, dialog, inputs] {
        OpenRequest answered = m_workbench && inputs == m_open
            ? m_settings->request()
            : OpenRequest{.inputs = inputs, .configFile = m_defaults.configFile};
        answered.answers = dialog->answers();
        load(std::move(answered));
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPaths(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction); // A move would make the source delete the capture.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (const std::vector<Path> paths = localPaths(*event->mimeData()); !paths.empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        open(paths);
    }
}

void MainWindow::addStatus()
{
    m_tools->addWidget(m_chips);
    m_overview->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_settings->configLabel());
    statusBar()->addPermanentWidget(m_overview);
}

void MainWindow::adopt(std::shared_ptr<Session::Connections> connections)
{
    m_banner->hide();
    m_open = m_opening.inputs;
    if (const QString first = toQString(m_open.front());
        m_open.size() == 1 && !first.startsWith(u':') && first != u'-')
        addRecentFile(QDir::cleanPath(QFileInfo(first).absoluteFilePath()));

    if (m_workbench && m_isReload)
        m_workbench->session().reload(std::move(connections));
    else
        setWorkbench(new Workbench(std::move(connections), m_runner, *m_saves, m_pages));
    m_settings->follow(m_opening);
    m_watcher = std::move(m_openingWatcher);
    connect(m_watcher.get(), &DiskWatcher::changed, this, &MainWindow::offerToReload);
    m_watcher->start();
}

void MainWindow::setWorkbench(Workbench *workbench)
{
    const std::unique_ptr<Workbench> earlier(std::exchange(m_workbench, workbench));
    m_watcher.reset();
    m_settings->setWorkbench(workbench);
    m_exports->setWorkbench(workbench);
    m_viewActions->setWorkbench(workbench);
    for (QAction *action : m_captureActions)
        action->setEnabled(workbench != nullptr);
    if (!workbench) {
        showPage(nullptr);
        return setWindowTitle({});
    }

    connect(workbench, &Workbench::message, this,
            [this](const QString &words) { statusBar()->showMessage(words, kMessageMs); });
    connect(workbench, &Workbench::failed, this, &MainWindow::showFailure);
    connect(&workbench->session(), &Session::captureChanged, this, &MainWindow::showStatus);
    m_pages->addWidget(workbench);
    showPage(workbench);
    for (QLayout *each : {layout(), centralWidget()->layout()})
        each->activate(); // The views need their sizes before the drawer is restored.
    workbench->restoreDrawer();
    workbench->setFocus();
    m_chips->follow(*workbench);
    showStatus();
}

void MainWindow::showFailure(const QString &words)
{
    statusBar()->clearMessage();
    // A cached store that proves damaged is dropped, so reloading imports again.
    std::error_code ignored;
    if (m_reload->isEnabled()
        && !std::filesystem::exists(m_workbench->session().opened().storePath(), ignored))
        m_banner->showOffer(words, tr("&Reload"), [this] { reload(); });
    else
        m_banner->showError(words);
}

void MainWindow::showOverview(std::shared_ptr<const ImportOverview> overview)
{
    m_importView->setOverview(std::move(overview));
    showPage(m_importView->hasOverview() ? static_cast<QWidget *>(m_importView) : m_workbench);
}

/// Shows `page`, or the start page for null. Only the workbench has the toolbar and status bar.
void MainWindow::showPage(QWidget *page)
{
    m_tools->setVisible(page && page == m_workbench);
    statusBar()->setVisible(page && page == m_workbench);
    m_pages->setCurrentWidget(page ? page : m_pages->widget(0));
}

void MainWindow::showStatus()
{
    m_importOptions->setEnabled(m_workbench->session().opened().canBeImportedAgain());
    m_reload->setEnabled(m_importOptions->isEnabled());
    const Capture &capture = m_workbench->capture();
    setWindowTitle(text::from(capture.source));
    m_overview->setText(
        (capture.simulated ? text::simulatedLabel() + QStringLiteral(" · ") : QString())
        + (showsNetTimes(capture) ? tr("Net times") + QStringLiteral(" · ") : QString())
        + text::overview(capture));
}

// --- The File and Help menus ---

void MainWindow::addFileMenu(QMenu &menu)
{
    m_tools->addAction(menu.addAction(themedIcon("open"), tr("&Open…"), QKeySequence::Open, this,
                                      &MainWindow::browse));
    menu.addAction(tr("Open &Folder…"), this, &MainWindow::browseFolder);
    QMenu *samples = menu.addMenu(tr("Open &Sample"));
    for (const StartPage::SampleCapture &sample : StartPage::samples())
        samples->addAction(sample.title, this, [this, sample] { open({toPath(sample.path)}); });
    m_reload = menu.addAction(tr("&Reload"), Qt::Key_F5, this, &MainWindow::reload);
    m_importOptions = menu.addAction(tr("&Import Options…"), Qt::CTRL | Qt::Key_I, this, [this] {
        ask(m_open, m_workbench->session().opened().request(), ImportQuestion::None);
    });
    m_captureActions = {m_reload, m_importOptions};

    menu.addSeparator();
    m_exports = new ExportActions(menu, *m_tools, *m_settings, this);
    m_captureActions << menu.addAction(tr("Compare &With…"), this, &MainWindow::browseBaseline);
    menu.addAction(tr("Write Out the &Agent…"), this, &MainWindow::writeAgent);
    m_exports->addTheRest(menu);
    menu.addSeparator();
    m_captureActions << menu.addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this,
                                       &MainWindow::closeCapture);
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    m_tools->addSeparator();
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keys and Mouse"), Qt::Key_Question, this,
                    [this] { showKeySheet(*menuBar()); });
    menu->addAction(tr("&About"), this, [this] {
        QMessageBox::about(
            this, tr("About Counterpoint"),
            tr("Counterpoint %1, a trace visualizer for real-time systems.\n\n"
               "Free software under the GNU GPL, version 3. The agent is under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::browse()
{
    std::vector<Path> paths;
    for (const QString &name :
         QFileDialog::getOpenFileNames(this, tr("Open a Capture"), recentFolder()))
        paths.push_back(toPath(name));
    if (!paths.empty())
        open(paths);
}

void MainWindow::browseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(
        this, tr("Open a CoreSight Snapshot or a CTF Trace"), recentFolder());
    if (!folder.isEmpty())
        open({toPath(folder)});
}

void MainWindow::browseBaseline()
{
    const QString name =
        QFileDialog::getOpenFileName(this, tr("Compare With an Earlier Capture"), recentFolder());
    if (!name.isEmpty())
        m_workbench->compareWith({.inputs = {toPath(name)},
                                  .flags = m_defaults.flags,
                                  .configFile = m_defaults.configFile,
                                  .settings = m_defaults.settings});
}

void MainWindow::writeAgent()
{
    const QString parent =
        QFileDialog::getExistingDirectory(this, tr("Choose Your Firmware's Folder"));
    if (parent.isEmpty())
        return;
    const QString folder = QDir(parent).filePath(QStringLiteral("counterpoint-agent"));
    m_runner.job(
        this, folder.toStdString(),
        [this, folder](const Runner::Task &) {
            writeAgentSources(toPath(folder));
            return [this, folder] { m_banner->showNotice(agentWrittenTo(folder)); };
        },
        [this](const QString &message) { m_banner->showError(message); });
}

} // namespace cpt
