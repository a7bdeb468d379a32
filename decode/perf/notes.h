#pragma once

#include "model/core/problems.h"

#include <array>

// This file defines the comment lines that `counterpoint record` adds to the text of perf script.
namespace cpt::perf {

/// The first line, up to the version.
constexpr std::string_view kSignature = "# counterpoint record ";
constexpr std::string_view kVersion = "2";
constexpr std::array<std::string_view, 2> kKnownVersions{"1", "2"};

/// Without this note, or with another word after it, only one program was recorded.
constexpr std::string_view kScopeNote = "# scope: ";
constexpr std::string_view kSystemScope = "system";

/// The event of a probe follows, and after a tab the name of its function.
constexpr std::string_view kFunctionNote = "# function: ";

/// Each counter has such a note, so that a counter that stays at zero is known too.
constexpr std::string_view kCounterNote = "# counter: ";
constexpr std::string_view kEndNote = "# end";

/// Has a module's name as frames give it, a tab, and its Build. The addresses in its frames are
/// those that it was linked for.
constexpr std::string_view kModuleNote = "# module: ";

/// This note says how the command ended: one of the next words, and any status or signal.
constexpr std::string_view kEndingNote = "# command: ";
constexpr std::string_view kExited = "exited";
constexpr std::string_view kKilled = "killed";
constexpr std::string_view kStopped = "stopped";       ///< At the user's wish.
constexpr std::string_view kUnknownEnding = "unknown"; ///< It was not the recorder's child.
constexpr std::string_view kRunning = "running";       ///< Only the recording ended.

/// The event whose line starts a reading of the counters.
constexpr std::string_view kOwnLeader = "cs";

/// Returns "# problem: Kind", followed by each argument after a tab.
std::string problemNote(const Problem &problem);

/// Returns nothing unless `line` reports something that a recording can lack.
std::optional<Problem> parseProblemNote(std::string_view line, const std::string &inputName);

/// Returns nothing unless the command is known to have failed.
std::optional<Problem> parseEndingNote(std::string_view line);

} // namespace cpt::perf
