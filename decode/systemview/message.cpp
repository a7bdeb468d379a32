#include "decode/systemview/message.h"

#include "decode/common/printf.h"
#include "model/core/text.h"

namespace cpt::systemview {

std::string messageOf(const Packet &packet)
{
    constexpr std::array<std::string_view, 4> levels{"", "Warning: ", "Error: ", ""};
    Fields fields = packet.rest;
    std::string line(levels[fields.number() % levels.size()]);
    const bool isFormat = fields.number() > 0; // Otherwise the target has done the formatting.

    // Every argument has 32 bits, so a string is an address.
    const auto next = [&](char conversion) -> std::optional<PrintfArgument> {
        const std::uint32_t argument = fields.number();
        if (!fields.good())
            return std::nullopt;
        if (conversion == 'd' || conversion == 'i')
            return std::int64_t{static_cast<std::int32_t>(argument)};
        return std::uint64_t{argument};
    };
    const std::string_view text = trimmed(packet.text);
    line += isFormat ? formatPrintf(text, next) : std::string(text);
    return printable(line);
}

} // namespace cpt::systemview
