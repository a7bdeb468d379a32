#pragma once

#include "model/platform/files.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <vector>

namespace cpt::coresight {

/// Holds some of one source's bytes, and where each lay in the input.
struct SourceBytes {
    std::vector<std::uint8_t> bytes;
    std::vector<std::uint32_t> offsets; ///< Relative to `base`.
    std::uint64_t base = 0;

    /// The offsets of the source's previous bytes, latest first. No packet reaches further back.
    std::array<std::uint64_t, 32> earlier{};

    /// Returns a byte's offset in the input. A negative `index` refers to an earlier piece.
    std::uint64_t offsetOf(std::ptrdiff_t index) const
    {
        if (index < 0)
            return earlier[static_cast<std::size_t>(std::min(-index, std::ssize(earlier)) - 1)];
        const auto at = static_cast<std::size_t>(index);
        return base + (offsets.empty() ? at : offsets[std::min(at, offsets.size() - 1)]);
    }
};

enum class Framing : std::uint8_t {
    None,   ///< One source's own bytes, which appear as id 0.
    Memory, ///< Whole frames from the first byte on, as an ETF, ETB or ETR stores them.
    Port    ///< Frames between syncs, as a TPIU sends them.
};

/// Separates the sources that a CoreSight formatter has interleaved in 16-byte frames.
///
/// OpenCSD's C API gives a source's bytes only to its own decoders, and at most 15 at a time.
class Deframer {
public:
    static constexpr std::size_t kFrameBytes = 16;
    static constexpr std::uint8_t kFirstId = 0x01;
    static constexpr std::uint8_t kLastId = 0x6F;

    /// `offset` is that of the first byte in the input.
    explicit Deframer(Framing framing, std::uint64_t offset = 0)
        : m_framing(framing), m_offset(offset)
    {
    }

    /// Takes the input's next bytes, replacing what source() holds.
    void split(Bytes bytes) { split(bytes, false); }

    /// Acts as split(), but stops where a port's sync comes in the middle of a frame, which shows
    /// that bytes were lost. Returns how many bytes it took, if it stopped there.
    std::optional<std::size_t> splitUpToBreak(Bytes bytes) { return split(bytes, true); }

    /// Returns how many bytes have been taken.
    std::uint64_t offset() const { return m_offset; }
    bool isInsideFrame() const { return m_filled > 0; }

    const SourceBytes &source(std::uint8_t traceId) const
    {
        assert(traceId < m_sources.size());
        return m_sources[traceId];
    }

private:
    std::optional<std::size_t> split(Bytes bytes, bool stopAtBreak);
    void splitFrame(const std::uint8_t *frame, std::size_t frameEnd);
    void splitMemory(Bytes bytes);
    std::optional<std::size_t> splitPort(Bytes bytes, bool stopAtBreak);

    Framing m_framing;
    std::uint64_t m_offset;
    std::array<std::uint8_t, kFrameBytes> m_frame{};
    std::size_t m_filled = 0;
    std::uint32_t m_lastFour = 0;
    bool m_synchronised = false;

    std::array<SourceBytes, 0x80> m_sources;
    std::uint8_t m_id = 0; ///< Id 0 is padding, and applies until the first id is seen.
};

} // namespace cpt::coresight
