#pragma once

#include "decode/agent/trace_decoder.h"
#include "decode/coresight/stp_decoder.h"
#include "decode/ports/source_ports.h"

namespace cpt::coresight {

/// Holds what is known of one master and channel.
struct Port {
    ports::SourcePorts::Port *kept = nullptr;
    bool isAgent = false;
    std::optional<std::uint64_t> messageStamp; ///< The timestamp of the current message.
};

/// Dates the packets that are not the agent's, and passes them to their source's ports.
///
/// Packets wait here for a while, because their port may yet prove to be the agent's, and because
/// it takes many packets to show whether timestamps advance. If not, only their order is known.
class StimulusLog {
public:
    StimulusLog(agent::TraceDecoder &agent, DecodeContext &context);

    /// `port` is null for a packet of no port. `source` and `port` must not move until finish().
    void add(ports::SourcePorts &source, Port *port, const StpPacket &packet);
    void finish();

private:
    struct Held {
        ports::SourcePorts *source;
        Port *port;
        StpPacket packet;
        std::uint64_t agentTicks;

        /// Returns whether the packet comes from the target's work rather than from the transport.
        bool isStimulus() const
        {
            return port ? !port->isAgent : packet.type == PacketType::Trigger;
        }
    };

    struct Loss {
        ports::SourcePorts *source;
        std::optional<std::int64_t> master;

        bool operator==(const Loss &) const = default;
    };

    void releaseOne();
    void releaseStimulus(const Held &held);
    void releaseTransport(const Held &held);
    void endLosses(Time now);
    void chooseClock();
    std::optional<std::uint64_t> stampOfFront();
    ports::PortPacket placed(const StpPacket &packet, bool dated) const;

    static constexpr std::size_t kHeldPackets = 32'768;

    agent::TraceDecoder &m_agent;
    DecodeContext &m_context;
    std::deque<Held> m_held;
    std::vector<Held> m_early;      ///< The transport's packets before the first stimulus.
    std::vector<Loss> m_losses;     ///< The losses since the last stimulus.
    std::optional<Time> m_lastTime; ///< The time of the last stimulus.
    std::optional<TickScale> m_announced;
    std::optional<TickScale> m_scale; ///< Set once the clock is chosen.
    bool m_dated = false;
    std::uint64_t m_ticks = 0; ///< The time given to the last packet.
    std::uint64_t m_firstAgentTicks = 0;
};

} // namespace cpt::coresight
