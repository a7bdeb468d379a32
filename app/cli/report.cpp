#include "app/report/report.h"

#include "app/cli/interruption.h"
#include "app/cli/terminal.h"
#include "app/session/bookmark_file.h"

namespace cpt::cli {

void runReport(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    ReportRequest request{.source = {open.store(), open.request(), invocation.range},
                          .sections = invocation.sections};
    request.bookmarks = [&] {
        return BookmarkFile(open.request().import.inputs, open.opened().piped(), interruption())
            .bookmarks();
    };

    std::optional<OpenStore> baseline;
    if (!invocation.baseline.empty()) {
        Invocation earlier = invocation;
        earlier.request.inputs = {invocation.baseline};
        OpenStore &before = baseline.emplace(earlier);
        request.baseline.emplace(ReportSource{before.store(), before.request(), invocation.range});
    }
    writeReport(request, invocation.output, TerminalProgress(TerminalProgress::Work::Report));
}

} // namespace cpt::cli
