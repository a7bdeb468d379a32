#pragma once

#include "app/record/recorder.h"

#include <CLI/CLI.hpp>

// `counterpoint record` and counterpoint-record take the same command line.
namespace cpt::record {

/// Adds the flags to `app`, whose parsing then fills `request`.
void addFlags(CLI::App &app, Request &request);

/// Finishes a request that was parsed from `words`. Throws CLI::ValidationError if the flags do
/// not fit together.
void completeRequest(Request &request, std::vector<std::string> words);

} // namespace cpt::record
