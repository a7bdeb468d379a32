#pragma once

#include "model/core/files.h"
#include "model/core/progress.h"

#include <string>
#include <vector>

namespace cpt {

/// Ends each blob of a store, since a flipped bit in packed rows would pass for a measurement.
void appendChecksum(std::vector<std::uint8_t> &blob);

/// What comes before a blob's checksum; empty if that is wrong.
Bytes checkedContents(Bytes blob);

constexpr std::size_t kDigestLetters = 32;

/// The XXH3-128 of the first `bytes` of `file` in hexadecimal, as `xxh128sum` prints it.
std::string digestOf(const File &file, std::uint64_t bytes, const Cancellation &cancellation);

} // namespace cpt
