#include "app/gui/report_export.h"

#include "app/gui/navigation/navigator.h"
#include "app/gui/save.h"
#include "app/gui/settings/live_config.h"
#include "app/gui/workbench.h"
#include "app/report/report.h"
#include "app/session/paths.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct ReportExport {
    Q_DECLARE_TR_FUNCTIONS(cpt::ReportExport)
};

/// Those that the window shows. The capture on the disk may be another one by now.
std::optional<std::vector<Bookmark>> shownBookmarks(const Workbench &workbench)
{
    auto *navigator = workbench.findChild<Navigator *>();
    if (!navigator || navigator->isSaving())
        return std::nullopt;
    return navigator->markers().bookmarks();
}

} // namespace

void offerReport(Workbench &workbench)
{
    const Selection &selection = workbench.selection();
    auto *dialog = new ReportDialog(
        *workbench.session().capture(),
        workbench.session().opened().request().import.inputs.front(),
        selection.hasRange() ? std::optional(selection.range()) : std::nullopt, workbench.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&workbench, &QObject::destroyed, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &workbench,
                     [&workbench, dialog] { saveReport(workbench, dialog->choice()); });
    dialog->open();
}

void saveReport(Workbench &workbench, const ReportChoice &choice)
{
    std::optional<Save::Snapshot> baseline;
    if (workbench.baseline())
        baseline.emplace(*workbench.baseline());
    ResolvedRequest own = workbench.session().opened().request();
    if (const auto *live = workbench.window()->findChild<LiveConfig *>())
        own.config = live->config(); // the session has it as it was at first

    const auto write = [choice, baseline, own, shown = shownBookmarks(workbench),
                        piped = workbench.session().opened().piped()](Store &store,
                                                                      const Progress &progress) {
        ReportRequest request{.source = {store, own, choice.range}, .sections = choice.sections};
        request.bookmarks = [&] {
            return shown
                ? *shown
                : BookmarkFile(own.import.inputs, piped, progress.cancellation).bookmarks();
        };
        std::unique_ptr<Store> earlier;
        if (baseline) {
            earlier = baseline->open(progress.cancellation);
            request.baseline.emplace(ReportSource{*earlier, baseline->opened->request()});
        }
        writeReport(request, choice.output, progress);
    };
    Save *save = Save::start(workbench, choice.output, write);
    save->offerToOpen(ReportExport::tr("Saved the report as %1.").arg(toQString(choice.output)));
    save->show();
}

} // namespace cpt
