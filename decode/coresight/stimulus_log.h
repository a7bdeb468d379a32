#pragma once

#include "decode/agent/trace_decoder.h"
#include "decode/coresight/stp_decoder.h"

namespace cpt::coresight {

/// What is known of one master and channel.
struct Port {
    StimulusPort address;
    bool isAgent = false;
    ChannelId channel = ChannelId::None;
    std::optional<std::uint64_t> messageStamp; ///< of the message under way
};

/// Dates the packets that are not the agent's, and emits them as points.
///
/// Packets wait here for a while. Their port may yet turn out to be the agent's, and only a good
/// number of them shows whether the timestamps run; if not, their order is all there is.
class StimulusLog {
public:
    StimulusLog(agent::TraceDecoder &agent, DecodeContext &context);

    /// `port` must stay where it is until finish().
    void add(Port &port, const StpPacket &packet);
    void setFrequency(std::uint64_t hz);
    void finish();

private:
    struct Held {
        Port *port;
        StpPacket packet;
        std::uint64_t agentTicks;
    };

    void releaseOne();
    void chooseClock();
    std::optional<std::uint64_t> stampOfFront();
    ChannelId channelOf(Port &port);

    static constexpr std::size_t kHeldPackets = 32'768;

    agent::TraceDecoder &m_agent;
    DecodeContext &m_context;
    std::deque<Held> m_held;
    std::optional<TickScale> m_announced;
    std::optional<TickScale> m_scale; ///< set once the clock is chosen
    bool m_dated = false;
    std::uint64_t m_ticks = 0; ///< where the last packet was put
    std::uint64_t m_firstAgentTicks = 0;
};

} // namespace cpt::coresight
