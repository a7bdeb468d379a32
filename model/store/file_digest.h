#pragma once

#include "model/core/files.h"
#include "model/core/progress.h"

#include <string>

namespace cpt {

constexpr std::size_t kDigestLetters = 32;

/// The XXH3-128 of the first `bytes` of `file` in hexadecimal, as `xxh128sum` prints it.
std::string digestOf(const File &file, std::uint64_t bytes, const Cancellation &cancellation);

} // namespace cpt
