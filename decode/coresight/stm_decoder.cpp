#include "decode/coresight/stm_decoder.h"

namespace cpt::coresight {

StmDecoder::StmDecoder(agent::TraceDecoder &agent)
    : m_context(agent.context()), m_agent(agent), m_log(agent, m_context)
{
}

void StmDecoder::feed(std::optional<std::uint8_t> traceId, const SourceBytes &source)
{
    if (source.bytes.empty())
        return;
    Source &own = m_sources[traceId];
    if (!own.decoder) {
        own.traceId = traceId;
        own.decoder = std::make_unique<StpDecoder>(
            [this, &own](const StpPacket &packet) { route(own, packet); });
    }
    own.decoder->feed(source);
}

void StmDecoder::finish()
{
    for (auto &[traceId, source] : m_sources) {
        for (Route *route : source.streaming)
            route->stream->finish();
        if (const std::uint64_t skipped = source.decoder->bytesBeforeSync().value_or(0);
            skipped > 0)
            m_context.problems.report(
                {Trouble::SkippedToSync, {m_agent.inputName(), std::to_string(skipped)}});
    }
    m_agent.finish();
    m_log.finish();
}

bool StmDecoder::synchronised(std::optional<std::uint8_t> traceId) const
{
    const auto source = m_sources.find(traceId);
    return source != m_sources.end() && source->second.decoder->bytesBeforeSync();
}

void StmDecoder::route(Source &source, const StpPacket &packet)
{
    using Kind = StpPacket::Kind;
    if (packet.kind == Kind::Data || packet.kind == Kind::Flag)
        return deliver(source, packet);
    if (packet.kind == Kind::Frequency)
        return m_log.setFrequency(packet.value);
    if (packet.kind != Kind::Sync)
        report(packet.kind == Kind::Damage ? Trouble::BadPackets : Trouble::TransportLoss, packet);

    for (Route *route : source.streaming) {
        if (packet.kind == Kind::Sync)
            route->stream->confirm();
        else if (packet.kind == Kind::Damage)
            route->stream->reject();
        else if (packet.kind == Kind::GlobalError || route->port.address.master == packet.master)
            route->stream->lose();
    }
}

void StmDecoder::deliver(Source &source, const StpPacket &packet)
{
    const std::uint32_t key =
        packet.portKnown ? std::uint32_t{packet.master} << 16U | packet.channel : ~0U;
    const auto [entry, isNew] = source.routes.try_emplace(key);
    Route &route = entry->second;
    if (isNew) {
        route.port.address.traceId = source.traceId;
        if (packet.portKnown) {
            route.port.address.master = packet.master;
            route.port.address.channel = packet.channel;
        }
    }

    std::array<std::uint8_t, 8> buffer{};
    for (std::size_t at = 0; at < buffer.size(); ++at)
        buffer[at] = static_cast<std::uint8_t>(packet.value >> (8 * at));
    const Bytes bytes = Bytes(buffer).first(packet.bits / 8U);

    // The agent starts each frame in a packet of its own.
    if (!route.stream && packet.portKnown && bytes.size() > 1 && bytes[0] == CPT_TAG_FRAME
        && bytes[1] == CPT_WIRE_FRAME_MAGIC_1) {
        route.stream = std::make_unique<agent::ByteStream>(m_agent);
        source.streaming.push_back(&route);
    }
    if (route.stream) {
        route.stream->feed(bytes, packet.offset);
        route.port.isAgent = route.stream->recognised();
    }
    if (!route.port.isAgent)
        m_log.add(route.port, packet);
}

void StmDecoder::report(Trouble trouble, const StpPacket &packet)
{
    m_context.problems.report({trouble, {m_agent.inputName(), std::to_string(packet.offset)}});
}

} // namespace cpt::coresight
