#pragma once

#include "app/config/config.h"
#include "app/session/importer.h"

namespace cpt {

/// What the user asks to open.
struct OpenRequest {
    std::vector<Path> inputs;
    DecodeOptions flags; ///< these override the config
    Path configFile;     ///< empty for the first input's own
    /// From the import dialog. They take the place of both the flags and the config's options.
    std::optional<DecodeOptions> answers;
};

/// A request with its config read.
struct ResolvedRequest {
    /// Throws Failure if the config is wrong.
    explicit ResolvedRequest(const OpenRequest &request);

    /// The inputs, the config and the symbol files. No output may overwrite them.
    std::vector<Path> sources() const;

    Config config;
    ImportRequest import;
};

} // namespace cpt
