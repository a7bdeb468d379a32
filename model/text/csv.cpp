#include "model/text/csv.h"

namespace cpt::text {

std::string csvField(std::string_view text, char separator)
{
    const bool numeric = text.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
    const bool formula =
        text.find_first_of("=@\t\r") == 0 || (text.find_first_of("+-") == 0 && !numeric);
    const bool quoted =
        text.empty() || text.find_first_of(std::string("\"\r\n") + separator) != text.npos;

    std::string field = quoted ? "\"" : "";
    if (formula)
        field += '\'';
    for (const char letter : text)
        field.append(letter == '"' ? 2 : 1, letter);
    return quoted ? field + '"' : field;
}

} // namespace cpt::text
