#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "model/text/net_wording.h"

namespace cpt::cli {

void runModel(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    const QString caveats = text::ruleCaveats(open.capture());
    if (!caveats.isEmpty() && !settingsOf(open.capture()).net) // or they are among the problems
        printNotice(caveats);
    writeModelJson(open.store(), invocation.range, invocation.output);
}

} // namespace cpt::cli
