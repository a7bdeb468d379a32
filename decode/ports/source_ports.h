#pragma once

#include "decode/ports/interpreters.h"
#include "decode/ports/port_map.h"

#include <map>

namespace cpt::ports {

/// Holds what all hardware sources of one input share.
struct PortContext {
    explicit PortContext(DecodeContext &context)
        : decode(context), map(context.options), symbols(context.options.symbolFiles)
    {
    }

    DecodeContext &decode;
    PortMap map;
    Symbols symbols;
    std::size_t packetsInSamples = 0;
};

/// Manages the channels of one STM or ITM, apart from the agent's. It keeps each packet as it is,
/// and interprets a port's packets once enough have come to guess their kind.
class SourcePorts {
public:
    /// `name` is a source's name, such as "STM 0x20".
    SourcePorts(std::string name, std::optional<std::int64_t> traceId, PortContext &context);

    struct Port {
        StimulusPort address;
        ChannelId raw = ChannelId::None;
        std::vector<PortPacket> sample;  ///< The packets until the kind is decided.
        std::vector<std::size_t> breaks; ///< Sample indices before which packets were lost.
        bool decided = false;
        std::unique_ptr<Interpreter> interpreter;
        std::uint64_t lossesSeen = 0;
    };

    /// Returns a port, which never moves. Without a channel, it takes packets of unknown ports.
    Port &port(std::optional<std::int64_t> master, std::optional<std::int64_t> channel);

    void add(Port &port, const PortPacket &packet);

    /// Adds a packet that belongs to no port, such as a sync.
    void addToTransport(std::optional<std::int64_t> master, const PortPacket &packet);

    /// Notes that packets of `master`, or of any master, are missing somewhere in `span`.
    void lose(std::optional<std::int64_t> master, TimeRange span);

    /// Returns a channel directly below the source, named after it.
    ChannelId ownChannel(std::string_view name, ChannelKind kind);

    const std::string &name() const { return m_name; }
    const Symbols &symbols() const { return m_context.symbols; }

    void finish();

private:
    ChannelId transportOf(std::optional<std::int64_t> master);
    ChannelId rawChannelOf(const StimulusPort &address);
    ChannelOption optionFor(const Port &port);
    void decide(Port &port);

    std::string m_name;
    std::optional<std::int64_t> m_traceId;
    PortContext &m_context;
    std::map<std::pair<std::optional<std::int64_t>, std::optional<std::int64_t>>, Port> m_ports;
    std::map<std::optional<std::int64_t>, ChannelId> m_transports;
    std::uint64_t m_lossesOfAll = 0;
    std::array<std::uint64_t, 256> m_lossesByMaster{};
};

/// Returns "STM", or "STM 0x20".
std::string sourceName(std::string_view protocol, std::optional<std::uint8_t> traceId);

} // namespace cpt::ports
