#pragma once

#include "decode/systemview/packet.h"

#include <optional>
#include <vector>

namespace cpt::systemview {

/// Returns whether `bytes` begin with the two packets that begin every recording.
bool startsRecording(Bytes bytes, bool coreInId);

/// Returns whether `bytes` begin with more well-formed scheduling packets than chance would give.
bool startsRun(Bytes bytes, bool coreInId);

/// Cuts the bytes of one region into packets, and resyncs after damage.
class Stream {
public:
    enum class Step : std::uint8_t { Packet, NeedsBytes, End };

    /// `offset` is that of the first byte in the input.
    explicit Stream(std::uint64_t offset = 0, bool coreInId = false)
        : m_coreInId(coreInId), m_bufferOffset(offset)
    {
    }

    void feed(Bytes bytes);
    /// Says that no more bytes will come.
    void close() { m_closed = true; }

    Step advance();

    /// Returns the latest packet, which is valid until the next feed() or advance().
    const Packet &packet() const { return m_packet; }
    std::uint64_t packetOffset() const { return offset() - m_packet.size; }

    /// Returns the offset of any unreadable bytes before this packet, or before the end.
    std::optional<std::uint64_t> damage() const { return m_damage; }

    /// Returns how many bytes preceded the first packet, other than a sync or a target's greeting.
    std::uint64_t skippedAtStart() const { return m_skippedAtStart; }

    bool endsInsidePacket() const { return m_endsInsidePacket; }

private:
    enum class Phase : std::uint8_t { Greeting, FirstSearch, InStep, Search };

    Bytes ahead() const { return Bytes(m_buffer).subspan(m_at); }
    std::uint64_t offset() const { return m_bufferOffset + m_at; }
    bool mayGrow() const { return !m_closed && ahead().size() < kMaxPacketBytes; }
    bool skipGreeting();
    void skipZeros();
    bool findPackets();
    void endSearch();

    bool m_coreInId;
    std::vector<std::uint8_t> m_buffer;
    std::uint64_t m_bufferOffset;
    std::size_t m_at = 0;
    bool m_closed = false;

    Phase m_phase = Phase::Greeting;
    std::uint64_t m_zeros = 0;       ///< How many zeros were just skipped.
    std::uint64_t m_searchStart = 0; ///< The first byte that could not be read.
    bool m_wasCut = false;           ///< Whether the packet there reached past the end.

    Packet m_packet;
    bool m_gavePacket = false;
    std::optional<std::uint64_t> m_damage;
    std::uint64_t m_skippedAtStart = 0;
    bool m_endsInsidePacket = false;
};

} // namespace cpt::systemview
