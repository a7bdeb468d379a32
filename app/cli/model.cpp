#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "model/text/net_wording.h"

namespace cpt::cli {

void runModel(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    const QString caveats = text::ruleCaveats(open.capture());
    // With net times, printProblems() has already printed the caveats.
    if (!caveats.isEmpty() && !settingsOf(open.capture()).net)
        printNotice(caveats);
    writeModelJson(open.store(), invocation.range, invocation.output);
}

} // namespace cpt::cli
