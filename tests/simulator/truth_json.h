#pragma once

#include "tests/simulator/truth.h"

#include <filesystem>

namespace cpt::sim {

/// Writes the totals, but no slices. Throws std::runtime_error if it cannot.
void writeTruthJson(const std::filesystem::path &path, const Truth &truth);

} // namespace cpt::sim
