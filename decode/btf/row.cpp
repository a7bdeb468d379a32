#include "decode/btf/row.h"

#include "model/core/text.h"

#include <algorithm>

namespace cpt::btf {
namespace {

constexpr std::string_view kPadding = ",;\t|\" ";

std::optional<char> separatorOf(std::string_view line)
{
    for (const char letter : line) {
        if (letter == ',' || letter == ';' || letter == '\t' || letter == '|')
            return letter;
        if (!isDigit(letter) && letter != '.' && letter != ' ' && letter != '"' && letter != '-')
            break;
    }
    return std::nullopt;
}

std::string_view withoutPadding(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
    return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

} // namespace

std::optional<std::int64_t> wholeNumber(std::string_view field)
{
    const std::size_t point = field.find('.');
    const bool onlyZeros = point != std::string_view::npos && field.size() - point != 4
        && field.find_first_not_of('0', point + 1) == std::string_view::npos;
    return parseInteger(onlyZeros ? field.substr(0, point) : field);
}

std::optional<Row> RowParser::parse(std::string_view line)
{
    std::optional<char> separator = separatorOf(line);
    if (separator && line.starts_with(*separator)) { // a table that starts in the second column
        line = withoutPadding(line);
        separator = separatorOf(line);
    }
    if (!separator)
        return std::nullopt;

    std::array<std::string_view, kFields> fields;
    std::size_t count = 0;
    for (; count < kFields && !line.empty(); ++count)
        fields[count] = takeField(line, *separator, m_unquoted[count]);
    while (count > 0 && fields[count - 1].empty())
        --count;
    if (count < 5 || fields[0].empty() || (!isDigit(fields[0].front()) && fields[0].front() != '-'))
        return std::nullopt;

    // Where commas are decimal marks, "1.500" may mean fifteen hundred.
    const std::size_t point = fields[0].find('.');
    if (*separator == ';' && point != std::string_view::npos && fields[0].size() - point == 4)
        return std::nullopt;

    // Some loggers leave out both instance numbers.
    const bool hasInstances = fields[2].empty() || wholeNumber(fields[2]);
    if (hasInstances && count >= 7)
        return Row{fields[0], fields[1], fields[2], fields[3],
                   fields[4], fields[5], fields[6], fields[7]};
    if (!hasInstances && count <= 6)
        return Row{fields[0], fields[1], {}, fields[2], fields[3], {}, fields[4], fields[5]};
    return std::nullopt;
}

std::optional<std::string_view> RowParser::parameter(std::string_view line)
{
    if (line.empty() || isDigit(line.front()))
        return std::nullopt;
    line = withoutPadding(line);
    return line.starts_with('#') ? std::optional(line.substr(1)) : std::nullopt;
}

bool RowParser::isBlank(std::string_view line)
{
    return trimmed(withoutPadding(line)).empty();
}

std::string_view RowParser::takeField(std::string_view &rest, char separator, std::string &unquoted)
{
    std::size_t at = 0;
    while (at < rest.size() && rest[at] == ' ')
        ++at;
    const bool quoted = at < rest.size() && rest[at] == '"';
    if (quoted) {
        unquoted.clear();
        for (++at; at < rest.size(); ++at) {
            if (rest[at] == '"' && !rest.substr(++at).starts_with('"'))
                break;
            unquoted += rest[at];
        }
    }
    while (at < rest.size() && rest[at] != separator)
        ++at;

    const std::string_view field = quoted ? unquoted : rest.substr(0, at);
    rest.remove_prefix(std::min(at + 1, rest.size()));
    return trimmed(field);
}

} // namespace cpt::btf
