#include "app/cli/terminal.h"
#include "app/record/recorder.h"
#include "app/session/paths.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::cli {
namespace {

struct Recording {
    Q_DECLARE_TR_FUNCTIONS(Recording)
};

} // namespace

ExitStatus runRecord(const Invocation &invocation)
{
    const record::Summary summary = record::recordCommand(
        {.command = invocation.recording.command,
         .output = invocation.output,
         .events = invocation.recording.events,
         .sampled = invocation.recording.sampled,
         .forcesPtrace = qEnvironmentVariableIntValue("COUNTERPOINT_PTRACE") != 0});

    Capture shortcomings;
    shortcomings.problems = summary.problems;
    printProblems(shortcomings);

    printNotice(Recording::tr("Wrote %1 (threads: %2, slices: %3, samples: %4). Open it with "
                              "\"counterpoint %1\".")
                    .arg(toQString(invocation.output), text::amount(summary.threads),
                         text::amount(summary.slices), text::amount(summary.samples)));
    return Done;
}

} // namespace cpt::cli
