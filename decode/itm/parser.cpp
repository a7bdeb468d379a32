#include "decode/itm/parser.h"

#include <algorithm>
#include <utility>

namespace cpt::itm {
namespace {

using Kind = Packet::Kind;

constexpr std::uint8_t kOverflow = 0x70;
constexpr std::uint8_t kSyncEnd = 0x80;
constexpr unsigned kSyncZeros = 5;
constexpr std::uint8_t kGlobalLow = 0x94;
constexpr std::uint8_t kGlobalHigh = 0xB4;
constexpr unsigned kGlobalLowBits = 26;
constexpr unsigned kContinues = 0x80;
constexpr unsigned kFromHardware = 0x04;
constexpr unsigned kPortsInAPage = 32;

/// Returns 0 unless the header is a source packet's.
unsigned payloadBytes(unsigned header)
{
    return (header & 3U) == 3 ? 4 : header & 3U;
}

bool isExtension(unsigned header)
{
    return (header & 0x0BU) == 0x08;
}

bool isDwtPacket(unsigned discriminator, unsigned bytes)
{
    switch (discriminator) {
    case 0: // Counter wraps.
    case 3: // The PMU's overflows.
        return bytes == 1;
    case 1: // Exceptions.
        return bytes == 2;
    case 2: // A PC sample, or sleep.
        return bytes != 2;
    default: // Data watches.
        return discriminator >= 8 && discriminator < 24;
    }
}

} // namespace

std::optional<Packet> Parser::feed(std::uint8_t byte)
{
    // No run of valid packets holds a sync's bytes, so a sync counts even inside a packet.
    const unsigned zeros =
        std::exchange(m_zeros, byte == 0 ? std::min(m_zeros + 1, kSyncZeros) : 0);
    if (byte == kSyncEnd && zeros == kSyncZeros) {
        m_header.reset();
        m_length = kSyncZeros;
        m_page = 0;
        return Packet{Kind::Sync};
    }
    if (!m_header)
        return begin(byte);
    m_payload[m_length++] = byte;
    return wantsMore(byte) ? std::nullopt : complete();
}

std::optional<Packet> Parser::begin(std::uint8_t header)
{
    m_length = 0;
    if (header == 0)
        return std::nullopt;
    if (header == kOverflow)
        return Packet{Kind::Overflow};
    if ((header & 0x8FU) == 0)
        return Packet{.kind = Kind::LocalTime, .value = header / 16U};
    if (isExtension(header) && !(header & kContinues)) {
        m_page = (header & kFromHardware) ? m_page : static_cast<std::uint8_t>(header >> 4U);
        return std::nullopt;
    }

    const unsigned bytes = payloadBytes(header);
    const bool valid = bytes > 0 ? !(header & kFromHardware) || isDwtPacket(header >> 3U, bytes)
                                 : (header & 0xCFU) == 0xC0 || header == kGlobalLow
            || header == kGlobalHigh || isExtension(header);
    if (!valid)
        return Packet{Kind::Invalid};
    m_header = header;
    return std::nullopt;
}

bool Parser::wantsMore(std::uint8_t last) const
{
    if (const unsigned bytes = payloadBytes(*m_header))
        return m_length < bytes;
    return (last & kContinues) && m_length < (m_header == kGlobalHigh ? 6U : 4U);
}

std::optional<Packet> Parser::complete()
{
    const std::uint8_t header = *std::exchange(m_header, std::nullopt);
    const auto bytes = static_cast<std::uint8_t>(payloadBytes(header));
    const unsigned bitsEach = bytes > 0 ? 8 : 7;
    std::uint64_t value = 0;
    for (unsigned index = 0; index < m_length; ++index)
        value |= std::uint64_t{m_payload[index] & ((1U << bitsEach) - 1)} << (bitsEach * index);

    const auto source = static_cast<std::uint8_t>(header >> 3U);
    if (bytes > 0 && (header & kFromHardware))
        return Packet{Kind::Hardware, source, bytes, value};
    if (bytes > 0)
        return Packet{Kind::Stimulus, static_cast<std::uint8_t>(m_page * kPortsInAPage + source),
                      bytes, value};
    if (isExtension(header))
        return std::nullopt;
    if (m_payload[m_length - 1] & kContinues)
        return Packet{Kind::Invalid};
    if (header != kGlobalLow && header != kGlobalHigh)
        return Packet{.kind = Kind::LocalTime, .value = value};

    // The low packet sends only the bits that changed, and says if a high packet must follow.
    const std::uint64_t lowMask = (std::uint64_t{1} << std::min(7 * m_length, kGlobalLowBits)) - 1;
    m_awaitsHighTime =
        header == kGlobalLow && (m_awaitsHighTime || (value >> (kGlobalLowBits + 1)) != 0);
    m_globalTime = header == kGlobalLow
        ? (m_globalTime & ~lowMask) | (value & lowMask)
        : value << kGlobalLowBits | m_globalTime % (std::uint64_t{1} << kGlobalLowBits);
    if (m_awaitsHighTime)
        return std::nullopt;
    return Packet{.kind = Kind::GlobalTime, .value = m_globalTime};
}

} // namespace cpt::itm
