#pragma once

#include "model/core/files.h"

#include <array>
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

/// Separates the sources that a CoreSight formatter has interleaved in 16-byte frames.
///
/// OpenCSD's C API gives a source's bytes only to its own decoders, and at most 15 at a time.
class Deframer {
public:
    static constexpr std::size_t kFrameBytes = 16;
    static constexpr std::uint8_t kFirstId = 0x01;
    static constexpr std::uint8_t kLastId = 0x6F;

    /// Takes whole frames that start at `offset` in the input, replacing what source() holds.
    void split(Bytes frames, std::uint64_t offset);

    const SourceBytes &source(std::uint8_t traceId) const { return m_sources[traceId]; }

private:
    std::array<SourceBytes, 0x80> m_sources;
    std::uint8_t m_id = 0; ///< 0 is padding, and serves until the first id is seen
};

} // namespace cpt::coresight
