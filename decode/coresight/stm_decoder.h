#pragma once

#include "decode/agent/byte_stream.h"
#include "decode/coresight/stimulus_log.h"

namespace cpt::coresight {

/// Decodes the STM sources of one input. A port whose bytes hold the agent's frames goes to the
/// agent's decoder; the packets of all others are kept as they are.
class StmDecoder {
public:
    explicit StmDecoder(agent::TraceDecoder &agent);

    /// `traceId` is empty for a stream that was not framed.
    void feed(std::optional<std::uint8_t> traceId, const SourceBytes &source);

    /// Finishes the agent's decoder too.
    void finish();

    bool synchronised(std::optional<std::uint8_t> traceId) const;

private:
    struct Route {
        Port port;
        std::unique_ptr<agent::ByteStream> stream; ///< from the first byte that could start a frame
    };

    struct Source {
        std::optional<std::uint8_t> traceId;
        std::unique_ptr<StpDecoder> decoder;
        std::unordered_map<std::uint32_t, Route> routes;
        std::vector<Route *> streaming;
    };

    void route(Source &source, const StpPacket &packet);
    void deliver(Source &source, const StpPacket &packet);
    void report(Trouble trouble, const StpPacket &packet);

    DecodeContext &m_context;
    agent::TraceDecoder &m_agent;
    StimulusLog m_log;
    std::map<std::optional<std::uint8_t>, Source> m_sources;
};

} // namespace cpt::coresight
