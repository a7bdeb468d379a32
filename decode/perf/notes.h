#pragma once

#include "model/core/problems.h"

// This file defines the comment lines that `counterpoint record` adds to the text of perf script.
namespace cpt::perf {

/// The first line, up to the version.
constexpr std::string_view kSignature = "# counterpoint record ";
constexpr std::string_view kVersion = "1";

/// Each counter has such a note, so that a counter that stays at zero is known too.
constexpr std::string_view kCounterNote = "# counter: ";
constexpr std::string_view kEndNote = "# end";

/// Has a module's name as frames give it, a tab, and its Build. The addresses in its frames are
/// those that it was linked for.
constexpr std::string_view kModuleNote = "# module: ";

/// This note says how the command ended: one of the next three words, then a status or signal.
constexpr std::string_view kEndingNote = "# command: ";
constexpr std::string_view kExited = "exited";
constexpr std::string_view kKilled = "killed";
constexpr std::string_view kStopped = "stopped"; ///< At the user's wish.

/// The event whose line starts a reading of the counters.
constexpr std::string_view kOwnLeader = "cs";

/// Returns "# problem: Kind", followed by each argument after a tab.
std::string problemNote(const Problem &problem);

/// Returns nothing unless `line` reports something that a recording can lack.
std::optional<Problem> parseProblemNote(std::string_view line, const std::string &inputName);

/// Returns nothing if the command ended well, or was stopped.
std::optional<Problem> parseEndingNote(std::string_view line);

} // namespace cpt::perf
