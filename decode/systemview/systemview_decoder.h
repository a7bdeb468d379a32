#pragma once

#include "decode/common/format.h"

/// SEGGER SystemView recordings: a .SVDat file, or the raw stream.
namespace cpt::systemview {

bool isRecording(const Input &input, const Progress &progress);
void decodeRecording(const Input &input, DecodeContext &context);

} // namespace cpt::systemview
