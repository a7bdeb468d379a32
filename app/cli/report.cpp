#include "app/report/report.h"

#include "app/cli/terminal.h"
#include "app/session/paths.h"

namespace cpt::cli {

void runReport(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    writeFile(invocation.output, buildReport(open.store(), invocation.range));
}

} // namespace cpt::cli
