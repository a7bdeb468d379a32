#include "decode/foreign.h"

#include "model/core/error_codes.h"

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

std::optional<std::uint64_t> takeVarint(std::string_view &bytes)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    return std::nullopt;
}

/// Skips the value of a protobuf field. False if there is none of the type that `tag` gives.
bool skipValue(std::uint64_t tag, std::string_view &bytes)
{
    std::optional<std::uint64_t> size;
    switch (tag % 8) {
    case 0:
        return takeVarint(bytes).has_value();
    case 1:
        size = 8;
        break;
    case 2:
        size = takeVarint(bytes);
        break;
    case 5:
        size = 4;
        break;
    default:
        break;
    }
    if (!size || *size > bytes.size())
        return false;
    bytes.remove_prefix(*size);
    return true;
}

/// A Trace is nothing but TracePackets in field 1, most with a timestamp or a sequence's id.
bool isPerfetto(std::string_view head)
{
    constexpr char packetTag = 1 << 3 | 2;
    constexpr std::uint64_t timestampTag = 8 << 3;
    constexpr std::uint64_t sequenceTag = 10 << 3;
    constexpr int enough = 8;

    int stamped = 0;
    while (stamped < enough && !head.empty()) {
        if (head.front() != packetTag)
            return false;
        head.remove_prefix(1);
        const std::optional<std::uint64_t> size = takeVarint(head);
        if (!size || *size > head.size())
            return stamped > 1;
        bool isStamped = false;
        for (std::string_view packet = head.substr(0, *size); !packet.empty();) {
            const std::uint64_t tag = takeVarint(packet).value_or(0);
            if (tag < 8 || !skipValue(tag, packet))
                return false;
            isStamped |= tag == timestampTag || tag == sequenceTag;
        }
        stamped += isStamped ? 1 : 0;
        head.remove_prefix(*size);
    }
    return stamped > 0;
}

/// Whether `magic` occurs anywhere with the rest of a header that `confirms`.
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
    const std::string_view head(reinterpret_cast<const char *>(bytes.data()), bytes.size());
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
