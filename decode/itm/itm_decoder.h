#pragma once

#include "decode/agent/byte_stream.h"
#include "decode/coresight/deframer.h"
#include "decode/itm/dwt_translator.h"
#include "decode/itm/survey.h"

namespace cpt::itm {

/// Decodes one ITM's stream: the agent's ports, other ports, and the DWT's packets.
///
/// The agent has a clock of its own that ITM timestamps cannot be tied to. So where it is present,
/// all other packets are undated, and placed at the start of its latest block.
class ItmDecoder {
public:
    ItmDecoder(std::optional<std::uint8_t> traceId, const Survey &survey,
               agent::TraceDecoder &agent);

    void feed(const coresight::SourceBytes &source);

    /// Call before the agent's decoder is finished.
    void finish();

private:
    enum class Clock : std::uint8_t { Local, Global, Agent, Order };

    void take(const Packet &packet, std::uint64_t offset);
    void release(bool dated);
    void emitStimulus(const Packet &packet, Time time, bool dated);
    void chooseScale();

    std::optional<std::uint8_t> m_traceId;
    std::string m_name;
    agent::TraceDecoder &m_agent;
    DecodeContext &m_context;
    Clock m_clock = Clock::Order;
    std::optional<TickScale> m_scale;
    Parser m_parser;
    DwtTranslator m_dwt;
    std::map<std::uint8_t, agent::ByteStream> m_agentPorts;
    std::map<std::uint8_t, ChannelId> m_channels;
    std::vector<Packet> m_undated; ///< waiting for the timestamp that follows them
    std::uint64_t m_ticks = 0;
    std::optional<Time> m_lastTime;
};

} // namespace cpt::itm
