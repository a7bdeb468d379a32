#include "decode/agent/messages.h"

#include "decode/common/printf.h"
#include "model/core/text.h"

#include <bit>

namespace cpt::agent {

std::string logMessage(FieldReader arguments)
{
    std::uint64_t left = arguments.number(); // The count was checked in parsing.
    const auto number = [&] {
        --left;
        return arguments.number();
    };
    const auto text = [&] {
        std::string letters;
        while (left > 0) {
            const std::uint64_t letter = number();
            if (letter == 0)
                break;
            letters += static_cast<char>(letter);
        }
        return letters;
    };

    const std::string format = text();
    const auto next = [&](char conversion) -> std::optional<PrintfArgument> {
        if (left == 0)
            return std::nullopt;
        if (conversion == 's')
            return text();
        if (conversion == 'd' || conversion == 'i')
            return unzigzag(number());
        if (std::string_view("eEfFgG").find(conversion) != std::string_view::npos)
            return std::bit_cast<double>(number());
        return number();
    };
    return printable(trimmed(formatPrintf(format, next)));
}

} // namespace cpt::agent
