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
               agent::TraceDecoder &agent, ports::PortContext &ports);

    void feed(const coresight::SourceBytes &source);

    /// Notes that bytes are missing at `offset` in the input.
    void breakOff(std::uint64_t offset);

    /// Must be called before the agent's decoder is finished.
    void finish();

private:
    enum class Clock : std::uint8_t { Local, Global, Agent, Order };

    struct Undated {
        Packet packet;
        std::uint64_t offset;
    };

    void take(const Packet &packet, std::uint64_t offset);
    agent::ByteStream *agentStreamOf(const Packet &packet);
    void tellAgent(const Packet &packet);
    void takeFall();
    void release(bool dated);
    void emit(const Undated &waiting, Time time, bool dated);
    void chooseScale();

    agent::TraceDecoder &m_agent;
    DecodeContext &m_context;
    Clock m_clock = Clock::Order;
    std::optional<TickScale> m_scale;
    Parser m_parser;
    ports::SourcePorts m_ports;
    DwtTranslator m_dwt;
    std::map<std::uint8_t, agent::ByteStream> m_agentPorts;
    std::vector<Undated> m_undated; ///< Packets that wait for the timestamp that follows them.
    std::uint64_t m_ticks = 0;
    Duration m_shift{}; ///< Added to times so that they go on after the clock has fallen.
    std::optional<Time> m_lastTime;
};

} // namespace cpt::itm
