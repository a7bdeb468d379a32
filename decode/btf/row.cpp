#include "decode/btf/row.h"

#include "model/core/text.h"

#include <algorithm>

namespace cpt::btf {
namespace {

constexpr std::string_view kPadding = ",;\t|\" ";

/// NUL if the line does not start with a number and a separator.
inline char separatorOf(std::string_view line)
{
    line.remove_prefix(words::leadingDigits(line));
    for (const char letter : line) {
        if (letter == ',' || letter == ';' || letter == '\t' || letter == '|')
            return letter;
        if (!isDigit(letter) && letter != '.' && letter != ' ' && letter != '"' && letter != '-')
            break;
    }
    return '\0';
}

std::string_view withoutPadding(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
    return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

/// For a field that may start with spaces and a quote.
std::string_view takeQuotable(std::string_view &rest, char separator, std::string &unquoted)
{
    std::size_t at = std::min(rest.find_first_not_of(' '), rest.size());
    const bool quoted = rest.substr(at).starts_with('"');
    if (quoted) {
        unquoted.clear();
        for (++at; at < rest.size(); ++at) {
            if (rest[at] == '"' && !rest.substr(++at).starts_with('"'))
                break;
            unquoted += rest[at];
        }
    }
    at += words::lengthBefore(rest.substr(at), separator);

    const std::string_view field = quoted ? unquoted : rest.substr(0, at);
    rest.remove_prefix(std::min(at + 1, rest.size()));
    return trimmed(field);
}

[[gnu::always_inline]] inline std::string_view takeField(std::string_view &rest, char separator,
                                                         std::string &unquoted)
{
    if (rest.empty())
        return {};
    if (rest.front() == ' ' || rest.front() == '"') [[unlikely]] {
        std::string_view copy = rest; // so that `rest` can stay in registers
        const std::string_view field = takeQuotable(copy, separator, unquoted);
        rest = copy;
        return field;
    }
    const std::string_view field(rest.data(), words::lengthBefore(rest, separator));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return trimmed(field);
}

/// Where commas are decimal marks, "1.500" may mean fifteen hundred.
bool mayHaveThousands(std::string_view number)
{
    const std::size_t point = number.find('.');
    return point != std::string_view::npos && number.size() - point == 4;
}

} // namespace

std::optional<std::int64_t> anyWholeNumber(std::string_view field)
{
    const std::size_t point = field.find('.');
    const bool onlyZeros = point != std::string_view::npos && field.size() - point != 4
        && field.find_first_not_of('0', point + 1) == std::string_view::npos;
    return parseInteger(onlyZeros ? field.substr(0, point) : field);
}

Row *RowParser::parse(std::string_view line)
{
    char separator = separatorOf(line);
    if (separator != '\0'
        && line.starts_with(separator)) { // a table that starts in the second column
        line = withoutPadding(line);
        separator = separatorOf(line);
    }
    if (separator == '\0')
        return nullptr;

    Row &row = m_row;
    row.time = takeField(line, separator, m_unquoted[0]);
    row.source = takeField(line, separator, m_unquoted[1]);
    row.sourceInstance = takeField(line, separator, m_unquoted[2]);
    row.type = takeField(line, separator, m_unquoted[3]);
    row.target = takeField(line, separator, m_unquoted[4]);
    row.targetInstance = takeField(line, separator, m_unquoted[5]);
    row.event = takeField(line, separator, m_unquoted[6]);
    row.note = takeField(line, separator, m_unquoted[7]);
    if (row.time.empty() || (!isDigit(row.time.front()) && row.time.front() != '-')
        || (separator == ';' && mayHaveThousands(row.time)))
        return nullptr;

    const bool isLong = !row.event.empty() || !row.note.empty();
    if (row.sourceInstance.empty() || wholeNumber(row.sourceInstance))
        return isLong ? &row : nullptr;
    if (isLong || (row.target.empty() && row.targetInstance.empty()))
        return nullptr;

    // Some loggers leave out both instance numbers.
    row = Row{.time = row.time,
              .source = row.source,
              .type = row.sourceInstance,
              .target = row.type,
              .event = row.target,
              .note = row.targetInstance};
    return &row;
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

} // namespace cpt::btf
