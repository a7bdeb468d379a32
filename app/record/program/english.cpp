#include "model/text/wording.h"

namespace cpt::text {

std::string translated(const char *, const char *english)
{
    return english;
}

std::string amountInUtf8(std::int64_t value)
{
    std::string digits = std::to_string(value);
    for (std::size_t at = digits.size(); at > (value < 0 ? 4U : 3U);)
        digits.insert(at -= 3, 1, ',');
    return digits;
}

} // namespace cpt::text
