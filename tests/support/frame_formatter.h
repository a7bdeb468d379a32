#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cpt::sim {

/// Models a CoreSight formatter as in an ETF, which interleaves trace sources in 16-byte frames
/// with no sync packets. It names the source again every few frames, so a buffer that is cut at a
/// frame's edge soon decodes.
class FrameFormatter {
public:
    static constexpr std::size_t frameBytes = 16;

    /// Throws std::invalid_argument unless `traceId` is from 0x01 to 0x6F.
    void write(std::uint8_t traceId, std::span<const std::uint8_t> bytes);

    /// Returns the frames since the last call. The last frame is filled up from the null source.
    [[nodiscard]] std::vector<std::uint8_t> takeFrames();

private:
    void selectSource(std::uint8_t traceId);
    void put(std::uint8_t byte);
    void advance();

    std::vector<std::uint8_t> m_frames;
    std::array<std::uint8_t, frameBytes - 1> m_slots{};
    /// Each even slot has a flag: its data's lowest bit, or whether its id applies one byte late.
    std::array<bool, frameBytes / 2> m_flags{};
    std::size_t m_next = 0;
    std::uint8_t m_source = 0;
    unsigned m_framesSinceId = 0;
};

/// Returns the frames of a single source.
std::vector<std::uint8_t> formatFrames(std::uint8_t traceId, std::span<const std::uint8_t> bytes);

/// Returns whole `frames` as a TPIU sends them: a sync before every fourth, and some half-syncs.
std::vector<std::uint8_t> sendThroughPort(std::span<const std::uint8_t> frames);

} // namespace cpt::sim
