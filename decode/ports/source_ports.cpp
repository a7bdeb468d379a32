#include "decode/ports/source_ports.h"

#include "decode/ports/guess.h"

#include <fmt/format.h>

#include <utility>

namespace cpt::ports {
namespace {

constexpr std::size_t kSamplePackets = 256;
constexpr std::size_t kMostPacketsInSamples = 500'000;

} // namespace

SourcePorts::SourcePorts(std::string name, std::optional<std::int64_t> traceId,
                         PortContext &context)
    : m_name(std::move(name)), m_traceId(traceId), m_context(context)
{
}

SourcePorts::Port &SourcePorts::port(std::optional<std::int64_t> master,
                                     std::optional<std::int64_t> channel)
{
    Port &found = m_ports[{master, channel}];
    found.address = {m_traceId, master, channel};
    return found;
}

void SourcePorts::add(Port &port, const PortPacket &packet)
{
    if (port.raw == ChannelId::None)
        port.raw = rawChannelOf(port.address);
    m_context.decode.events.add(packet.asPoint(port.raw));

    const std::uint64_t losses = m_lossesOfAll
        + (port.address.master ? m_lossesByMaster[static_cast<std::uint8_t>(*port.address.master)]
                               : 0);
    const bool afterLoss = std::exchange(port.lossesSeen, losses) != losses;
    if (port.interpreter) {
        if (afterLoss)
            port.interpreter->breakOff();
        port.interpreter->add(packet);
    } else if (!port.decided) {
        if (afterLoss)
            port.breaks.push_back(port.sample.size());
        port.sample.push_back(packet);
        if (++m_context.packetsInSamples > kMostPacketsInSamples
            || port.sample.size() == kSamplePackets)
            decide(port);
    }
}

void SourcePorts::addToTransport(std::optional<std::int64_t> master, const PortPacket &packet)
{
    m_context.decode.events.add(packet.asPoint(transportOf(master)));
}

void SourcePorts::lose(std::optional<std::int64_t> master, TimeRange span)
{
    ++(master ? m_lossesByMaster[static_cast<std::uint8_t>(*master)] : m_lossesOfAll);
    m_context.decode.events.add({.time = span.start,
                                 .value = toNs(std::max(span.length(), Duration::zero())),
                                 .channel = transportOf(master),
                                 .kind = EventKind::ChannelLoss});
}

ChannelId SourcePorts::ownChannel(std::string_view name, ChannelKind kind)
{
    return m_context.decode.names.channel(
        {fmt::format("{} / {}", m_name, name), kind, {m_traceId}, transportOf(std::nullopt)});
}

void SourcePorts::finish()
{
    for (auto &[key, port] : m_ports) {
        if (!port.sample.empty())
            decide(port);
        if (port.interpreter)
            port.interpreter->breakOff();
    }
}

ChannelId SourcePorts::transportOf(std::optional<std::int64_t> master)
{
    if (const auto known = m_transports.find(master); known != m_transports.end())
        return known->second;
    CatalogBuilder &names = m_context.decode.names;
    ChannelId id = names.channel({m_name, ChannelKind::Transport, {m_traceId}});
    if (master)
        id = names.channel({m_name + " / " + m_context.map.masterName(*master),
                            ChannelKind::Transport,
                            {m_traceId, master},
                            id},
                           fmt::format("{} {}", m_name, *master));
    return m_transports[master] = id;
}

ChannelId SourcePorts::rawChannelOf(const StimulusPort &address)
{
    const ChannelOption &option = m_context.map.channel(address);
    const std::string master = address.master ? m_context.map.masterName(*address.master) : "";
    const std::string number = address.channel ? std::to_string(*address.channel) : "?";
    std::string name = option.name;
    if (!address.channel)
        name = m_name + " / M? / C?";
    else if (name.empty())
        name = address.master ? fmt::format("{} / {} / C{}", m_name, master, number)
                              : fmt::format("{} / port {}", m_name, number);
    else if (!option.number)
        name += " " + number;
    if (!option.name.empty() && address.master && !option.master)
        name += " (" + master + ")";
    return m_context.decode.names.channel(
        {name, ChannelKind::Stimulus, address, transportOf(address.master)},
        fmt::format("{} {} {}", m_name, address.master.value_or(-1), number));
}

ChannelOption SourcePorts::optionFor(const Port &port)
{
    ChannelOption option = m_context.map.channel(port.address);
    const std::string &shownName = m_context.decode.names.catalog().channels[port.raw].name;
    for (const CounterOption &counter : m_context.decode.options.counters) {
        if (equalsIgnoringCase(counter.name, option.name)
            || equalsIgnoringCase(counter.name, shownName)) {
            option.name = counter.name;
            option.kind = PortKind::Counter;
            option.bits = counter.bits < 64 ? counter.bits : option.bits;
        }
    }
    if (option.kind == PortKind::Guess || !port.address.channel)
        option.kind = guessKind(port.address, port.sample, m_context.symbols);
    return option;
}

void SourcePorts::decide(Port &port)
{
    const MasterOption master = m_context.map.master(port.address.master).value_or(MasterOption{});
    const ChannelOption option = optionFor(port);
    if (m_context.decode.probe)
        m_context.decode.probe->kinds[port.raw] = option.kind;
    port.decided = true;
    port.interpreter = makeInterpreter({m_context.decode, m_context.symbols, port.raw, option,
                                        master.isCore ? master.name : "", port.sample});
    for (std::size_t at = 0; port.interpreter && at < port.sample.size(); ++at) {
        if (std::binary_search(port.breaks.begin(), port.breaks.end(), at))
            port.interpreter->breakOff();
        port.interpreter->add(port.sample[at]);
    }
    m_context.packetsInSamples -= port.sample.size();
    port.sample = std::vector<PortPacket>();
    port.breaks = std::vector<std::size_t>();
}

std::string sourceName(std::string_view protocol, std::optional<std::uint8_t> traceId)
{
    return traceId ? fmt::format("{} {:#04x}", protocol, *traceId) : std::string(protocol);
}

} // namespace cpt::ports
