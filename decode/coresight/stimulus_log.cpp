#include "decode/coresight/stimulus_log.h"

#include <fmt/format.h>

namespace cpt::coresight {
namespace {

bool endsMessage(const StpPacket &packet)
{
    return packet.marked || packet.kind == StpPacket::Kind::Flag;
}

} // namespace

StimulusLog::StimulusLog(agent::TraceDecoder &agent, DecodeContext &context)
    : m_agent(agent), m_context(context)
{
}

void StimulusLog::add(Port &port, const StpPacket &packet)
{
    m_held.push_back({&port, packet, m_agent.latestTicks().value_or(0)});
    if (m_firstAgentTicks == 0)
        m_firstAgentTicks = m_held.back().agentTicks;
    if (m_held.size() > kHeldPackets)
        releaseOne();
}

void StimulusLog::setFrequency(std::uint64_t hz)
{
    if (hz != 0)
        m_announced = TickScale::ofRate(hz);
}

void StimulusLog::finish()
{
    while (!m_held.empty())
        releaseOne();
}

void StimulusLog::releaseOne()
{
    const Held &held = m_held.front();
    if (!held.port->isAgent) {
        if (!m_scale)
            chooseClock();
        const std::optional<std::uint64_t> stamp = m_dated ? stampOfFront() : std::nullopt;
        if (m_dated)
            m_ticks = stamp.value_or(m_ticks);
        else if (m_agent.latestTicks())
            m_ticks = std::max(m_ticks, held.agentTicks);

        EventHead event{.time = m_scale->timeOf(m_ticks).value_or(Time()),
                        .value = static_cast<std::int64_t>(held.packet.value),
                        .channel = channelOf(*held.port),
                        .kind = EventKind::Point,
                        .point = {held.packet.bits, held.packet.marked, !stamp}};
        m_context.events.add(event);
        m_ticks += m_dated || m_agent.latestTicks() ? 0U : 1U;
    }
    m_held.pop_front();
}

void StimulusLog::chooseClock()
{
    std::optional<std::uint64_t> first;
    for (const Held &held : m_held) {
        if (held.packet.stamped && !held.port->isAgent) {
            first = first.value_or(held.packet.timestamp);
            m_dated |= held.packet.timestamp != *first;
        }
    }

    Catalog &catalog = m_context.names.catalog();
    if (!m_dated) {
        m_context.problems.report({Trouble::OrderOnly, {m_agent.inputName()}});
        m_scale = m_agent.latestTicks() ? m_agent.scale().value_or(TickScale{}) : TickScale{};
        m_ticks = m_firstAgentTicks != 0 ? m_firstAgentTicks : m_agent.latestTicks().value_or(0);
        catalog.timeBase = m_agent.latestTicks() ? catalog.timeBase : TimeBase::Order;
        return;
    }

    m_ticks = *first;
    m_scale = m_context.options.tick ? m_context.options.tick : m_announced;
    m_scale = m_scale ? m_scale : m_agent.scale(); // both usually come from the system counter
    if (!m_scale) {
        m_context.problems.report({Trouble::ClockRateUnknown});
        catalog.timeBase = TimeBase::Ticks;
        m_scale = TickScale{};
    }
}

/// A message's timestamp may be on its first packet or on its last.
std::optional<std::uint64_t> StimulusLog::stampOfFront()
{
    constexpr std::size_t lookAhead = 64;
    const Held &front = m_held.front();
    std::optional<std::uint64_t> &current = front.port->messageStamp;

    if (front.packet.stamped)
        current = front.packet.timestamp;
    bool ended = endsMessage(front.packet);
    for (std::size_t at = 1; !current && !ended && at < std::min(m_held.size(), lookAhead); ++at) {
        const Held &later = m_held[at];
        if (later.port != front.port)
            continue;
        ended = endsMessage(later.packet) || later.packet.stamped;
        if (later.packet.stamped && endsMessage(later.packet))
            current = later.packet.timestamp;
    }

    const std::optional<std::uint64_t> stamp = current;
    if (endsMessage(front.packet))
        current.reset();
    return stamp;
}

ChannelId StimulusLog::channelOf(Port &port)
{
    if (port.channel == ChannelId::None) {
        const StimulusPort &at = port.address;
        const std::string source = at.traceId ? fmt::format("STM {:#04x}", *at.traceId) : "STM";
        const std::string name = at.master
            ? fmt::format("{} / M{} / C{}", source, *at.master, at.channel.value_or(0))
            : source + " / M? / C?";
        port.channel = m_context.names.channel({name, ChannelKind::Stimulus, at});
    }
    return port.channel;
}

} // namespace cpt::coresight
