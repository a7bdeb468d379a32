#pragma once

#include "decode/common/format.h"

namespace cpt::ctf {

/// A folder with traces in or below it, a trace's metadata, or one of its streams. Streams without
/// packets have no sign of their own, so any binary file beside such metadata counts.
bool isCtf(const Input &input, const Progress &progress);

void decodeCtf(const Input &input, DecodeContext &context);

/// The files that are read when `path` is the input. Empty if it is no CTF.
std::vector<Path> filesOf(const Path &path);

} // namespace cpt::ctf
