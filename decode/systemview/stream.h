#pragma once

#include "decode/systemview/header.h"
#include "decode/systemview/packet.h"

#include <functional>
#include <optional>

namespace cpt::systemview {

/// Whether `bytes` begin with the two packets that begin every recording.
bool startsRecording(Bytes bytes, bool coreInId);

/// Whether `bytes` begin with more well-formed scheduling than chance would give.
bool startsRun(Bytes bytes, bool coreInId);

/// Reads the packets of one region, and finds its way back into them after damage.
class Stream {
public:
    /// `onRead` is told the size of each piece that is read from the file.
    Stream(const File &file, const Region &region, bool coreInId,
           std::function<void(std::size_t)> onRead);

    /// False at the end.
    bool advance();

    /// Valid until the next advance().
    const Packet &packet() const { return m_packet; }
    std::uint64_t packetOffset() const { return m_offset - m_packet.size; }

    /// Where the bytes began that the last advance() could not read, if there were any.
    std::optional<std::uint64_t> damage() const { return m_damage; }

    /// Bytes before the first packet, other than a sync or a target's greeting.
    std::uint64_t skippedAtStart() const { return m_skippedAtStart; }

    bool endsInsidePacket() const { return m_endsInsidePacket; }

private:
    /// The bytes from m_offset on: enough for any packet, unless the region ends first.
    Bytes ahead();
    void skipGreeting();
    bool skipZeros();
    std::uint64_t findPackets();

    const File &m_file;
    std::uint64_t m_offset;
    std::uint64_t m_end;
    bool m_coreInId;
    std::function<void(std::size_t)> m_onRead;
    std::vector<std::uint8_t> m_buffer;
    std::uint64_t m_bufferOffset;

    Packet m_packet;
    bool m_started = false;
    std::optional<std::uint64_t> m_damage;
    std::uint64_t m_skippedAtStart = 0;
    bool m_endsInsidePacket = false;
};

} // namespace cpt::systemview
