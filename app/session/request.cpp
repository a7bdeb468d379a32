#include "app/session/request.h"

#include "app/config/callisto.h"
#include "decode/ctf/ctf_decoder.h"

namespace cpt {
namespace {

Config configOf(const OpenRequest &request)
{
    const Config saved = request.configFile.empty() ? configFor(request.inputs.front())
                                                    : readConfig(request.configFile);
    return request.unsaved.empty() ? saved : withEdits(saved, request.unsaved);
}

} // namespace

ResolvedRequest::ResolvedRequest(const OpenRequest &request)
    : config(configOf(request)),
      import{request.inputs,
             request.answers ? request.answers->options : overridden(config.decode, request.flags)}
{
    // The import dialog does not ask for these.
    import.options.idleTasks = config.decode.idleTasks;
    import.options.offsets = overridden(config.decode, request.flags).offsets;
    config.settings.net = request.settings.net.value_or(config.settings.net);
    const Path &callisto =
        request.settings.callisto.empty() ? config.callisto : request.settings.callisto;
    if (!callisto.empty())
        config.settings = withCallisto(std::move(config.settings), callisto);
    m_callisto = callisto;
}

std::vector<Path> ResolvedRequest::sources() const
{
    std::vector<Path> files = import.inputs;
    for (const Path &input : import.inputs)
        std::ranges::copy(ctf::filesOf(input), std::back_inserter(files));
    for (const DecodeOptions *options : {&import.options, &config.decode})
        files.insert(files.end(), options->symbolFiles.begin(), options->symbolFiles.end());
    for (const Path &file : {config.path, config.callisto, m_callisto}) {
        if (!file.empty())
            files.push_back(file);
    }
    return files;
}

} // namespace cpt
