#pragma once

#include "model/core/files.h"

#include <array>
#include <optional>
#include <vector>

namespace cpt::coresight {

/// Some of one source's bytes, and where each lay in the input.
struct SourceBytes {
    std::vector<std::uint8_t> bytes;
    std::vector<std::uint32_t> offsets; ///< from `base`
    std::uint64_t base = 0;

    std::uint64_t offsetOf(std::size_t index) const
    {
        return base + (offsets.empty() ? index : offsets[std::min(index, offsets.size() - 1)]);
    }
};

enum class Framing : std::uint8_t {
    None,   ///< one source's own bytes, which appear as id 0
    Memory, ///< whole frames from the first byte on, as an ETF, ETB or ETR stores them
    Port    ///< frames between syncs, as a TPIU sends them
};

/// Separates the sources that a CoreSight formatter has interleaved in 16-byte frames.
///
/// OpenCSD's C API gives a source's bytes only to its own decoders, and at most 15 at a time.
class Deframer {
public:
    static constexpr std::size_t kFrameBytes = 16;
    static constexpr std::uint8_t kFirstId = 0x01;
    static constexpr std::uint8_t kLastId = 0x6F;

    explicit Deframer(Framing framing) : m_framing(framing) {}

    /// Takes the bytes at `offset` in the input, replacing what source() holds. In memory framing
    /// they must be whole frames.
    void split(Bytes bytes, std::uint64_t offset);

    /// As split(), but stops where a port's sync comes in the middle of a frame, which shows that
    /// bytes were lost. Returns how many bytes it took, if it stopped so.
    std::optional<std::size_t> splitUpToBreak(Bytes bytes, std::uint64_t offset);

    const SourceBytes &source(std::uint8_t traceId) const { return m_sources[traceId]; }

private:
    void splitFrame(const std::uint8_t *frame, std::size_t at);
    void start(std::uint64_t offset);
    std::optional<std::size_t> splitPort(Bytes bytes, bool stopAtBreak);

    Framing m_framing;
    std::array<std::uint8_t, kFrameBytes> m_frame{};
    std::size_t m_filled = 0;
    std::uint32_t m_lastFour = 0;
    bool m_synchronised = false;

    std::array<SourceBytes, 0x80> m_sources;
    std::uint8_t m_id = 0; ///< 0 is padding, and serves until the first id is seen
};

} // namespace cpt::coresight
