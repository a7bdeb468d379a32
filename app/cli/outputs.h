#pragma once

#include "app/cli/invocation.h"

#include <span>

// These functions deal with a command's output file before and after the command runs.
namespace cpt::cli {

/// Throws Failure if the output would replace something that the user cannot make again. An
/// earlier JUnit file is emptied.
void prepareOutput(const Invocation &invocation);

/// Removes the JUnit file that the command line names, so that no CI server takes it for the
/// outcome of a run that has none. The command line need not be valid.
void discardJunit(std::span<const char *const> words);

} // namespace cpt::cli
