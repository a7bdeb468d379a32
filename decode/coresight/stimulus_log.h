#pragma once

#include "decode/agent/trace_decoder.h"
#include "decode/coresight/stp_decoder.h"
#include "decode/ports/source_ports.h"

namespace cpt::coresight {

/// What is known of one master and channel.
struct Port {
    ports::SourcePorts::Port *kept = nullptr;
    bool isAgent = false;
    std::optional<std::uint64_t> messageStamp; ///< of the message under way
};

/// Dates the packets that are not the agent's, and passes them to their source's ports.
///
/// Packets wait here for a while. Their port may yet turn out to be the agent's, and only a good
/// number of them shows whether the timestamps run; if not, their order is all there is.
class StimulusLog {
public:
    StimulusLog(agent::TraceDecoder &agent, DecodeContext &context);

    /// `port` is null for a packet that is no port's. Both must stay where they are until finish().
    void add(ports::SourcePorts &source, Port *port, const StpPacket &packet);
    void finish();

private:
    struct Held {
        ports::SourcePorts *source;
        Port *port;
        StpPacket packet;
        std::uint64_t agentTicks;

        /// Whether it comes from the target's work, and not from the transport's.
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
    std::vector<Held> m_early;      ///< the transport's packets before the first stimulus
    std::vector<Loss> m_losses;     ///< since the last stimulus
    std::optional<Time> m_lastTime; ///< of that stimulus
    std::optional<TickScale> m_announced;
    std::optional<TickScale> m_scale; ///< set once the clock is chosen
    bool m_dated = false;
    std::uint64_t m_ticks = 0; ///< where the last packet was put
    std::uint64_t m_firstAgentTicks = 0;
};

} // namespace cpt::coresight
