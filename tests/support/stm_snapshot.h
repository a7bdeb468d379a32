#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace cpt::sim {

/// Writes a CoreSight snapshot of one STM and the buffer that holds its `frames`, creating `folder`
/// if need be. Returns the buffer's file. Throws std::runtime_error if it cannot write.
std::filesystem::path writeStmSnapshot(const std::filesystem::path &folder, std::uint8_t traceId,
                                       std::span<const std::uint8_t> frames);

} // namespace cpt::sim
