#pragma once

#include "decode/common/format.h"

// Best Trace Format, in the dialects that docs/formats/README.md lists.
namespace cpt::btf {

bool isBtf(const Input &input, const Progress &progress);
void decodeBtf(const Input &input, DecodeContext &context);

} // namespace cpt::btf
