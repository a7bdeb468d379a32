#pragma once

#include "decode/common/format.h"

/// The text that tracefs, "trace-cmd report" and Android's atrace write.
namespace cpt::ftrace {

bool isFtrace(const Input &input, const Progress &progress);
void decodeFtrace(const Input &input, DecodeContext &context);

} // namespace cpt::ftrace
