#pragma once

#include "model/core/files.h"

#include <vector>

namespace cpt {

/// Ends each blob of a store, since a flipped bit in packed rows would pass for a measurement.
void appendChecksum(std::vector<std::uint8_t> &blob);

/// What comes before a blob's checksum; empty if that is wrong.
Bytes checkedContents(Bytes blob);

} // namespace cpt
