#include "model/text/wording.h"

#include "model/core/text.h"

namespace cpt::text {

std::string fillIn(std::string_view pattern, const std::vector<std::string> &arguments)
{
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : '0';
        if (pattern[at] != '%' || !isDigit(next) || next == '0') {
            result += pattern[at];
            continue;
        }
        if (const auto index = static_cast<std::size_t>(next - '1'); index < arguments.size())
            result += printable(arguments[index]);
        ++at;
    }
    return result;
}

} // namespace cpt::text
