#include "decode/itm/itm_decoder.h"

#include <fmt/format.h>

namespace cpt::itm {
namespace {

constexpr std::size_t kMostUndated = 65'536;

} // namespace

ItmDecoder::ItmDecoder(std::optional<std::uint8_t> traceId, const Survey &survey,
                       agent::TraceDecoder &agent)
    : m_traceId(traceId),
      m_name(traceId ? fmt::format("ITM {:#04x}", *traceId) : "ITM"),
      m_agent(agent),
      m_context(agent.context()),
      m_dwt(m_name, m_context)
{
    for (const std::uint8_t port : survey.agentPorts)
        m_agentPorts.try_emplace(port, agent);
    if (!m_agentPorts.empty())
        m_clock = Clock::Agent;
    else if (survey.hasLocalTime || survey.hasGlobalTime)
        m_clock = survey.hasLocalTime ? Clock::Local : Clock::Global;
}

void ItmDecoder::feed(const coresight::SourceBytes &source)
{
    for (std::size_t index = 0; index < source.bytes.size(); ++index) {
        if (const std::optional<Packet> packet = m_parser.feed(source.bytes[index]))
            take(*packet, source.offsetOf(index));
    }
}

void ItmDecoder::finish()
{
    for (auto &[port, stream] : m_agentPorts)
        stream.finish();
    release(false);
}

void ItmDecoder::take(const Packet &packet, std::uint64_t offset)
{
    using Kind = Packet::Kind;
    if (packet.kind == Kind::LocalTime || packet.kind == Kind::GlobalTime) {
        if (m_clock == (packet.kind == Kind::LocalTime ? Clock::Local : Clock::Global)) {
            m_ticks = (m_clock == Clock::Local ? m_ticks : 0) + packet.value;
            release(true);
        }
        return;
    }

    const auto port =
        packet.kind == Kind::Stimulus ? m_agentPorts.find(packet.source) : m_agentPorts.end();
    if (port != m_agentPorts.end()) {
        std::array<std::uint8_t, 4> bytes{};
        for (std::size_t at = 0; at < bytes.size(); ++at)
            bytes[at] = static_cast<std::uint8_t>(packet.value >> (8 * at));
        port->second.feed(Bytes(bytes).first(packet.bytes), offset);
        return;
    }

    if (packet.kind == Kind::Invalid || packet.kind == Kind::Overflow)
        m_context.problems.report(
            {packet.kind == Kind::Invalid ? Trouble::BadPackets : Trouble::TransportLoss,
             {m_agent.inputName(), std::to_string(offset)},
             m_lastTime});
    // The agent waits for room in the FIFO, so an overflow is of other packets; its next header
    // will tell.
    for (auto &[number, stream] : m_agentPorts) {
        if (packet.kind == Kind::Invalid)
            stream.reject();
    }
    if (packet.kind != Kind::Sync)
        m_undated.push_back(packet);
    const bool placeable = m_clock == Clock::Order
        || (m_clock == Clock::Agent && m_agent.latestTicks() && m_agent.scale());
    if (placeable || m_undated.size() == kMostUndated)
        release(false);
}

void ItmDecoder::release(bool dated)
{
    for (const Packet &packet : m_undated) {
        const bool isLoss =
            packet.kind == Packet::Kind::Invalid || packet.kind == Packet::Kind::Overflow;
        if (isLoss && !m_lastTime)
            continue;
        if (!m_scale)
            chooseScale();
        m_ticks = m_clock == Clock::Agent ? m_agent.latestTicks().value_or(0) : m_ticks;
        const Time time =
            std::max(m_scale->timeOf(m_ticks).value_or(Time()), m_lastTime.value_or(Time()));

        if (packet.kind == Packet::Kind::Stimulus)
            emitStimulus(packet, time, dated);
        else if (packet.kind == Packet::Kind::Hardware)
            m_dwt.add(packet, time, dated);
        else
            m_dwt.lose({*m_lastTime, time});
        m_lastTime = time;
        m_ticks += m_clock == Clock::Order ? 1 : 0;
    }
    m_undated.clear();
}

void ItmDecoder::emitStimulus(const Packet &packet, Time time, bool dated)
{
    const auto [channel, isNew] = m_channels.try_emplace(packet.source);
    if (isNew)
        channel->second =
            m_context.names.channel({fmt::format("{} / port {}", m_name, packet.source),
                                     ChannelKind::Stimulus,
                                     {.traceId = m_traceId, .channel = packet.source}});
    m_context.events.add(
        {.time = time,
         .value = static_cast<std::int64_t>(packet.value),
         .channel = channel->second,
         .kind = EventKind::Point,
         .point = {.bits = static_cast<std::uint8_t>(8 * packet.bytes), .undated = !dated}});
}

void ItmDecoder::chooseScale()
{
    Catalog &catalog = m_context.names.catalog();
    m_scale = m_clock == Clock::Agent ? m_agent.scale() : m_context.options.tick;
    if (m_clock == Clock::Order) {
        m_context.problems.report({Trouble::OrderOnly, {m_agent.inputName()}});
        catalog.timeBase = TimeBase::Order;
        m_scale.reset();
    } else if (!m_scale && m_clock != Clock::Agent) {
        m_context.problems.report({Trouble::ClockRateUnknown});
        catalog.timeBase = TimeBase::Ticks;
    }
    m_scale = m_scale.value_or(TickScale{});
}

} // namespace cpt::itm
