#pragma once

#include "decode/coresight/stm_decoder.h"

#include <set>

// The contents of an ETF, ETB or ETR.
namespace cpt::coresight {

/// Feeds the STM sources in a framed buffer to `stm`: those with `traceIds`, or if that is empty
/// all that hold STPv2.
void readFramedBuffer(const File &file, const std::string &name,
                      const std::set<std::uint8_t> &traceIds, StmDecoder &stm,
                      DecodeContext &context);

/// Feeds one source's own bytes to `stm`.
void readUnframedBuffer(const File &file, const std::string &name, StmDecoder &stm,
                        DecodeContext &context);

/// A bare dump, with nothing to describe it.
bool isTraceBuffer(const Input &input, const Progress &progress);
void decodeTraceBuffer(const Input &input, DecodeContext &context);

} // namespace cpt::coresight
