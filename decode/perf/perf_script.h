#pragma once

#include "decode/common/format.h"

// The text that `perf script` prints, and that `counterpoint record` writes.
namespace cpt::perf {

bool isPerfScript(const Input &input, const Progress &progress);
void decodePerfScript(const Input &input, DecodeContext &context);

} // namespace cpt::perf
