#include "decode/coresight/deframer.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace cpt::coresight {

std::optional<std::size_t> Deframer::split(Bytes bytes, bool stopAtBreak)
{
    assert(bytes.size() < UINT32_MAX - kFrameBytes);
    for (SourceBytes &source : m_sources) {
        const std::ptrdiff_t count = std::ssize(source.bytes);
        for (std::ptrdiff_t back = std::ssize(source.earlier); count > 0 && back > 0; --back)
            source.earlier[static_cast<std::size_t>(back - 1)] = source.offsetOf(count - back);
        source.bytes.clear();
        source.offsets.clear();
        // A frame that ends in these bytes may have begun before them.
        source.base = m_offset - (m_framing == Framing::None ? 0 : kFrameBytes);
    }

    std::optional<std::size_t> taken;
    if (m_framing == Framing::None)
        m_sources.front().bytes.assign(bytes.begin(), bytes.end());
    else if (m_framing == Framing::Memory)
        splitMemory(bytes);
    else
        taken = splitPort(bytes, stopAtBreak);
    m_offset += taken.value_or(bytes.size());
    return taken;
}

void Deframer::splitMemory(Bytes bytes)
{
    for (std::size_t at = 0; at < bytes.size();) {
        if (m_filled == 0 && bytes.size() - at >= kFrameBytes) {
            splitFrame(&bytes[at], at + kFrameBytes);
            at += kFrameBytes;
            continue;
        }
        m_frame[m_filled] = bytes[at++];
        m_filled = (m_filled + 1) % kFrameBytes;
        if (m_filled == 0)
            splitFrame(m_frame.data(), at);
    }
}

/// An even byte is a new id if its low bit is set, and otherwise data that has its low bit in the
/// frame's last byte. For an id, that bit says that the next byte is still the old id's.
void Deframer::splitFrame(const std::uint8_t *frame, std::size_t frameEnd)
{
    constexpr std::size_t last = kFrameBytes - 1;
    std::array<std::uint8_t, kFrameBytes> bytes{};
    std::array<std::uint32_t, kFrameBytes> offsets{};
    std::copy_n(frame, kFrameBytes, bytes.begin());
    std::iota(offsets.begin(), offsets.end(), static_cast<std::uint32_t>(frameEnd));

    std::size_t from = 0;
    const auto putUpTo = [&](std::size_t end) {
        SourceBytes &source = m_sources[m_id];
        source.bytes.insert(source.bytes.end(), &bytes[from], &bytes[end]);
        source.offsets.insert(source.offsets.end(), &offsets[from], &offsets[end]);
        from = end;
    };
    unsigned flags = frame[last];
    for (std::size_t index = 0; index < last; index += 2, flags >>= 1U) {
        if (!(frame[index] & 1U)) {
            bytes[index] |= flags & 1U;
            continue;
        }
        putUpTo(index);
        ++from;
        if ((flags & 1U) && from < last)
            putUpTo(from + 1);
        m_id = frame[index] >> 1U;
    }
    putUpTo(last);
}

/// No frame has FF at an even place, so FF FF FF 7F can mark a frame's start, and FF 7F can pad.
std::optional<std::size_t> Deframer::splitPort(Bytes bytes, bool stopAtBreak)
{
    constexpr std::uint32_t fullSync = 0xFFFFFF7F;
    constexpr std::uint32_t halfSync = 0xFF7F;
    constexpr std::size_t filledByASync = 3;

    for (std::size_t at = 0; at < bytes.size(); ++at) {
        m_lastFour = m_lastFour << 8U | bytes[at];
        if (m_lastFour == fullSync) {
            const bool broken = m_synchronised && m_filled != filledByASync;
            m_id = broken ? 0 : m_id;
            m_synchronised = true;
            m_filled = 0;
            if (broken && stopAtBreak)
                return at + 1;
        } else if (m_synchronised) {
            m_frame[m_filled++] = bytes[at];
            m_filled -= m_filled % 2 == 0 && (m_lastFour & 0xFFFFU) == halfSync ? 2 : 0;
        }
        if (m_filled == kFrameBytes) {
            splitFrame(m_frame.data(), at + 1);
            m_filled = 0;
        }
    }
    return std::nullopt;
}

} // namespace cpt::coresight
