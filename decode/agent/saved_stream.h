#pragma once

#include "decode/common/format.h"

// What the agent sent over a UART, RTT or a socket, saved to a file from any byte on: the frames of
// cpt_drain(), or one core's own bytes.
namespace cpt::agent {

bool isStream(const Input &input, const Progress &progress);
void decodeStream(const Input &input, DecodeContext &context);

} // namespace cpt::agent
