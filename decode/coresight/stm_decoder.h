#pragma once

#include "decode/agent/byte_stream.h"
#include "decode/coresight/stimulus_log.h"

namespace cpt::coresight {

/// Decodes the STM sources of one input. A port whose bytes hold the agent's frames goes to the
/// agent's decoder; the packets of all other ports are kept.
class StmDecoder {
public:
    StmDecoder(agent::TraceDecoder &agent, ports::PortContext &ports);

    /// `traceId` is empty for a stream that was not framed.
    void feed(std::optional<std::uint8_t> traceId, const SourceBytes &source);

    /// Notes that bytes of any source are missing at `offset` in the input.
    void breakOff(std::uint64_t offset);

    /// Finishes the agent's decoder too.
    void finish();

    bool synchronised(std::optional<std::uint8_t> traceId) const;

private:
    struct Route {
        std::uint32_t key = 0;
        Port port;
        bool mayBeAgent = false;
        bool followsWriter = false; ///< The channel is one stream, whichever master writes to it.
        agent::ByteStream *stream = nullptr; ///< Set at the first byte that could start a frame.
    };

    struct Stream {
        agent::ByteStream bytes;
        std::optional<std::uint8_t> master; ///< Empty if any master may write the stream.
        std::uint16_t channel;
    };

    struct Source {
        Source(std::optional<std::uint8_t> traceId, StmDecoder &owner);

        StpDecoder decoder;
        ports::SourcePorts ports;
        std::unordered_map<std::uint32_t, Route> routes;
        std::array<Route *, 256> recentRoutes{}; ///< A cache of `routes`, by a hash of the key.
        std::deque<Stream> streams;
        bool carriesAgent = false;
    };

    void route(Source &source, const StpPacket &packet);
    void deliver(Source &source, const StpPacket &packet);
    Route &routeOf(Source &source, const StpPacket &packet);
    Route &findRoute(Source &source, std::uint32_t key, const StpPacket &packet);
    agent::ByteStream &openStream(Source &source, const Route &route, const StpPacket &packet);

    DecodeContext &m_context;
    agent::TraceDecoder &m_agent;
    ports::PortContext &m_ports;
    StimulusLog m_log;
    std::map<std::optional<std::uint8_t>, Source> m_sources;
};

} // namespace cpt::coresight
