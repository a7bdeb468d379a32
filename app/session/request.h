#pragma once

#include "app/config/config.h"
#include "app/import/importer.h"

namespace cpt {

/// Holds the user's answers in the import dialog.
struct ImportAnswers {
    DecodeOptions options; ///< These replace both the flags and the config's options.
    bool acceptsTicks = false;
    bool remember = false; ///< The answers are to be saved in the config.
};

/// Holds the command line's settings for analysis, which override the config.
struct SettingFlags {
    Path callisto;
    std::optional<bool> net;
    bool allowsGaps = false;
};

/// Describes what the user asks to open.
struct OpenRequest {
    std::vector<Path> inputs;
    DecodeOptions flags; ///< These override the config.
    Path configFile;     ///< Empty if the inputs' own config is to be used.
    std::optional<ImportAnswers> answers;
    SettingFlags settings;
    config::Edits unsaved; ///< Edits made in the window, on top of the config.

    /// Returns a request for one side of a comparison, without the flags that name another input.
    OpenRequest forSide(const Path &side) const;
};

/// Holds a request whose config has been read.
struct ResolvedRequest {
    /// Throws Failure if the config is wrong.
    explicit ResolvedRequest(const OpenRequest &request);

    /// Returns the inputs, the config and the files that it names. No output may overwrite them.
    std::vector<Path> sources() const;

    const Path &callisto() const { return m_callisto; }

    Config config;
    ImportRequest import;

private:
    Path m_callisto; ///< The Callisto file that was read.
};

} // namespace cpt
