#include "app/gui/export_actions.h"

#include "app/gui/export_dialog.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/preferences.h"
#include "app/gui/save.h"
#include "app/gui/workbench.h"
#include "app/session/paths.h"
#include "model/core/destination.h"
#include "model/text/numbers.h"
#include "widgets/image_files.h"
#include "widgets/timeline/marks.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace cpt {
namespace {

/// The separator that ends the group of the report's entry; null, and so the end, without one.
QAction *endOfExports(const QMenu &file)
{
    bool passed = false;
    for (QAction *action : file.actions()) {
        passed |= action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key_E);
        if (passed && action->isSeparator())
            return action;
    }
    return nullptr;
}

} // namespace

ExportActions::ExportActions(QMenu &file, QObject *parent) : QObject(parent)
{
    QAction *end = endOfExports(file);
    const auto add = [&](const QString &title, const QKeySequence &key, auto act) {
        auto *action = new QAction(title, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, act);
        file.insertAction(end, action);
        m_actions << action;
    };
    add(tr("Export &Data…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &ExportActions::exportData);
    add(tr("Save &Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, &ExportActions::savePicture);
    add(tr("Cop&y Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &ExportActions::copyPicture);
}

void ExportActions::setWorkbench(Workbench *workbench, Navigator *navigator)
{
    m_workbench = workbench;
    m_navigator = navigator;
    for (QAction *action : m_actions)
        action->setEnabled(workbench != nullptr);
}

void ExportActions::exportData()
{
    const Selection &selection = m_workbench->selection();
    auto *dialog =
        new ExportDialog(*m_workbench->session().capture(),
                         selection.hasRange() ? std::optional(selection.range()) : std::nullopt,
                         m_workbench->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_workbench, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, m_workbench, [this, dialog] {
        const ExportDialog::Format format = dialog->format();
        askWhere(tr("Export Data"), {{format.title, format.suffix}},
                 [this, range = dialog->range(), rows = format.rows](const Path &path) {
                     Save::start(*m_workbench, path, [=](Store &store, const Progress &progress) {
                         exportCapture(store, range, path, rows, progress);
                     });
                 });
    });
    dialog->open();
}

// --- Pictures ---

void ExportActions::savePicture()
{
    askWhere(
        tr("Save Picture"),
        {{tr("PNG images"), QStringLiteral("png")}, {tr("SVG drawings"), QStringLiteral("svg")}},
        [this](const Path &path) {
            if (equalsIgnoringCase(path.extension().string(), ".svg"))
                Save::start(*m_workbench, path, [path, svg = toSvg()](Store &, const Progress &) {
                    writeFile(path, svg);
                });
            else
                Save::start(*m_workbench, path,
                            [path, image = toImage()](Store &, const Progress &) {
                                writeFile(path, pngOf(image));
                            });
        });
}

void ExportActions::copyPicture()
{
    QGuiApplication::clipboard()->setImage(toImage());
    emit m_workbench->message(tr("Copied a picture of the timeline."));
}

void ExportActions::paintView(QPaintDevice &device) const
{
    const Scene scene = m_workbench->timeline().scene();
    const Selection &selection = m_workbench->selection();
    LabelCache labels;
    Canvas canvas(device, labels);
    paintScene(canvas, scene, m_workbench->timeline().rulerTags());
    if (selection.hasRange())
        shadeRange(canvas.painter(), scene, selection.range());
    outlineItem(canvas.painter(), scene, selection.item(), QPen(scene.theme.text, 1.6));
    m_navigator->paint(canvas.painter(), scene);
}

QImage ExportActions::toImage() const
{
    const QWidget &view = *m_workbench->timeline().viewport();
    const double scale = std::max(view.devicePixelRatio(), 2.0); // sharp on any screen
    return imageOf(view.size(), scale, std::bind_front(&ExportActions::paintView, this));
}

QByteArray ExportActions::toSvg() const
{
    const QWidget &view = *m_workbench->timeline().viewport();
    return svgOf(view.size(), std::bind_front(&ExportActions::paintView, this), view.logicalDpiY());
}

// --- Writing ---

void ExportActions::askWhere(const QString &title, const QList<FileType> &types,
                             const std::function<void(const Path &)> &use)
{
    QStringList filters;
    QStringList suffixes;
    for (const FileType &type : types) {
        filters << QStringLiteral("%1 (*.%2)").arg(type.title, type.suffix);
        suffixes << type.suffix;
    }
    if (m_folder.isEmpty())
        m_folder = recentFolder();

    auto *dialog = new QFileDialog(m_workbench->window(), title, m_folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.front());
    // Not the capture's own name, which an export in its format would have.
    dialog->selectFile(
        tr("%1-export.%2")
            .arg(QFileInfo(text::from(m_workbench->session().capture()->source)).baseName(),
                 suffixes.front()));
    connect(m_workbench, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    connect(dialog, &QFileDialog::fileSelected, m_workbench,
            [this, suffixes, use](const QString &name) {
                const QFileInfo file(name);
                m_folder = file.path();
                if (suffixes.contains(file.suffix(), Qt::CaseInsensitive))
                    use(toPath(name));
                else
                    emit m_workbench->session().failed(
                        tr("Nothing was written: the name %1 must end in .%2.")
                            .arg(file.fileName(), suffixes.join(tr(" or ."))));
            });
    dialog->open();
}

} // namespace cpt
