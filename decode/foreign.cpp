#include "decode/foreign.h"

#include "decode/common/bytes.h"
#include "model/core/error_codes.h"

#include <protozero/pbf_reader.hpp>

#include <algorithm>

namespace cpt {
namespace {

using namespace std::string_view_literals;

/// How far into a dump of RAM a recorder's buffer is sought.
constexpr std::uint64_t kProbeBytes = std::uint64_t{16} << 20U;

/// Pipe mode has the same magic number.
bool isPerfData(std::string_view head)
{
    return head.starts_with("PERFILE2") || head.starts_with("2ELIFREP")
        || head.starts_with("PERFFILE");
}

/// Throws protozero::exception unless `packet` is a message.
bool isStamped(protozero::pbf_reader packet)
{
    constexpr protozero::pbf_tag_type timestamp = 8;
    constexpr protozero::pbf_tag_type sequence = 10;
    bool found = false;
    for (; packet.next(); packet.skip())
        found |= packet.wire_type() == protozero::pbf_wire_type::varint
            && (packet.tag() == timestamp || packet.tag() == sequence);
    return found;
}

/// A Trace is nothing but TracePackets in field 1, most with a timestamp or a sequence's id.
bool isPerfetto(std::string_view head)
{
    constexpr int enough = 8;
    int stamped = 0;
    bool mayBeCut = false;
    try {
        for (protozero::pbf_reader trace(head.data(), head.size());
             stamped < enough && trace.next();) {
            if (trace.tag() != 1 || trace.wire_type() != protozero::pbf_wire_type::length_delimited)
                return false;
            mayBeCut = true;
            const protozero::pbf_reader packet = trace.get_message();
            mayBeCut = false;
            stamped += isStamped(packet) ? 1 : 0;
        }
    } catch (const protozero::exception &) {
        return mayBeCut && stamped > 1;
    }
    return stamped > 0;
}

/// Returns whether `magic` occurs anywhere, followed by bytes that `confirms` accepts.
template <typename Confirm>
bool holds(std::string_view bytes, std::string_view magic, const Confirm &confirms)
{
    for (std::size_t at = bytes.find(magic); at != std::string_view::npos;
         at = bytes.find(magic, at + 1)) {
        if (confirms(bytes.substr(at + magic.size())))
            return true;
    }
    return false;
}

/// A snapshot starts with a marker. A stream starts with a magic number and a small 16-bit version.
bool holdsPercepio(std::string_view head)
{
    const auto isVersion = [](char low, char high) { return low > 0 && low < 32 && high == 0; };
    const auto little = [&](std::string_view rest) {
        return rest.size() >= 2 && isVersion(rest[0], rest[1]);
    };
    const auto big = [&](std::string_view rest) {
        return rest.size() >= 2 && isVersion(rest[1], rest[0]);
    };
    return head.find("\x01\x02\x03\x04\x71\x72\x73\x74\xF1\xF2\xF3\xF4") != std::string_view::npos
        || holds(head, "\0FSP"sv, little) || holds(head, "PSF\0"sv, big);
}

/// The control header starts with an id and ends with three fixed words.
bool holdsTraceX(std::string_view head)
{
    const auto endsHeader = [](std::string_view rest) {
        constexpr std::size_t between = 32;
        return rest.substr(std::min(between, rest.size()))
            .starts_with("\xAA\xAA\xAA\xAA\xBB\xBB\xBB\xBB\xCC\xCC\xCC\xCC");
    };
    return holds(head, "BTXT", endsHeader) || holds(head, "TXTB", endsHeader);
}

} // namespace

void refuseIfForeign(const Input &input)
{
    if (input.isFolder())
        return;
    const std::vector<std::uint8_t> bytes = input.head(std::min(kProbeBytes, input.file().size()));
    const std::string_view head = asText(bytes);
    if (isPerfData(head))
        throw Failure(ErrorCode::PerfData, {input.name()});
    if (isPerfetto(head))
        throw Failure(ErrorCode::PerfettoTrace, {input.name()});
    if (holdsPercepio(head))
        throw Failure(ErrorCode::PercepioTrace, {input.name()});
    if (holdsTraceX(head))
        throw Failure(ErrorCode::TraceXTrace, {input.name()});
}

} // namespace cpt
