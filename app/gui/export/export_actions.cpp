#include "app/gui/export/export_actions.h"

#include "app/gui/export/export_dialog.h"
#include "app/gui/export/report_export.h"
#include "app/gui/navigation/navigator.h"
#include "app/gui/preferences.h"
#include "app/gui/settings/settings_actions.h"
#include "app/session/paths.h"
#include "model/platform/destination.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"
#include "widgets/image_files.h"
#include "widgets/timeline/marks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>

namespace cpt {
namespace {

constexpr QLatin1String kAuthorKey("reportAuthor");

} // namespace

ExportActions::ExportActions(QMenu &file, QToolBar &tools, const SettingsActions &settings,
                             QObject *parent)
    : WorkbenchActions(parent), m_settings(settings)
{
    QAction *report =
        add(file, tr("&Export Report…"), {Qt::CTRL | Qt::Key_E}, [this] { exportReport(); });
    report->setIcon(themedIcon("report"));
    tools.addAction(report);
    offerOnItems(add(file, tr("Add the &Job to the Report"), {Qt::CTRL | Qt::Key_R},
                     [this] { addExhibit(true); }));
    offerOnItems(add(file, tr("Add the &View to the Report"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                     [this] { addExhibit(false); }));
    add(file, tr("Export &Model…"), {}, [this] { exportModel(); });
}

void ExportActions::addTheRest(QMenu &file)
{
    add(file, tr("Export &Data…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { exportData(); });
    add(file, tr("Save &Picture…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [this] { savePicture(); });
    add(file, tr("Cop&y Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] { copyPicture(); });
}

void ExportActions::attach()
{
    m_cover = {.author = preferences().value(kAuthorKey).toString()};
    m_exhibits.clear();
    if (m_workbench)
        connect(&m_workbench->session(), &Session::captureChanged, this,
                &ExportActions::followCapture);
}

void ExportActions::followCapture(const CaptureChange &change)
{
    for (Exhibit &exhibit : m_exhibits) {
        exhibit.entity = change.find(exhibit.entity);
        exhibit.settings.renumber(change);
        for (const Lane lane : std::exchange(exhibit.lanes, {})) {
            if (const std::optional<Lane> found = change.find(lane))
                exhibit.lanes.insert(*found);
        }
    }
    if (auto *dialog = m_workbench->findChild<ReportDialog *>())
        dialog->setExhibits(m_exhibits, m_workbench->capture());
}

void ExportActions::addExhibit(bool ofJob)
{
    const std::optional<Job> &job = m_workbench->selection().item().job;
    if (ofJob && !job)
        return emit m_workbench->message(tr("Select a job first: click one of its slices."));
    const Scene scene = m_workbench->timeline().scene();
    Exhibit exhibit{ofJob && job ? job->entity : EntityId::None,
                    ofJob && job ? job->span : scene.viewport.visible, scene.settings};
    for (const Row &row : scene.visibleRows()) {
        if (row.lane)
            exhibit.lanes.insert(*row.lane);
    }
    emit m_workbench->message(
        tr("Added to the report: %1. Ctrl+E exports it.").arg(titleOf(exhibit, scene.capture)));
    m_exhibits.push_back(std::move(exhibit));
}

void ExportActions::exportReport()
{
    auto *dialog = openOnce(new ReportDialog(
        m_workbench->capture(), m_workbench->session().opened().request().import.inputs.front(),
        m_workbench->selection().chosenRange(), m_workbench));
    dialog->setCover(m_cover);
    dialog->setExhibits(m_exhibits, m_workbench->capture());
    connect(dialog, &QDialog::finished, this, [this, dialog] { m_cover = dialog->choice().cover; });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ReportChoice choice = dialog->choice();
        m_exhibits = choice.exhibits;
        preferences().setValue(kAuthorKey, choice.cover.author);
        saveReport(*m_workbench, m_settings.config(), choice);
    });
}

void ExportActions::exportModel()
{
    const bool ofRange = m_workbench->selection().hasRange();
    const QFileDialog *dialog = askWhereToSave(
        m_workbench, ofRange ? tr("Export the Model of the Selected Range") : tr("Export Model"),
        tr("JSON files (*.json)"), captureName() + QStringLiteral(".json"), recentFolder());
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &name) { m_workbench->exportModel(toPath(name)); });
}

void ExportActions::exportData()
{
    auto *dialog = openOnce(new ExportDialog(m_workbench->capture(),
                                             m_workbench->selection().chosenRange(), m_workbench));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ExportDialog::Format format = dialog->format();
        askWhere(tr("Export Data"), {{format.title, format.suffix}},
                 [this, range = dialog->range(), rows = format.rows](const Path &path) {
                     m_workbench->save(path, [=](ConfiguredStore &store, const Progress &progress) {
                         exportCapture(store, range, path, rows, progress);
                     });
                 });
    });
}

QString ExportActions::captureName() const
{
    return QFileInfo(text::from(m_workbench->capture().source)).baseName();
}

// --- Pictures ---

void ExportActions::savePicture()
{
    askWhere(
        tr("Save Picture"),
        {{tr("PNG images"), QStringLiteral("png")}, {tr("SVG drawings"), QStringLiteral("svg")}},
        [this](const Path &path) {
            if (equalsIgnoringCase(path.extension().string(), ".svg"))
                m_workbench->save(path, [path, svg = toSvg()](ConfiguredStore &, const Progress &) {
                    writeFile(path, svg);
                });
            else
                m_workbench->save(path,
                                  [path, image = toImage()](ConfiguredStore &, const Progress &) {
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
    m_workbench->navigator().paint(canvas.painter(), scene);
}

QImage ExportActions::toImage() const
{
    const QWidget &view = *m_workbench->timeline().viewport();
    const double scale = std::max(view.devicePixelRatio(), 2.0); // Sharp on any screen.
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

    // The suggested name differs from the capture's, since an export may have the same format.
    QFileDialog *dialog =
        askWhereToSave(m_workbench, title, filters.join(QStringLiteral(";;")),
                       tr("%1-export.%2").arg(captureName(), suffixes.front()), m_folder);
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
                    emit m_workbench->failed(tr("Nothing was written: the name %1 must end in .%2.")
                                                 .arg(file.fileName(), suffixes.join(tr(" or ."))));
            });
}

} // namespace cpt
