#pragma once

#include "decode/common/words.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cpt::btf {

/// Holds the fields of one line, still as text.
struct Row {
    std::string_view time;
    std::string_view source;
    std::string_view sourceInstance;
    std::string_view type;
    std::string_view target;
    std::string_view targetInstance;
    std::string_view event;
    std::string_view note;
    char separator = ',';
};

/// Parses a whole number, even as a spreadsheet writes it: "7,0", "1,234,567" or "1.5E+01". Rejects
/// "7.000", which may be thousands, and "1.2E+06", which may have lost digits.
std::optional<std::int64_t> anyWholeNumber(std::string_view field);

/// Acts as anyWholeNumber(), but handles plain digits inline.
[[gnu::always_inline]] inline std::optional<std::int64_t> wholeNumber(std::string_view field)
{
    if (field.size() == 1 && isDigit(field.front()))
        return field.front() - '0';
    if (std::uint64_t value = 0; words::readShortNumber(field, value))
        return static_cast<std::int64_t>(value);
    return anyWholeNumber(field);
}

/// Returns an instance number, or -1.
inline std::int64_t instanceOf(std::string_view field)
{
    return std::max<std::int64_t>(wholeNumber(field).value_or(-1), -1);
}

/// Splits lines at whichever of comma, semicolon, tab or bar follows the time, and undoes a
/// spreadsheet's quoting. What it returns is valid until the next call.
class RowParser {
public:
    /// Returns null unless the line starts with a number and has the fields of a row.
    Row *parse(std::string_view line);

    /// Returns the text after '#' if the line is a parameter or a comment.
    static std::optional<std::string_view> parameter(std::string_view line);

private:
    Row m_row;
    std::array<std::string, 8> m_unquoted; ///< One buffer for each field.
};

} // namespace cpt::btf
