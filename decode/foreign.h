#pragma once

#include "decode/common/input.h"

namespace cpt {

/// Throws a Failure that says what to do instead, if `input` is surely in a well-known format that
/// is not read here. A dump of RAM may hold several recorders' buffers, so seek the agent's first.
void refuseIfForeign(const Input &input);

} // namespace cpt
