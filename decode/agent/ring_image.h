#pragma once

#include "decode/common/format.h"

// A dump of the agent's memory, alone or anywhere inside a larger image of RAM.
namespace cpt::agent {

bool holdsRing(const Input &input, const Progress &progress);
void decodeRing(const Input &input, DecodeContext &context);

} // namespace cpt::agent
