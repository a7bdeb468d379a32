#include "app/record/program/run.h"

#include "app/record/summary_words.h"
#include "decode/perf/notes.h"
#include "model/core/error_codes.h"
#include "model/text/wording.h"

#include <csignal>

namespace cpt::record {
namespace {

extern "C" void onEarlyOrLateSignal(int signal)
{
    if (signal == SIGINT)
        std::signal(signal, SIG_DFL);
}

/// Lets the file be finished if a signal comes once the watching is over. A second Ctrl+C ends the
/// program at once. The command inherits none of this, since no signal becomes ignored.
void outlastSignals()
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, onEarlyOrLateSignal) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
}

/// With no decoders to tell a capture from other files, only an earlier recording is replaced.
void refuseToReplaceOtherFiles(const Path &output)
{
    const std::string head = headOf(output, perf::kSignature.size());
    if (!head.empty() && head != perf::kSignature)
        throw Failure(ErrorCode::OutputIsPrecious, {output.string()});
}

void printNotice(const std::string &line)
{
    static_cast<void>(std::fprintf(stderr, "%s\n", line.c_str()));
}

} // namespace

void run(const Request &request)
{
    refuseToReplaceOtherFiles(request.output);
    outlastSignals();
    for (const std::string &line : summaryLines(request, recordCommand(request), Place::Target))
        printNotice(line);
}

void printCurrentException()
{
    printNotice("counterpoint-record: " + text::describeCurrentExceptionInUtf8());
}

} // namespace cpt::record
