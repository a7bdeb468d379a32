#pragma once

#include "model/core/progress.h"
#include "model/platform/files.h"

#include <string>
#include <vector>

namespace cpt {

/// Appends a checksum to a blob, since a flipped bit in packed rows would pass for a measurement.
void appendChecksum(std::vector<std::uint8_t> &blob);

/// Returns the bytes before a blob's checksum, or no bytes if the checksum is wrong.
Bytes checkedContents(Bytes blob);

constexpr std::size_t kDigestLetters = 32;

/// Returns the XXH3-128 of the first `bytes` of `file` in hexadecimal, as `xxh128sum` prints it.
std::string digestOf(const File &file, std::uint64_t bytes, const Cancellation &cancellation);

} // namespace cpt
