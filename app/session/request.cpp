#include "app/session/request.h"

namespace cpt {

ResolvedRequest::ResolvedRequest(const OpenRequest &request)
    : config(request.configFile.empty() ? configFor(request.inputs.front())
                                        : readConfig(request.configFile)),
      import{request.inputs,
             request.answers ? request.answers->options : overridden(config.decode, request.flags)}
{
}

std::vector<Path> ResolvedRequest::sources() const
{
    std::vector<Path> files = import.inputs;
    for (const DecodeOptions *options : {&import.options, &config.decode})
        files.insert(files.end(), options->symbolFiles.begin(), options->symbolFiles.end());
    if (!config.path.empty())
        files.push_back(config.path);
    return files;
}

} // namespace cpt
