#pragma once

#include "app/cli/invocation.h"

#include <variant>

namespace cpt::cli {

/// An exit status means that help, the version or a usage error has been printed.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char *const *argv);

} // namespace cpt::cli
