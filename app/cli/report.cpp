#include "app/report/report.h"

#include "app/cli/terminal.h"
#include "app/session/paths.h"

namespace cpt::cli {

void runReport(const Invocation &invocation)
{
    std::optional<Run> baseline;
    if (!invocation.baseline.empty())
        baseline = measureRun(invocation, invocation.baseline);
    OpenStore open(invocation);
    printProblems(open.capture());
    writeFile(invocation.output, buildReport(open.store(), invocation.range, baseline));
}

} // namespace cpt::cli
