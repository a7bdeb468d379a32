#include "app/gui/main_window.h"

#include "app/gui/banner.h"
#include "app/gui/import/import_dialog.h"
#include "app/gui/mnemonics.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/preferences.h"
#include "app/gui/save.h"
#include "app/gui/settings/settings_actions.h"
#include "app/gui/start_page.h"
#include "app/gui/status_chips.h"
#include "app/gui/view_actions.h"
#include "app/gui/workbench.h"
#include "app/session/disk_watcher.h"
#include "app/session/paths.h"
#include "model/analysis/timing/net_times.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/panels/labels.h"
#include "widgets/timeline/import_overview_view.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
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

Markers &markersOf(const Workbench &workbench)
{
    return workbench.findChild<Navigator *>()->markers();
}

} // namespace

MainWindow::MainWindow(OpenRequest defaults, QWidget *parent)
    : QMainWindow(parent),
      m_defaults(std::move(defaults)),
      m_banner(new Banner),
      m_pages(new QStackedWidget),
      m_sketch(new ImportOverviewView),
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
    m_pages->addWidget(m_sketch);
    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);

    addFileMenu();
    m_viewActions = new ViewActions(*menuBar(), *m_tools, this);
    m_settings =
        new SettingsActions(*menuBar()->addMenu(tr("&Settings")), *m_tools, *m_banner, *this);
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
    connect(m_banner, &Banner::cancelled, &m_loader, &Loader::cancel);
    connect(&m_loader, &Loader::progressed, m_banner, &Banner::setProgress);
    connect(&m_loader, &Loader::progressed, m_sketch, &ImportOverviewView::setProgress);
    connect(&m_loader, &Loader::sketched, this, &MainWindow::showSketch);
    connect(&m_loader, &Loader::failed, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::opened, this, &MainWindow::adopt);
    connect(&m_loader, &Loader::notRemembered, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::asked, this,
            [this](const ResolvedRequest &request, ImportQuestion question) {
                ask(m_opening.inputs, request, question);
            });
}

void MainWindow::open(const std::vector<Path> &inputs)
{
    load({inputs, m_defaults.flags, m_defaults.configFile});
}

void MainWindow::load(OpenRequest request, bool keepsPlace)
{
    request.settings = m_defaults.settings;
    m_opening = request;
    m_keepsPlace = keepsPlace;
    // From before the import, which may miss what is written meanwhile.
    delete std::exchange(m_openingWatcher, new DiskWatcher(request.inputs, this));
    m_banner->showProgress(
        tr("Opening %1…").arg(QDir(toQString(request.inputs.front())).dirName()));
    m_loader.open(std::move(request),
                  keepsPlace ? Loader::Sketches::Unwanted : Loader::Sketches::Wanted);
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
    if (Save::runningIn(*this)) {
        // It tries again when the next one ends. If that has failed, the window stays to say so.
        auto *waiting = new QObject(this);
        for (const Save *save : findChildren<Save *>()) {
            connect(save, &Save::ended, waiting, [this, waiting](bool failed) {
                delete waiting;
                m_banner->hide();
                if (!failed)
                    close();
            });
        }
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
    auto *dialog = new ImportDialog(request, question, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, inputs] {
        OpenRequest answered = m_workbench && inputs == m_open
            ? m_settings->request()
            : OpenRequest{.inputs = inputs, .configFile = m_defaults.configFile};
        answered.answers = dialog->answers();
        load(std::move(answered));
    });
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPaths(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction); // after a move, the source would delete the capture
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

    auto *workbench = new Workbench(std::move(connections), m_pages);
    connect(workbench, &Workbench::message, this,
            [this](const QString &words) { statusBar()->showMessage(words, kMessageMs); });
    connect(&workbench->session(), &Session::failed, workbench, &Workbench::failed);
    connect(workbench, &Workbench::failed, this, [this](const QString &words) {
        statusBar()->clearMessage();
        // A cached store that proves damaged is dropped, so reloading imports again.
        std::error_code ignored;
        if (m_workbench && m_reload->isEnabled()
            && !std::filesystem::exists(m_workbench->session().opened().storePath(), ignored))
            m_banner->showOffer(words, tr("&Reload"), [this] { reload(); });
        else
            m_banner->showError(words);
    });
    connect(workbench, &Workbench::settingsApplied, this, [this] {
        m_viewActions->setWorkbench(m_workbench);
        showStatus();
    });
    DiskWatcher *watcher = std::exchange(m_openingWatcher, nullptr);
    watcher->setParent(workbench);
    connect(watcher, &DiskWatcher::changed, this, &MainWindow::offerToReload);
    watcher->start();
    setWorkbench(workbench);
}

void MainWindow::setWorkbench(Workbench *workbench)
{
    const std::unique_ptr<Workbench> earlier(std::exchange(m_workbench, workbench));
    m_settings->setWorkbench(workbench, m_opening);
    for (QAction *action : m_captureActions)
        action->setEnabled(workbench != nullptr);
    m_importOptions->setEnabled(workbench && workbench->session().opened().canBeImportedAgain());
    m_reload->setEnabled(m_importOptions->isEnabled());
    if (workbench)
        m_pages->addWidget(workbench);
    showPage(workbench);
    if (workbench) {
        for (QLayout *each : {layout(), centralWidget()->layout()})
            each->activate(); // now, so that the views have their sizes
        if (earlier && m_keepsPlace)
            workbench->takePlaceOf(*earlier);
        else
            workbench->restoreDrawer();
        workbench->setFocus();
        m_chips->follow(*workbench);
        showStatus();
    } else {
        setWindowTitle({});
    }
    m_viewActions->setWorkbench(workbench);
    if (workbench && earlier && m_keepsPlace)
        markersOf(*workbench).setCursors(markersOf(*earlier).cursors());
}

void MainWindow::showSketch(std::shared_ptr<const ImportOverview> sketch)
{
    m_sketch->setSketch(std::move(sketch));
    showPage(m_sketch->hasSketch() ? static_cast<QWidget *>(m_sketch) : m_workbench);
}

/// The start page if `page` is null. The tools and the status belong to the workbench.
void MainWindow::showPage(QWidget *page)
{
    m_tools->setVisible(page && page == m_workbench);
    statusBar()->setVisible(page && page == m_workbench);
    m_pages->setCurrentWidget(page ? page : m_pages->widget(0));
}

void MainWindow::showStatus()
{
    const Capture &capture = *m_workbench->session().capture();
    setWindowTitle(text::from(capture.source));
    m_overview->setText(
        (capture.simulated ? text::simulatedLabel() + QStringLiteral(" · ") : QString())
        + (showsNetTimes(capture) ? tr("Net times") + QStringLiteral(" · ") : QString())
        + text::overview(capture));
}

} // namespace cpt
