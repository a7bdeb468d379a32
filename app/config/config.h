#pragma once

#include "app/config/edits.h"
#include "decode/common/options.h"
#include "model/analysis/settings/settings.h"

namespace cpt {

constexpr std::string_view kConfigName = "counterpoint.toml";

/// A user sets time_unit to this value to accept that the clock's rate is unknown.
constexpr std::string_view kTicksUnit = "ticks";

/// Holds the contents of a counterpoint.toml. docs/reference/config.md lists the keys.
struct Config {
    Path path; ///< Where the file is or would be saved. Empty if the capture has no place for it.
    DecodeOptions decode;
    Settings settings;
    bool acceptsTicks = false; ///< The window does not ask for the clock's rate.
    Path callisto;             ///< ResolvedRequest adds this file's contents to `settings`.
    std::string text;          ///< The text that was parsed.
};

/// Throws Failure if the file cannot be read or is wrong.
Config readConfig(const Path &file);

/// Parses `text` as if it were in `file`. Throws Failure if it is invalid.
Config parseConfig(std::string text, const Path &file);

/// Returns what `config` would be after `edits`. No file is touched.
Config withEdits(const Config &config, const config::Edits &edits);

/// Returns the config beside `capture`, or else the one inside it if the capture is a folder.
/// Returns the defaults if there is neither.
Config configFor(const Path &capture);

/// Returns the config that any of `captures` has. Throws Failure if two configs differ.
Config configForAll(const std::vector<Path> &captures);

/// Returns `options`, overridden by each option that `flags` sets.
DecodeOptions overridden(DecodeOptions options, const DecodeOptions &flags);

/// Returns `option` as --trace-id takes it.
std::string spellingOf(const TraceIdOption &option);

std::optional<std::uint64_t> clockHzOf(const DecodeOptions &options);

/// Returns the index of the last of `channels` that has exactly the same address as `channel`.
std::optional<std::size_t> lastWithAddress(const std::vector<ChannelOption> &channels,
                                           const ChannelOption &channel);

} // namespace cpt
