#include "app/gui/main_window.h"

#include "app/gui/banner.h"
#include "app/gui/import/import_dialog.h"
#include "app/gui/mnemonics.h"
#include "app/gui/navigation/commands.h"
#include "app/gui/preferences.h"
#include "app/gui/report_export.h"
#include "app/gui/settings/settings_actions.h"
#include "app/gui/start_page.h"
#include "app/gui/status_chips.h"
#include "app/gui/view_actions.h"
#include "app/gui/workbench.h"
#include "app/session/agent_sources.h"
#include "app/session/disk_watcher.h"
#include "app/session/paths.h"
#include "model/analysis/net_times.h"
#include "widgets/icons.h"
#include "widgets/panels/labels.h"
#include "widgets/text/messages.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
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

QString lastFolder()
{
    return QFileInfo(StartPage::recentFiles().value(0)).path();
}

} // namespace

MainWindow::MainWindow(OpenRequest defaults, QWidget *parent)
    : QMainWindow(parent),
      m_defaults(std::move(defaults)),
      m_banner(new Banner),
      m_pages(new QStackedWidget),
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
    connect(&m_loader, &Loader::failed, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::opened, this, &MainWindow::adopt);
    connect(&m_loader, &Loader::notRemembered, m_banner, &Banner::showError);
    connect(&m_loader, &Loader::asked, this,
            [this](const ResolvedRequest &request, Question question) {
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
    m_loader.open(std::move(request));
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
    preferences().setValue(kGeometryKey, saveGeometry());
    if (m_workbench)
        m_workbench->rememberDrawer();
    QMainWindow::closeEvent(event);
}

void MainWindow::ask(const std::vector<Path> &inputs, const ResolvedRequest &request,
                     Question question)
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

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    QAction *openFile = menu->addAction(themedIcon("open"), tr("&Open…"), QKeySequence::Open, this,
                                        &MainWindow::browse);
    menu->addAction(tr("Open Snapshot &Folder…"), this, &MainWindow::browseFolder);
    QMenu *samples = menu->addMenu(tr("Open &Sample"));
    for (const StartPage::Sample &sample : StartPage::samples())
        samples->addAction(sample.title, this, [this, sample] { open({toPath(sample.path)}); });
    m_reload = menu->addAction(tr("&Reload"), Qt::Key_F5, this, &MainWindow::reload);
    m_importOptions = menu->addAction(tr("&Import Options…"), Qt::CTRL | Qt::Key_I, this, [this] {
        ask(m_open, m_workbench->session().opened().request(), Question::None);
    });

    menu->addSeparator();
    m_captureActions << menu->addAction(themedIcon("report"), tr("&Export Report…"),
                                        Qt::CTRL | Qt::Key_E, this, &MainWindow::exportReport);
    m_captureActions << menu->addAction(tr("Export &Model…"), this, &MainWindow::exportModel);
    m_captureActions << menu->addAction(tr("Compare &With…"), this, &MainWindow::browseBaseline);
    menu->addAction(tr("Write Out the &Agent…"), this, &MainWindow::writeAgent);
    menu->addSeparator();
    m_captureActions << menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this,
                                        &MainWindow::closeCapture);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    m_tools->addActions({openFile, m_captureActions.front()});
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

void MainWindow::addStatus()
{
    m_tools->addWidget(m_chips);
    m_overview->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_overview);
}

void MainWindow::browse()
{
    std::vector<Path> paths;
    for (const QString &name :
         QFileDialog::getOpenFileNames(this, tr("Open a Capture"), lastFolder()))
        paths.push_back(toPath(name));
    if (!paths.empty())
        open(paths);
}

void MainWindow::browseFolder()
{
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Open a Snapshot Folder"), lastFolder());
    if (!folder.isEmpty())
        open({toPath(folder)});
}

void MainWindow::browseBaseline()
{
    const QString name =
        QFileDialog::getOpenFileName(this, tr("Compare With an Earlier Capture"), lastFolder());
    if (!name.isEmpty())
        m_workbench->compareWith({{toPath(name)}, m_defaults.flags, m_defaults.configFile});
}

void MainWindow::exportReport()
{
    ReportExport::offer(*m_workbench, *m_banner);
}

void MainWindow::exportModel()
{
    const bool ofRange = m_workbench->selection().hasRange();
    const Path path =
        askWhereToSave(ofRange ? tr("Export the Model of the Selected Range") : tr("Export Model"),
                       tr("JSON files (*.json)"), QStringLiteral("json"));
    if (!path.empty())
        m_workbench->exportModel(path);
}

/// Empty if the user cancels.
Path MainWindow::askWhereToSave(const QString &title, const QString &filter, const QString &suffix)
{
    QFileDialog dialog(this, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(text::from(m_workbench->session().capture()->source)).baseName()
                      + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().front()) : Path();
}

void MainWindow::writeAgent()
{
    const QString parent =
        QFileDialog::getExistingDirectory(this, tr("Choose Your Firmware's Folder"));
    if (parent.isEmpty())
        return;
    m_writer.start([this, folder = QDir(parent).filePath(QStringLiteral("counterpoint-agent"))] {
        try {
            writeAgentSources(toPath(folder));
            QMetaObject::invokeMethod(
                m_banner, [this, folder] { m_banner->showNotice(agentWrittenTo(folder)); });
        } catch (...) {
            QMetaObject::invokeMethod(m_banner, [this, words = text::describeCurrentException()] {
                m_banner->showError(words);
            });
        }
    });
}

void MainWindow::adopt(std::shared_ptr<Session::Connections> connections)
{
    m_banner->hide();
    m_open = m_opening.inputs;
    if (const QString first = toQString(m_open.front());
        m_open.size() == 1 && !first.startsWith(u':') && first != u'-')
        StartPage::addRecentFile(QDir::cleanPath(QFileInfo(first).absoluteFilePath()));

    auto *workbench = new Workbench(std::move(connections));
    connect(workbench, &Workbench::message, this,
            [this](const QString &words) { statusBar()->showMessage(words, kMessageMs); });
    connect(&workbench->session(), &Session::failed, workbench, &Workbench::failed);
    connect(workbench, &Workbench::failed, this, [this](const QString &words) {
        statusBar()->clearMessage();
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
    m_tools->setVisible(workbench != nullptr);
    statusBar()->setVisible(workbench != nullptr);
    if (workbench) {
        m_pages->setCurrentIndex(m_pages->addWidget(workbench));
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
