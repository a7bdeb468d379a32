#include "decode/systemview/stream.h"

#include "decode/common/bytes.h"

#include <algorithm>
#include <utility>

namespace cpt::systemview {
namespace {

using State = Fields::State;

constexpr int kRunPackets = 24;
constexpr std::size_t kRunBytes = 2048;
/// A run may begin inside a packet. After this many packets, parsing is back in sync.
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

void Stream::feed(Bytes bytes)
{
    assert(!m_closed);
    if (m_at >= ahead().size()) {
        m_buffer.erase(m_buffer.begin(), m_buffer.begin() + static_cast<std::ptrdiff_t>(m_at));
        m_bufferOffset += std::exchange(m_at, 0);
    }
    m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
}

Stream::Step Stream::advance()
{
    if (std::exchange(m_gavePacket, false))
        m_damage.reset();
    if (m_phase == Phase::Greeting && !skipGreeting())
        return Step::NeedsBytes;
    for (;;) {
        if (m_phase != Phase::InStep) {
            if (!findPackets())
                return Step::NeedsBytes;
            endSearch();
        }
        skipZeros();
        const Bytes bytes = ahead();
        if (bytes.empty())
            return m_closed ? Step::End : Step::NeedsBytes;
        State state = parsePacket(bytes, m_coreInId, m_packet);
        if (state == State::Exhausted && !m_closed)
            return Step::NeedsBytes;

        // More zeros than a sync and its padding mean that packets were overwritten.
        const std::uint64_t zeros = std::exchange(m_zeros, 0);
        if (zeros > 2 * kSyncZeros && !startsWith(Id::TraceStart, bytes, m_coreInId, m_packet))
            state = State::Invalid;
        if (state == State::Good) {
            m_at += m_packet.size;
            m_gavePacket = true;
            return Step::Packet;
        }
        m_phase = Phase::Search;
        m_searchStart = offset() - zeros;
        m_wasCut = state == State::Exhausted;
        ++m_at;
    }
}

/// Over a UART or TCP the target first answers with its name and version. Returns false while more
/// bytes could change what is skipped.
bool Stream::skipGreeting()
{
    constexpr std::string_view overTcp = "SEGGER SystemView V";
    constexpr std::size_t bytesOverUart = 4;
    const std::string_view text = asText(ahead()).substr(0, kMaxPacketBytes);
    const std::size_t end = text.starts_with(overTcp) ? text.find('\0') : 0;
    if (mayGrow() && (text.size() < bytesOverUart || overTcp.starts_with(text) || end == text.npos))
        return false;
    const bool isOverUart = text.starts_with("SV") && text.size() >= bytesOverUart;
    m_at += isOverUart ? bytesOverUart : std::min(end, text.size());
    m_phase = Phase::FirstSearch;
    m_searchStart = offset();
    return true;
}

/// Skips a sync or padding. A single zero is the id of an empty packet.
void Stream::skipZeros()
{
    const Bytes bytes = ahead();
    if (m_zeros == 0 && (bytes.size() > 1 ? bytes[1] != 0 : !m_closed))
        return;
    for (; m_at < m_buffer.size() && m_buffer[m_at] == 0; ++m_at)
        ++m_zeros;
}

/// Moves to the next place at which packets surely start, or to the end. Returns false if it needs
/// more bytes: a few bytes can prove that packets start at a place, but cannot disprove it.
bool Stream::findPackets()
{
    Packet packet;
    for (Bytes bytes = ahead(); !bytes.empty(); ++m_at, bytes = ahead()) {
        if (bytes.front() == 0) {
            ++m_zeros;
            continue;
        }
        const bool afterSync = m_zeros >= kSyncZeros
            && parsePacket(bytes, m_coreInId, packet) == State::Good
            && (packet.id == Id::TraceStart || (m_zeros == kSyncZeros && packet.id <= Id::Init));
        if (afterSync || startsRecording(bytes, m_coreInId))
            return true;
        if (startsRun(bytes, m_coreInId)) {
            for (int count = 0; count < kDoubtfulPackets; ++count) {
                parsePacket(ahead(), m_coreInId, packet);
                m_at += packet.size;
            }
            m_zeros = 0;
            return true;
        }
        if (mayGrow())
            return false;
        m_zeros = 0;
    }
    return m_closed;
}

void Stream::endSearch()
{
    const std::uint64_t zeros = std::exchange(m_zeros, 0);
    if (std::exchange(m_phase, Phase::InStep) == Phase::FirstSearch)
        m_skippedAtStart = offset() - m_searchStart - zeros;
    else if (m_wasCut && ahead().empty()) // A damaged length would have good packets after it.
        m_endsInsidePacket = true;
    else
        m_damage = m_damage.value_or(m_searchStart);
}

} // namespace cpt::systemview
