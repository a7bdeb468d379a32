#include "app/cli/terminal.h"
#include "app/report/model_json.h"
#include "app/session/paths.h"
#include "model/text/net_wording.h"

namespace cpt::cli {

void runModel(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    const QString caveats = text::ruleCaveats(open.capture());
    if (!caveats.isEmpty() && !settingsOf(open.capture()).net) // or they are among the problems
        printNotice(caveats);
    writeFile(invocation.output, buildModelJson(open.store(), invocation.range));
}

} // namespace cpt::cli
