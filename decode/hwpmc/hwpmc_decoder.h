#pragma once

#include "decode/common/format.h"

/// The logs of FreeBSD's hwpmc driver, as `pmcstat -O` writes them.
namespace cpt::hwpmc {

bool isLog(const Input &input, const Progress &progress);
void decodeLog(const Input &input, DecodeContext &context);

} // namespace cpt::hwpmc
