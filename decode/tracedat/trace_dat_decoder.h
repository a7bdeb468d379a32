#pragma once

#include "decode/common/format.h"

/// trace-cmd's binary files, of versions 6 and 7.
namespace cpt::tracedat {

bool isTraceDat(const Input &input, const Progress &progress);
void decodeTraceDat(const Input &input, DecodeContext &context);

} // namespace cpt::tracedat
