#include "decode/itm/itm_decoder.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::itm {
namespace {

constexpr std::size_t kMostUndated = 65'536;
/// Packets that are sent back to back share a timestamp, but never this many.
constexpr std::size_t kMostForOneTimestamp = 1024;

} // namespace

ItmDecoder::ItmDecoder(std::optional<std::uint8_t> traceId, const Survey &survey,
                       agent::TraceDecoder &agent, ports::PortContext &ports)
    : m_agent(agent),
      m_context(agent.context()),
      m_ports(ports::sourceName("ITM", traceId), traceId, ports),
      m_dwt(survey, m_ports, m_context)
{
    std::set<std::uint8_t> candidates = survey.agentPorts;
    for (const ChannelOption &option : m_context.options.channels) {
        if (option.kind == PortKind::Agent && option.number)
            candidates.insert(static_cast<std::uint8_t>(*option.number));
    }
    for (const std::uint8_t port : candidates) {
        const PortKind kind = ports.map.channel({.traceId = traceId, .channel = port}).kind;
        if (kind == PortKind::Agent
            || (kind == PortKind::Guess && survey.agentPorts.contains(port)))
            m_agentPorts.try_emplace(port, agent);
    }
    if (!m_agentPorts.empty())
        m_clock = Clock::Agent;
    else if (survey.hasLocalTime || survey.hasGlobalTime)
        m_clock = survey.hasLocalTime ? Clock::Local : Clock::Global;

    // Only local timestamps count the core's own cycles.
    if (survey.hasCounterWraps && m_clock == Clock::Local)
        m_dwt.countFromWraps();
    else if (survey.hasCounterWraps && m_clock == Clock::Agent)
        agent.expectDwtWraps();
}

void ItmDecoder::feed(const coresight::SourceBytes &source)
{
    std::ptrdiff_t end = 0;
    for (const std::uint8_t byte : source.bytes) {
        ++end;
        if (const std::optional<Packet> packet = m_parser.feed(byte))
            take(*packet, source.offsetOf(end - m_parser.packetBytes()));
    }
}

void ItmDecoder::breakOff(std::uint64_t offset)
{
    m_parser.breakOff();
    take({Packet::Kind::Invalid}, offset);
}

void ItmDecoder::finish()
{
    for (auto &[port, stream] : m_agentPorts)
        stream.finish();
    release(false);
    m_ports.finish();
}

void ItmDecoder::take(const Packet &packet, std::uint64_t offset)
{
    using Kind = Packet::Kind;
    if (packet.kind == Kind::LocalTime || packet.kind == Kind::GlobalTime) {
        if (m_clock == (packet.kind == Kind::LocalTime ? Clock::Local : Clock::Global)) {
            const std::uint64_t ticks = (m_clock == Clock::Local ? m_ticks : 0) + packet.value;
            if (ticks < std::exchange(m_ticks, ticks) && m_lastTime)
                takeFall();
            release(true);
        }
        return;
    }
    if (agent::ByteStream *stream = agentStreamOf(packet)) {
        std::array<std::uint8_t, 4> bytes{};
        for (std::size_t at = 0; at < bytes.size(); ++at)
            bytes[at] = static_cast<std::uint8_t>(packet.value >> (8 * at));
        return stream->feed(Bytes(bytes).first(packet.bytes), offset);
    }
    if (packet.kind == Kind::Invalid || packet.kind == Kind::Overflow)
        m_context.problems.report(
            {packet.kind == Kind::Invalid ? ProblemKind::BadPackets : ProblemKind::TransportLoss,
             {m_context.inputName, std::to_string(offset)},
             m_lastTime});
    tellAgent(packet);

    if (packet.kind != Kind::Sync || m_clock != Clock::Agent)
        m_undated.push_back({packet, offset});
    const bool placeable = m_clock == Clock::Order
        || (m_clock == Clock::Agent && m_agent.latestTicks() && m_agent.hasFinalScale());
    if (placeable || m_undated.size() == kMostUndated)
        release(false);
}

agent::ByteStream *ItmDecoder::agentStreamOf(const Packet &packet)
{
    const auto port = packet.kind == Packet::Kind::Stimulus ? m_agentPorts.find(packet.source)
                                                            : m_agentPorts.end();
    return port == m_agentPorts.end() ? nullptr : &port->second;
}

/// The agent waits for room in the FIFO, so an overflow loses only other packets, such as wraps.
void ItmDecoder::tellAgent(const Packet &packet)
{
    for (auto &[number, stream] : m_agentPorts) {
        if (packet.kind == Packet::Kind::Invalid)
            stream.reject();
        else if (packet.kind == Packet::Kind::Overflow)
            stream.noteWraps(std::nullopt);
        else if (packet.wrapFlags() != 0)
            stream.noteWraps(packet.wrapFlags());
    }
}

/// Global time falls at a reset, but also if the packet with its high bits was lost. Either way it
/// goes on from where it was, after a loss of unknown length.
void ItmDecoder::takeFall()
{
    const Time now = m_lastTime.value_or(Time());
    m_context.problems.report({ProblemKind::TimeBackwards, {m_ports.name()}, now, 1, {{now, now}}});
    m_dwt.lose({now, now});
    m_shift = now - m_scale.value_or(TickScale{}).timeOf(m_ticks).value_or(Time());
}

void ItmDecoder::release(bool dated)
{
    const Time before = m_lastTime.value_or(Time());
    for (const Undated &waiting : m_undated) {
        const bool isWork = waiting.packet.kind == Packet::Kind::Stimulus
            || waiting.packet.kind == Packet::Kind::Hardware;
        if (!isWork && !m_lastTime)
            continue; // The capture starts with its first good packet.
        if (!m_scale)
            chooseScale();
        m_ticks = m_clock == Clock::Agent ? m_agent.latestTicks().value_or(0) : m_ticks;
        const Time time = std::clamp(m_scale->timeOf(m_ticks).value_or(Time()) + m_shift,
                                     m_lastTime.value_or(Time()), TimeRange::all().end);
        emit(waiting, time, dated);
        m_lastTime = time;
        m_ticks += m_clock == Clock::Order && isWork ? 1 : 0;
    }
    if (m_clock != Clock::Agent && m_clock != Clock::Order
        && m_undated.size() > kMostForOneTimestamp)
        m_context.problems.report(
            Problem::lasting(ProblemKind::TimestampsStop, {m_context.inputName}, before,
                             dated ? m_lastTime.value_or(before) : TimeRange::all().end));
    m_undated.clear();
}

void ItmDecoder::emit(const Undated &waiting, Time time, bool dated)
{
    const Packet &packet = waiting.packet;
    ports::PortPacket placed{
        time,
        packet.value,
        waiting.offset,
        {.bits = static_cast<std::uint8_t>(8 * packet.bytes), .undated = !dated}};
    switch (packet.kind) {
    case Packet::Kind::Stimulus:
        placed.traits.packet = PacketType::Data;
        return m_ports.add(m_ports.port(std::nullopt, packet.source), placed);
    case Packet::Kind::Hardware:
        return m_dwt.add(packet, placed, m_ticks);
    case Packet::Kind::Sync:
        placed.traits.packet = PacketType::Sync;
        break;
    default:
        placed.traits.packet =
            packet.kind == Packet::Kind::Overflow ? PacketType::Overflow : PacketType::Invalid;
        m_dwt.lose({*m_lastTime, time});
        m_ports.lose(std::nullopt, {*m_lastTime, time});
    }
    m_ports.addToTransport(std::nullopt, placed);
}

void ItmDecoder::chooseScale()
{
    Catalog &catalog = m_context.names.catalog();
    m_scale = m_clock == Clock::Agent ? m_agent.scale() : m_context.scaleOf();
    if (m_clock == Clock::Order) {
        m_context.problems.report({ProblemKind::OrderOnly, {m_context.inputName}});
        catalog.timeBase = TimeBase::Order;
        m_scale.reset();
    } else if (!m_scale && m_clock != Clock::Agent) {
        m_context.countInTicks();
    }
    m_scale = m_scale.value_or(TickScale{});
}

} // namespace cpt::itm
