#pragma once

#include "app/config/config.h"
#include "app/import/importer.h"

namespace cpt {

/// What the user has said in the import dialog.
struct ImportAnswers {
    DecodeOptions options; ///< in place of both the flags and the config's
    bool acceptsTicks = false;
    bool remember = false; ///< in the config
};

/// What the command line says of analysis. It overrides the config.
struct SettingFlags {
    Path callisto;
    std::optional<bool> net;
    bool allowsGaps = false;
};

/// What the user asks to open.
struct OpenRequest {
    std::vector<Path> inputs;
    DecodeOptions flags; ///< these override the config
    Path configFile;     ///< empty for the inputs' own
    std::optional<ImportAnswers> answers;
    SettingFlags settings;
    config::Edits unsaved; ///< made in the window, on top of the config

    /// Opens one input alone, as a side of a comparison, without the flags that name another.
    OpenRequest forSide(const Path &side) const;
};

/// A request with its config read.
struct ResolvedRequest {
    /// Throws Failure if the config is wrong.
    explicit ResolvedRequest(const OpenRequest &request);

    /// The inputs, the config and the files that it names. No output may overwrite them.
    std::vector<Path> sources() const;

    const Path &callisto() const { return m_callisto; }

    Config config;
    ImportRequest import;

private:
    Path m_callisto; ///< the one that was read
};

} // namespace cpt
