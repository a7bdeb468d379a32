#pragma once

#include "decode/agent/wire.h"

#include <string>

namespace cpt::agent {

/// Returns the line that a LOG record stands for. `arguments` starts at the record's count.
std::string logMessage(FieldReader arguments);

} // namespace cpt::agent
