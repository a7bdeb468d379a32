#include "decode/coresight/stm_decoder.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <bit>

namespace cpt::coresight {

StmDecoder::Source::Source(std::optional<std::uint8_t> traceId, StmDecoder &owner)
    : decoder([this, &owner](const StpPacket &packet) { owner.route(*this, packet); }),
      ports(ports::sourceName("STM", traceId), traceId, owner.m_ports)
{
}

StmDecoder::StmDecoder(agent::TraceDecoder &agent, ports::PortContext &ports)
    : m_context(agent.context()), m_agent(agent), m_ports(ports), m_log(agent, m_context)
{
}

void StmDecoder::feed(std::optional<std::uint8_t> traceId, const SourceBytes &source)
{
    if (!source.bytes.empty())
        m_sources.try_emplace(traceId, traceId, *this).first->second.decoder.feed(source);
}

void StmDecoder::breakOff(std::uint64_t offset)
{
    for (auto &[traceId, source] : m_sources)
        source.decoder.breakOff(offset);
}

void StmDecoder::finish()
{
    for (auto &[traceId, source] : m_sources) {
        for (Stream &stream : source.streams)
            stream.bytes.finish();
        m_context.reportSkipped(source.decoder.bytesBeforeSync().value_or(0));
        if (const std::optional<std::uint64_t> offset = source.decoder.firstWideMaster())
            m_context.problems.report(
                {ProblemKind::WideMasters, {m_context.inputName, std::to_string(*offset)}});
    }
    m_agent.finish();
    m_log.finish();
    for (auto &[traceId, source] : m_sources)
        source.ports.finish();
}

bool StmDecoder::synchronised(std::optional<std::uint8_t> traceId) const
{
    const auto source = m_sources.find(traceId);
    return source != m_sources.end() && source->second.decoder.bytesBeforeSync();
}

void StmDecoder::route(Source &source, const StpPacket &packet)
{
    if (packet.type == PacketType::Data || packet.type == PacketType::Flag)
        return deliver(source, packet);
    if (packet.isError())
        m_context.problems.report(
            {packet.kind(), {m_context.inputName, std::to_string(packet.offset)}});
    // The agent's stream has a great many syncs, and they would be all that the packet table shows.
    if (!source.carriesAgent || packet.type != PacketType::Sync)
        m_log.add(source.ports, nullptr, packet);

    for (Stream &stream : source.streams) {
        if (packet.type == PacketType::Sync)
            stream.bytes.confirm();
        else if (packet.type == PacketType::Invalid)
            stream.bytes.reject();
        else if (packet.type == PacketType::GlobalError
                 || (packet.type == PacketType::MasterError
                     && stream.master.value_or(packet.master) == packet.master))
            stream.bytes.lose();
    }
}

void StmDecoder::deliver(Source &source, const StpPacket &packet)
{
    Route &route = routeOf(source, packet);
    static_assert(std::endian::native == std::endian::little);
    const auto buffer = std::bit_cast<std::array<std::uint8_t, 8>>(packet.value);
    const Bytes bytes = Bytes(buffer).first(packet.bits / 8U);

    // The agent starts each frame in a packet of its own.
    if (!route.stream && route.mayBeAgent && bytes.size() > 1 && bytes[0] == CPT_TAG_FRAME
        && bytes[1] == CPT_WIRE_FRAME_MAGIC_1)
        route.stream = &openStream(source, route, packet);
    if (route.stream) {
        route.stream->feed(bytes, packet.offset);
        route.port.isAgent |= route.stream->recognised();
        source.carriesAgent |= route.port.isAgent;
    }
    if (!route.port.isAgent)
        m_log.add(source.ports, &route.port, packet);
}

StmDecoder::Route &StmDecoder::routeOf(Source &source, const StpPacket &packet)
{
    const std::uint32_t key =
        packet.portKnown ? std::uint32_t{packet.master} << 16U | packet.channel : ~0U;
    Route *&recent =
        source.recentRoutes[static_cast<std::uint8_t>(packet.master * 17 + packet.channel)];
    if (!recent || recent->key != key)
        recent = &findRoute(source, key, packet);
    return *recent;
}

StmDecoder::Route &StmDecoder::findRoute(Source &source, std::uint32_t key, const StpPacket &packet)
{
    const auto [entry, isNew] = source.routes.try_emplace(key);
    Route &route = entry->second;
    if (!isNew)
        return route;
    if (source.routes.size() > kMaxChannels)
        throw Failure(ErrorCode::TooManyChannels, {std::to_string(kMaxChannels)});

    route.key = key;
    route.port.kept = packet.portKnown ? &source.ports.port(packet.master, packet.channel)
                                       : &source.ports.port(std::nullopt, std::nullopt);
    if (!packet.portKnown)
        return route;
    const ChannelOption &option = m_ports.map.channel(route.port.kept->address);
    route.mayBeAgent = option.kind == PortKind::Guess;
    if (option.kind == PortKind::Agent) {
        route.followsWriter = !option.master;
        route.port.isAgent = true;
        route.stream = &openStream(source, route, packet);
    }
    return route;
}

agent::ByteStream &StmDecoder::openStream(Source &source, const Route &route,
                                          const StpPacket &packet)
{
    for (Stream &stream : source.streams) {
        if (route.followsWriter && !stream.master && stream.channel == packet.channel)
            return stream.bytes;
    }
    const std::optional<std::uint8_t> master =
        route.followsWriter ? std::nullopt : std::optional(packet.master);
    const MasterOption writer = m_ports.map.master(master).value_or(MasterOption{});
    source.streams.push_back(
        {agent::ByteStream(m_agent, writer.isCore ? writer.name : ""), master, packet.channel});
    return source.streams.back().bytes;
}

} // namespace cpt::coresight
