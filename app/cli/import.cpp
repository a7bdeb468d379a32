#include "app/cli/terminal.h"
#include "app/session/paths.h"
#include "model/core/faults.h"
#include "widgets/text/messages.h"

namespace cpt::cli {
namespace {

void copyStore(const Path &from, const Path &to)
{
    const Store checked(from);
    const TemporaryPath copy(to.parent_path());
    std::error_code error;
    if (!std::filesystem::copy_file(from, copy.path(), error))
        throw Failure(Fault::CannotWrite, {to.string(), error.message()});
    copy.keepAs(to);
}

} // namespace

void runImport(const Invocation &invocation)
{
    const ResolvedRequest request(invocation.request);
    const std::vector<Path> &inputs = request.import.inputs;
    refuseToOverwrite(request.sources(), invocation.output);
    if (inputs.size() == 1 && Store::isStore(inputs.front()))
        copyStore(inputs.front(), invocation.output);
    else
        importCapture(request.import, invocation.output, TerminalProgress(), text::describeInUtf8);
    printProblems(applySettings(Store(invocation.output).capture(),
                                {.problems = request.config.settings.problems}));
}

} // namespace cpt::cli
