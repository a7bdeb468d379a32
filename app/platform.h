#pragma once

#include "model/core/files.h"

// What neither C++ nor Qt can say in the same way on every system.
namespace cpt::platform {

/// Sets errno if not. Qt cannot ask about a path that is not UTF-8.
bool mayWriteTo(const Path &path);

bool errorsGoToTerminal();

} // namespace cpt::platform
