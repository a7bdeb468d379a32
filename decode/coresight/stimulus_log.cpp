#include "decode/coresight/stimulus_log.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::coresight {
namespace {

bool endsMessage(const StpPacket &packet)
{
    return packet.marked || packet.type == PacketType::Flag;
}

} // namespace

StimulusLog::StimulusLog(agent::TraceDecoder &agent, DecodeContext &context)
    : m_agent(agent), m_context(context)
{
}

void StimulusLog::add(ports::SourcePorts &source, Port *port, const StpPacket &packet)
{
    if (packet.type == PacketType::Frequency) {
        if (packet.value != 0)
            m_announced = TickScale::ofRate(packet.value);
        if (m_agent.latestTicks())
            return; // This packet comes with each of the agent's many syncs.
    }
    m_held.push_back({&source, port, packet, m_agent.latestTicks().value_or(0)});
    if (m_firstAgentTicks == 0)
        m_firstAgentTicks = m_held.back().agentTicks;
    if (m_held.size() > kHeldPackets)
        releaseOne();
}

void StimulusLog::finish()
{
    while (!m_held.empty())
        releaseOne();
    if (m_lastTime)
        endLosses(*m_lastTime);
}

void StimulusLog::releaseOne()
{
    const Held &held = m_held.front();
    if (held.isStimulus())
        releaseStimulus(held);
    else if (!held.port)
        releaseTransport(held);
    m_held.pop_front();
}

void StimulusLog::releaseStimulus(const Held &held)
{
    if (!m_scale)
        chooseClock();
    std::optional<std::uint64_t> stamp;
    if (m_dated && held.port)
        stamp = stampOfFront();
    else if (m_dated && held.packet.stamped)
        stamp = held.packet.timestamp;
    if (m_dated)
        m_ticks = stamp.value_or(m_ticks);
    else if (m_agent.latestTicks())
        m_ticks = std::max(m_ticks, held.agentTicks);

    const ports::PortPacket packet = placed(held.packet, stamp.has_value());
    endLosses(packet.time);
    for (const Held &early : std::exchange(m_early, {}))
        early.source->addToTransport(std::nullopt, placed(early.packet, false));
    m_lastTime = packet.time;
    if (held.port)
        held.source->add(*held.port->kept, packet);
    else
        m_context.events.add(
            packet.asPoint(held.source->ownChannel("triggers", ChannelKind::Mark)));
    m_ticks += m_dated || m_agent.latestTicks() ? 0U : 1U;
}

/// Only a stimulus can date a transport packet. The agent's cores show their own losses.
void StimulusLog::releaseTransport(const Held &held)
{
    constexpr std::size_t mostEarly = 16;
    if (!m_lastTime) {
        if (m_early.size() < mostEarly)
            m_early.push_back(held);
        return;
    }
    const auto master = held.packet.type == PacketType::MasterError
        ? std::optional<std::int64_t>(held.packet.master)
        : std::nullopt;
    ports::PortPacket packet = placed(held.packet, false);
    packet.time = *m_lastTime;
    held.source->addToTransport(master, packet);
    if (!held.packet.isError())
        return;
    // The decoder has counted the error, but could not date it.
    m_context.problems.report({held.packet.kind(), {}, m_lastTime, 0});
    const Loss loss{held.source, master};
    if (std::find(m_losses.begin(), m_losses.end(), loss) == m_losses.end())
        m_losses.push_back(loss);
}

void StimulusLog::endLosses(Time now)
{
    for (const Loss &loss : m_losses)
        loss.source->lose(loss.master, {*m_lastTime, now});
    m_losses.clear();
}

ports::PortPacket StimulusLog::placed(const StpPacket &packet, bool dated) const
{
    return {m_scale->timeOf(m_ticks).value_or(Time()),
            packet.value,
            packet.offset,
            {packet.bits, packet.marked, !dated, packet.type}};
}

void StimulusLog::chooseClock()
{
    std::optional<std::uint64_t> first;
    for (const Held &held : m_held) {
        if (held.packet.stamped && held.isStimulus()) {
            first = first.value_or(held.packet.timestamp);
            m_dated |= held.packet.timestamp != *first;
        }
    }

    Catalog &catalog = m_context.names.catalog();
    if (!m_dated) {
        m_context.problems.report({ProblemKind::OrderOnly, {m_context.inputName}});
        m_scale = m_agent.latestTicks() ? m_agent.scale().value_or(TickScale{}) : TickScale{};
        m_ticks = m_firstAgentTicks != 0 ? m_firstAgentTicks : m_agent.latestTicks().value_or(0);
        catalog.timeBase = m_agent.latestTicks() ? catalog.timeBase : TimeBase::Order;
        return;
    }

    m_ticks = *first;
    // The STM's clock and the agent's usually both come from the system counter.
    m_scale = m_announced ? m_context.scaleOf(m_announced) : m_agent.scale();
    if (!m_scale)
        m_context.countInTicks();
    m_scale = m_scale.value_or(TickScale{});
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

} // namespace cpt::coresight
