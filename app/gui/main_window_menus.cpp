// The File and Help menus, and the questions that their entries ask.

#include "app/gui/banner.h"
#include "app/gui/main_window.h"
#include "app/gui/navigation/commands.h"
#include "app/gui/preferences.h"
#include "app/gui/report_export.h"
#include "app/gui/start_page.h"
#include "app/gui/workbench.h"
#include "app/session/agent_sources.h"
#include "app/session/paths.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace cpt {

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    QAction *openFile = menu->addAction(themedIcon("open"), tr("&Open…"), QKeySequence::Open, this,
                                        &MainWindow::browse);
    menu->addAction(tr("Open &Folder…"), this, &MainWindow::browseFolder);
    QMenu *samples = menu->addMenu(tr("Open &Sample"));
    for (const StartPage::SampleCapture &sample : StartPage::samples())
        samples->addAction(sample.title, this, [this, sample] { open({toPath(sample.path)}); });
    m_reload = menu->addAction(tr("&Reload"), Qt::Key_F5, this, &MainWindow::reload);
    m_importOptions = menu->addAction(tr("&Import Options…"), Qt::CTRL | Qt::Key_I, this, [this] {
        ask(m_open, m_workbench->session().opened().request(), ImportQuestion::None);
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

void MainWindow::exportReport()
{
    offerReport(*m_workbench);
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
    QFileDialog dialog(this, title, recentFolder(), filter);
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

} // namespace cpt
