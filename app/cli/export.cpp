#include "app/export/export.h"

#include "app/cli/terminal.h"

namespace cpt::cli {

void runExport(const Invocation &invocation)
{
    OpenStore open(invocation);
    printProblems(open.capture());
    exportCapture(open.store(), invocation.range, invocation.output,
                  invocation.exportsJobs ? CsvRows::Jobs : CsvRows::Slices,
                  TerminalProgress(TerminalProgress::Work::Export));
}

} // namespace cpt::cli
