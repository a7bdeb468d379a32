#include "decode/coresight/deframer.h"

namespace cpt::coresight {

void Deframer::split(Bytes frames, std::uint64_t offset)
{
    for (SourceBytes &source : m_sources) {
        source.bytes.clear();
        source.offsets.clear();
        source.base = offset;
    }
    const auto put = [&](std::uint8_t id, std::size_t at, unsigned byte) {
        m_sources[id].bytes.push_back(static_cast<std::uint8_t>(byte));
        m_sources[id].offsets.push_back(static_cast<std::uint32_t>(at));
    };

    // An even byte is a new id if its low bit is set, and otherwise data that has its low bit in
    // the frame's last byte. For an id, that bit says that the next byte is still the old id's.
    for (std::size_t start = 0; start + kFrameBytes <= frames.size(); start += kFrameBytes) {
        const std::size_t last = start + kFrameBytes - 1;
        unsigned flags = frames[last];
        for (std::size_t at = start; at < last; at += 2, flags >>= 1U) {
            const std::uint8_t before = m_id;
            if (frames[at] & 1U)
                m_id = frames[at] >> 1U;
            else
                put(m_id, at, frames[at] | (flags & 1U));
            if (at + 1 < last)
                put((flags & 1U) ? before : m_id, at + 1, frames[at + 1]);
        }
    }
}

} // namespace cpt::coresight
