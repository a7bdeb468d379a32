#include "decode/itm/survey.h"

#include "decode/agent/wire.h"

#include <algorithm>
#include <map>

namespace cpt::itm {
namespace {

constexpr std::size_t kFewestPackets = 24;
constexpr std::size_t kUsualPorts = 2;
constexpr std::int64_t kInvalidPenalty = 8;
constexpr std::size_t kPacketsForEachInvalid = 40;

/// A capture that begins inside a packet has a few invalid packets before the parser is in sync.
constexpr std::size_t kInvalidAtStart = 2;

} // namespace

bool isText(Bytes bytes)
{
    return std::all_of(bytes.begin(), bytes.end(), [](std::uint8_t byte) {
        return byte >= ' ' || byte == '\n' || byte == '\r' || byte == '\t';
    });
}

Survey Survey::of(Bytes start)
{
    Survey survey;
    std::map<Packet::Kind, std::size_t> counts;
    std::map<std::uint8_t, std::vector<std::uint8_t>> payloads;
    std::size_t wraps = 0;
    Parser parser;
    for (const std::uint8_t byte : start) {
        const std::optional<Packet> packet = parser.feed(byte);
        if (!packet)
            continue;
        ++counts[packet->kind];
        if (packet->kind == Packet::Kind::Hardware) {
            survey.hasExceptions |= packet->source == 1;
            wraps += packet->wrapFlags() != 0 ? 1U : 0U;
        }
        for (unsigned at = 0; packet->kind == Packet::Kind::Stimulus && at < packet->bytes; ++at)
            payloads[packet->source].push_back(
                static_cast<std::uint8_t>(packet->value >> (8 * at)));
    }
    for (const auto &[port, payload] : payloads) {
        if (agent::holdsFrame(payload, CPT_FRAME_BLOCK))
            survey.agentPorts.insert(port);
    }

    const std::size_t data = counts[Packet::Kind::Stimulus] + counts[Packet::Kind::Hardware];

    // A stray byte can pass for a timestamp, but real ones come with many of the packets.
    const auto isRegular = [&](Packet::Kind kind, std::size_t packetsForEach) {
        return counts[kind] > counts[Packet::Kind::Invalid]
            && counts[kind] * packetsForEach >= data;
    };
    survey.hasCounterWraps = wraps > counts[Packet::Kind::Invalid];
    survey.hasLocalTime = isRegular(Packet::Kind::LocalTime, 16);
    survey.hasGlobalTime = isRegular(Packet::Kind::GlobalTime, 1024);

    const bool orderly = counts[Packet::Kind::Invalid]
        <= std::min(kInvalidAtStart, data / 8) + data / kPacketsForEachInvalid;
    const bool typical = survey.hasLocalTime || survey.hasGlobalTime
        || (payloads.size() <= kUsualPorts && payloads.contains(0)); // Port 0 is for printf.
    const bool enough =
        counts[Packet::Kind::Sync] > 0 ? data > 0 : data >= kFewestPackets && typical;
    survey.looksLikeItm = !survey.agentPorts.empty() || (orderly && enough && !isText(start));
    survey.evidence = static_cast<std::int64_t>(data + counts[Packet::Kind::Sync])
        - kInvalidPenalty * static_cast<std::int64_t>(counts[Packet::Kind::Invalid]);
    return survey;
}

} // namespace cpt::itm
