#include "app/report/report.h"

#include "app/cli/interruption.h"
#include "app/cli/terminal.h"
#include "app/session/bookmark_file.h"
#include "model/text/numbers.h"

namespace cpt::cli {

void runReport(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    prepareToShow(open.store(), invocation.origin);
    ReportRequest request{.source = {open.store(), open.request(), invocation.range},
                          .sections = invocation.sections,
                          .hasAppendix =
                              invocation.hasAppendix || !hasExtension(invocation.output, ".pdf"),
                          .cover = {text::from(invocation.title), text::from(invocation.author),
                                    text::from(invocation.conclusion)}};
    request.bookmarks = [&] {
        return BookmarkFile(open.request().import.inputs, open.opened().piped(), interruption())
            .bookmarks();
    };

    std::optional<OpenStore> baseline;
    if (!invocation.baseline.empty()) {
        Invocation earlier = invocation;
        earlier.request.inputs = {invocation.baseline};
        OpenStore &before = baseline.emplace(earlier);
        prepareToShow(before.store(), invocation.origin);
        request.baseline.emplace(ReportSource{before.store(), before.request(), invocation.range});
    }
    writeReport(request, invocation.output, TerminalProgress(TerminalProgress::Work::Report));
}

} // namespace cpt::cli
