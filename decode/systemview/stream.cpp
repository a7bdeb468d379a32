#include "decode/systemview/stream.h"

#include <algorithm>
#include <utility>

namespace cpt::systemview {
namespace {

using State = Fields::State;

constexpr std::size_t kPieceBytes = 131'072;
constexpr int kRunPackets = 24;
constexpr std::size_t kRunBytes = 2048;
/// A run may begin inside a packet. By this many more it has fallen into step.
constexpr int kDoubtfulPackets = 6;

bool startsWith(Id id, Bytes bytes, bool coreInId, Packet &packet)
{
    constexpr unsigned coreBit = 0x40;
    return !bytes.empty() && static_cast<Id>(bytes.front() & ~coreBit) == id
        && parsePacket(bytes, coreInId, packet) == State::Good && packet.id == id;
}

} // namespace

bool startsRecording(Bytes bytes, bool coreInId)
{
    Packet packet;
    return startsWith(Id::TraceStart, bytes, coreInId, packet)
        && startsWith(Id::Init, bytes.subspan(packet.size), coreInId, packet)
        && packet.rest.left() == 0;
}

bool startsRun(Bytes bytes, bool coreInId)
{
    bytes = bytes.first(std::min(bytes.size(), kRunBytes));
    Packet packet;
    int others = 0;
    for (int count = 0; count < kRunPackets; ++count) {
        if (parsePacket(bytes, coreInId, packet) != State::Good || packet.id == Id::Nop)
            return false;
        if (!packet.isScheduling() && (count == 0 || ++others > kRunPackets / 2))
            return false;
        bytes = bytes.subspan(packet.size);
    }
    return true;
}

Stream::Stream(const File &file, const Region &region, bool coreInId,
               std::function<void(std::size_t)> onRead)
    : m_file(file),
      m_offset(region.start),
      m_end(region.end),
      m_coreInId(coreInId),
      m_onRead(std::move(onRead)),
      m_bufferOffset(region.start)
{
}

bool Stream::advance()
{
    m_damage.reset();
    if (!std::exchange(m_started, true)) {
        skipGreeting();
        m_skippedAtStart = findPackets();
    }
    for (;;) {
        const std::uint64_t start = m_offset;
        const bool inStep = skipZeros();
        const Bytes bytes = ahead();
        if (bytes.empty())
            return false;
        const State state = inStep ? parsePacket(bytes, m_coreInId, m_packet) : State::Invalid;
        if (state == State::Good) {
            m_offset += m_packet.size;
            return true;
        }

        // A damaged length can also reach past the end, with good packets after it.
        ++m_offset;
        findPackets();
        if (state == State::Exhausted && m_offset == m_end)
            m_endsInsidePacket = true;
        else
            m_damage = m_damage.value_or(start);
    }
}

Bytes Stream::ahead()
{
    const std::uint64_t buffered = m_bufferOffset + m_buffer.size();
    if (buffered < m_end && m_offset + kMaxPacketBytes > buffered) {
        m_buffer.resize(std::min<std::uint64_t>(kPieceBytes, m_end - m_offset));
        if (const std::size_t got = m_file.read(m_offset, m_buffer); got < m_buffer.size()) {
            m_buffer.resize(got);
            m_end = m_offset + got;
        }
        m_onRead(m_offset - std::exchange(m_bufferOffset, m_offset));
    }
    return Bytes(m_buffer).subspan(m_offset - m_bufferOffset);
}

/// Over a UART or TCP the target first answers with its name and version.
void Stream::skipGreeting()
{
    const Bytes bytes = ahead();
    const std::string_view text(reinterpret_cast<const char *>(bytes.data()), bytes.size());
    if (text.starts_with("SEGGER SystemView V"))
        m_offset += std::min(text.find('\0'), text.size());
    else if (text.starts_with("SV") && text.size() >= 4)
        m_offset += 4;
}

/// Skips a sync or padding. False if the zeros seem to stand where packets were.
bool Stream::skipZeros()
{
    Bytes bytes = ahead();
    if (bytes.size() > 1 && bytes[1] != 0)
        return true; // a single zero is the id of an empty packet
    const std::uint64_t start = m_offset;
    for (; !bytes.empty() && bytes.front() == 0; bytes = ahead())
        ++m_offset;
    Packet packet;
    return m_offset - start <= 2 * kSyncZeros
        || startsWith(Id::TraceStart, bytes, m_coreInId, packet);
}

/// Moves to the next place at which packets surely start, or to the end. Returns how many bytes it
/// passed before any sync.
std::uint64_t Stream::findPackets()
{
    const std::uint64_t start = m_offset;
    std::uint64_t zeros = 0;
    Packet packet;
    for (Bytes bytes = ahead(); !bytes.empty(); ++m_offset, bytes = ahead()) {
        if (bytes.front() == 0) {
            ++zeros;
            continue;
        }
        const bool afterSync = zeros >= kSyncZeros
            && parsePacket(bytes, m_coreInId, packet) == State::Good
            && (packet.id == Id::TraceStart || (zeros == kSyncZeros && packet.id <= Id::Init));
        if (afterSync || startsRecording(bytes, m_coreInId))
            break;
        zeros = 0;
        if (startsRun(bytes, m_coreInId)) {
            for (int count = 0; count < kDoubtfulPackets; ++count) {
                parsePacket(ahead(), m_coreInId, packet);
                m_offset += packet.size;
            }
            break;
        }
    }
    return m_offset - start - zeros;
}

} // namespace cpt::systemview
