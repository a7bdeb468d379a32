#include "decode/systemview/packet.h"

#include "decode/common/bytes.h"

#include <algorithm>

namespace cpt::systemview {
namespace {

using State = Fields::State;

constexpr std::uint32_t kLargestOfTwoBytes = 0x3FFF;

/// Says how a payload begins.
struct Shape {
    std::size_t numbers = 0;
    bool text = false;
};

Shape shapeOf(Id id)
{
    switch (id) {
    case Id::Overflow:
    case Id::IsrEnter:
    case Id::TaskRun:
    case Id::TaskReady:
    case Id::TaskCreate:
    case Id::TimeInCycles:
    case Id::MarkerStart:
    case Id::MarkerStop:
    case Id::TimerEnter:
    case Id::ModuleCount:
    case Id::CallEnd:
    case Id::TaskTerminate:
    case Id::Extended:
        return {1};
    case Id::TaskBlock:
    case Id::TimeInMicroseconds:
    case Id::DataSample:
        return {2};
    case Id::StackInfo:
    case Id::Init:
        return {4};
    case Id::Description:
    case Id::Print:
        return {0, true};
    case Id::ResourceName:
        return {1, true};
    case Id::TaskInfo:
    case Id::ModuleDescription:
        return {2, true};
    default:
        return {};
    }
}

void readPayload(Fields &fields, Packet &packet)
{
    const Shape shape = shapeOf(packet.id);
    for (std::size_t index = 0; index < shape.numbers; ++index)
        packet.numbers[index] = fields.number();
    if (shape.text)
        packet.text = fields.text();
}

/// A damaged length would otherwise hide the point at which decoding can resume.
bool holdsRestart(Bytes bytes)
{
    constexpr std::array<std::uint8_t, kSyncZeros + 1> restart{
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, static_cast<std::uint8_t>(Id::TraceStart)};
    const auto found = std::search(bytes.begin(), bytes.end(), restart.begin(), restart.end());
    if (found == bytes.end())
        return false;
    Fields after({found + restart.size(), bytes.end()});
    after.number();
    return after.number() == static_cast<std::uint32_t>(Id::Init);
}

} // namespace

std::uint32_t Fields::number()
{
    std::uint32_t value = 0;
    for (unsigned shift = 0; good(); shift += 7) {
        const std::uint8_t next = byte();
        if (shift == 28 && next > 0x0F)
            m_state = State::Invalid;
        value |= (next & 0x7FU) << shift;
        if (next < 0x80)
            break;
    }
    return good() ? value : 0;
}

std::string_view Fields::text()
{
    constexpr std::size_t longestLikely = 1024;
    std::size_t length = byte();
    if (length == 0xFF) {
        // SEGGER's recorder puts the high byte first, and ESP-IDF's reader the low one.
        const std::size_t first = byte();
        const std::size_t second = byte();
        length = first << 8U | second;
        if (length > longestLikely)
            length = std::min(length, second << 8U | first);
    }
    return asText(take(length));
}

Bytes Fields::take(std::size_t count)
{
    if (good() && count > std::min<std::size_t>(m_rest.size(), kLargestOfTwoBytes))
        m_state = count > kLargestOfTwoBytes ? State::Invalid : State::Exhausted;
    if (!good())
        return {};
    const Bytes taken = m_rest.first(count);
    m_rest = m_rest.subspan(count);
    return taken;
}

std::uint8_t Fields::byte()
{
    const Bytes one = take(1);
    return one.empty() ? 0 : one.front();
}

bool Packet::isScheduling() const
{
    return (id >= Id::IsrEnter && id <= Id::TaskBlock) || id == Id::Idle
        || id == Id::IsrToScheduler;
}

State parsePacket(Bytes bytes, bool coreInId, Packet &packet)
{
    packet = {};
    Fields fields(bytes);
    std::uint32_t id = fields.number();
    if (id > kLargestOfTwoBytes)
        return State::Invalid;
    if (coreInId) {
        const std::uint32_t coreBit = id < 0x80 ? 0x40 : 0x2000;
        packet.core = (id & coreBit) != 0 ? 1 : 0;
        id &= ~coreBit;
    }
    packet.id = static_cast<Id>(id);

    if (packet.id < Id::Init) {
        readPayload(fields, packet);
        if (std::ranges::any_of(packet.text, [](unsigned char each) { return each < '\t'; }))
            return State::Invalid;
    } else {
        const std::uint32_t length = fields.number();
        const Bytes payload = fields.take(length);
        packet.rest = Fields(payload);
        readPayload(packet.rest, packet);
        if (fields.good() && (!packet.rest.good() || holdsRestart(payload)))
            return State::Invalid;
    }
    packet.delta = fields.number();
    packet.size = bytes.size() - fields.left();
    return fields.state();
}

} // namespace cpt::systemview
