#pragma once

#include "app/config/edits.h"
#include "decode/common/options.h"
#include "model/analysis/settings/settings.h"

namespace cpt {

constexpr std::string_view kConfigName = "counterpoint.toml";

/// The time_unit of a user who knows that the clock's rate is missing.
constexpr std::string_view kTicksUnit = "ticks";

/// What a counterpoint.toml says. docs/reference/config.md lists the keys.
struct Config {
    Path path; ///< where it is, or would be saved; empty if a capture has no place for one
    DecodeOptions decode;
    Settings settings;
    bool acceptsTicks = false; ///< so the window does not ask for the clock's rate
    Path callisto;             ///< ResolvedRequest adds what it says to `settings`
    std::string text;          ///< that all this was read from
};

/// Throws Failure if the file cannot be read or is wrong.
Config readConfig(const Path &file);

/// The same for `text`, as if it were in `file`.
Config parseConfig(std::string text, const Path &file);

/// What `config` would say after `edits`. No file is touched.
Config withEdits(const Config &config, const config::Edits &edits);

/// The config beside `capture`, or else the one inside it if that is a folder. With none, the
/// defaults.
Config configFor(const Path &capture);

/// The config that any of `captures` has. Throws Failure if two differ.
Config configForAll(const std::vector<Path> &captures);

/// `options` with each one that `flags` gives put in its place.
DecodeOptions overridden(DecodeOptions options, const DecodeOptions &flags);

/// As --trace-id takes it.
std::string spellingOf(const TraceIdOption &option);

std::optional<std::uint64_t> clockHzOf(const DecodeOptions &options);

/// The index of the last of `channels` that gives just the same address as `channel`.
std::optional<std::size_t> lastWithAddress(const std::vector<ChannelOption> &channels,
                                           const ChannelOption &channel);

} // namespace cpt
