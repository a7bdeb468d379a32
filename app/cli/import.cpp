#include "app/cli/terminal.h"
#include "app/session/output_guard.h"
#include "model/platform/destination.h"
#include "model/text/messages.h"

namespace cpt::cli {
namespace {

void copyStore(const Path &from, const Path &to)
{
    const ConfiguredStore checked(from);
    std::error_code error;
    if (!std::filesystem::copy_file(from, to, error))
        throw cannotWrite(to, error);
}

} // namespace

void runImport(const Invocation &invocation)
{
    const ResolvedRequest request(invocation.request);
    const std::vector<Path> &inputs = request.import.inputs;
    refuseToOverwrite(request.sources(), invocation.output);
    writeOutput(invocation.output, [&](const Path &temporary) {
        if (inputs.size() == 1 && StoreReader::isStore(inputs.front()))
            copyStore(inputs.front(), temporary);
        else
            importCapture(request.import, temporary, TerminalProgress(), text::describeInUtf8);
        printProblems(applySettings(ConfiguredStore(temporary).capture(),
                                    {.problems = request.config.settings.problems}));
    });
}

} // namespace cpt::cli
