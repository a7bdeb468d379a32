#pragma once

#include "model/core/problems.h"

// The comment lines that `counterpoint record` adds to the text of perf script.
namespace cpt::perf {

/// The first line, up to the version.
constexpr std::string_view kSignature = "# counterpoint record ";
constexpr std::string_view kVersion = "1";

/// One for each counter, so that one which stays at zero is known too.
constexpr std::string_view kCounterNote = "# counter: ";
constexpr std::string_view kEndNote = "# end";

/// The event whose line starts a reading of the counters.
constexpr std::string_view kOwnLeader = "cs";

/// "# problem: Kind", and then each argument after a tab.
std::string problemNote(const Problem &problem);

/// Nothing unless `line` tells of something that a recording can lack.
std::optional<Problem> parseProblemNote(std::string_view line, const std::string &inputName);

} // namespace cpt::perf
