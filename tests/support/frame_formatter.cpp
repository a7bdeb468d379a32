#include "tests/support/frame_formatter.h"

#include <stdexcept>
#include <utility>

namespace cpt::sim {
namespace {

constexpr std::uint8_t nullSource = 0x00;
constexpr std::uint8_t lastSource = 0x6F;
constexpr unsigned framesBetweenIds = 8;

} // namespace

void FrameFormatter::write(std::uint8_t traceId, std::span<const std::uint8_t> bytes)
{
    if (traceId == nullSource || traceId > lastSource)
        throw std::invalid_argument("A trace id is from 0x01 to 0x6F");

    for (const std::uint8_t byte : bytes) {
        if (traceId != m_source || m_framesSinceId >= framesBetweenIds)
            selectSource(traceId);
        put(byte);
    }
}

std::vector<std::uint8_t> FrameFormatter::takeFrames()
{
    if (m_next != 0)
        selectSource(nullSource);
    while (m_next != 0)
        put(0);
    m_source = nullSource; // The frames that follow may be read without these.
    return std::exchange(m_frames, {});
}

void FrameFormatter::selectSource(std::uint8_t traceId)
{
    // Only an even slot can hold an id. At an odd one, the id trades places with the last byte.
    const std::size_t pair = m_next / 2;
    const bool late = m_next % 2 != 0;
    if (late)
        m_slots[m_next] = m_slots[2 * pair] | static_cast<std::uint8_t>(m_flags[pair]);
    m_slots[2 * pair] = static_cast<std::uint8_t>(traceId << 1 | 1);
    m_flags[pair] = late;

    m_source = traceId;
    m_framesSinceId = 0;
    advance();
}

void FrameFormatter::put(std::uint8_t byte)
{
    if (m_next % 2 == 0) {
        m_slots[m_next] = byte & 0xFE; // A set lowest bit would mark an id.
        m_flags[m_next / 2] = (byte & 1) != 0;
    } else {
        m_slots[m_next] = byte;
    }
    advance();
}

void FrameFormatter::advance()
{
    if (++m_next < m_slots.size())
        return;

    unsigned flags = 0;
    for (std::size_t pair = 0; pair < m_flags.size(); ++pair)
        flags |= static_cast<unsigned>(m_flags[pair]) << pair;
    m_frames.insert(m_frames.end(), m_slots.begin(), m_slots.end());
    m_frames.push_back(static_cast<std::uint8_t>(flags));
    m_next = 0;
    ++m_framesSinceId;
}

std::vector<std::uint8_t> formatFrames(std::uint8_t traceId, std::span<const std::uint8_t> bytes)
{
    FrameFormatter formatter;
    formatter.write(traceId, bytes);
    return formatter.takeFrames();
}

std::vector<std::uint8_t> sendThroughPort(std::span<const std::uint8_t> frames)
{
    constexpr std::size_t bytesBetweenSyncs = 4 * FrameFormatter::frameBytes;
    constexpr std::size_t bytesBetweenHalfSyncs = 38; // Even, so it hits every place in turn.

    std::vector<std::uint8_t> bytes;
    for (std::size_t at = 0; at < frames.size(); ++at) {
        if (at % bytesBetweenSyncs == 0)
            bytes.insert(bytes.end(), {0xFF, 0xFF, 0xFF, 0x7F});
        else if (at % bytesBetweenHalfSyncs == 0)
            bytes.insert(bytes.end(), {0xFF, 0x7F});
        bytes.push_back(frames[at]);
    }
    return bytes;
}

} // namespace cpt::sim
