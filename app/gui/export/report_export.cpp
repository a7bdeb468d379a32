#include "app/gui/export/report_export.h"

#include "app/gui/navigation/navigator.h"
#include "app/gui/workbench.h"
#include "app/report/report.h"
#include "app/session/paths.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct ReportExport {
    Q_DECLARE_TR_FUNCTIONS(cpt::ReportExport)
};

/// Returns the shown bookmarks, as the capture on disk may have changed, or nothing while saving.
std::optional<std::vector<Bookmark>> shownBookmarks(Workbench &workbench)
{
    if (workbench.navigator().isSaving())
        return std::nullopt;
    return workbench.navigator().markers().bookmarks();
}

} // namespace

void saveReport(Workbench &workbench, const Config &config, const ReportChoice &choice)
{
    std::optional<Session::Snapshot> baseline;
    if (workbench.baseline())
        baseline = workbench.baseline()->snapshot();
    ResolvedRequest own = workbench.session().opened().request();
    own.config = config; // The session still has the config that it was opened with.

    const auto write = [choice, baseline, own, shown = shownBookmarks(workbench),
                        piped = workbench.session().opened().piped()](ConfiguredStore &store,
                                                                      const Progress &progress) {
        ReportRequest request{.source = {store, own, choice.range},
                              .sections = choice.sections,
                              .cover = choice.cover,
                              .exhibits = choice.exhibits};
        request.bookmarks = [&] {
            return shown
                ? *shown
                : BookmarkFile(own.import.inputs, piped, progress.cancellation).bookmarks();
        };
        std::unique_ptr<ConfiguredStore> earlier;
        if (baseline) {
            earlier = baseline->open(progress.cancellation);
            request.baseline.emplace(ReportSource{*earlier, baseline->opened->request()});
        }
        writeReport(request, choice.output, progress);
    };
    Save &save = workbench.save(choice.output, write);
    save.offerToOpen(ReportExport::tr("Saved the report as %1.").arg(toQString(choice.output)));
    save.show();
}

} // namespace cpt
