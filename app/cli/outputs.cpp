#include "app/cli/outputs.h"

#include "app/session/output_guard.h"
#include "model/platform/destination.h"

namespace cpt::cli {
namespace {

constexpr std::string_view kJunitFlag = "--junit";

void discard(const Path &file)
{
    std::error_code ignored;
    if (!isEarlierOutput(file, OutputKind::Junit) && std::filesystem::file_size(file, ignored) != 0)
        return;
    if (const Destination destination(file); !destination.isStream)
        std::filesystem::remove(destination.file, ignored);
}

} // namespace

void prepareOutput(const Invocation &invocation)
{
    // The files that a config names are guarded later, once the config has been read.
    const OpenRequest &request = invocation.request;
    std::vector<Path> inputs = request.inputs;
    inputs.insert(inputs.end(), request.flags.symbolFiles.begin(), request.flags.symbolFiles.end());
    inputs.insert(inputs.end(),
                  {invocation.baseline, request.configFile, request.settings.callisto});
    OutputKind kind = invocation.writesJunit ? OutputKind::Junit : OutputKind::ByExtension;
    if (!invocation.recording.output.empty()) {
        kind = OutputKind::Recording;
        inputs.assign(invocation.recording.command.begin(), invocation.recording.command.end());
        inputs.emplace_back("-");
        std::erase_if(inputs, [](const Path &word) {
            std::error_code ignored;
            return std::filesystem::is_directory(word, ignored);
        });
    }
    guardOutput(inputs, invocation.output, kind);
    // A killed run could not discard the earlier file later. Emptying it keeps its permissions.
    if (kind == OutputKind::Junit && isEarlierOutput(invocation.output, kind))
        writeFile(invocation.output, {});
}

void discardJunit(std::span<const char *const> words)
{
    // What follows "record" is another program's command line.
    if (words.size() > 1 && std::string_view(words[1]) == "record")
        return;
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (word == kJunitFlag && at + 1 < words.size())
            discard(words[at + 1]);
        else if (word.starts_with(std::string(kJunitFlag) + '='))
            discard(word.substr(kJunitFlag.size() + 1));
    }
}

} // namespace cpt::cli
