#pragma once

#include "decode/common/format.h"

// An Arm debug snapshot: a folder of trace buffers and the .ini files that describe them. The
// input may be the folder or its snapshot.ini.
namespace cpt::coresight {

bool isSnapshot(const Input &input, const Progress &progress);
void decodeSnapshot(const Input &input, DecodeContext &context);

} // namespace cpt::coresight
