#pragma once

#include "app/cli/invocation.h"

#include <variant>

namespace cpt::cli {

/// Returns an exit status if it has printed help, the version or a usage error.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, const char *const *argv);

} // namespace cpt::cli
