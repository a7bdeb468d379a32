#include "decode/btf/row.h"

#include "model/core/text.h"
#include "model/core/typed.h"

#include <algorithm>

namespace cpt::btf {
namespace {

constexpr std::string_view kPadding = ",;\t|\" ";

/// Returns the separator after the number that starts the line, or NUL if there is none. A comma
/// before a digit is taken as part of the number if another separator follows.
inline char separatorOf(std::string_view line)
{
    line.remove_prefix(words::leadingDigits(line));
    char found = '\0';
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (letter == ',') {
            found = letter;
            if (at + 1 == line.size() || !isDigit(line[at + 1]))
                break;
        } else if (letter == ';' || letter == '\t' || letter == '|') {
            return letter;
        } else if (!isDigit(letter) && static_cast<unsigned char>(letter) < 0x80
                   && std::string_view(". \"'-+Ee").find(letter) == std::string_view::npos) {
            break;
        }
    }
    return found;
}

std::string_view withoutPadding(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
    return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

/// Takes a field that may start with spaces and a quote.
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

[[gnu::always_inline]] inline std::string_view takeCell(std::string_view &rest, char separator,
                                                        std::string &unquoted)
{
    if (rest.empty())
        return {};
    if (rest.front() == ' ' || rest.front() == '"') [[unlikely]] {
        std::string_view copy = rest; // The copy lets `rest` stay in registers.
        const std::string_view field = takeQuotable(copy, separator, unquoted);
        rest = copy;
        return field;
    }
    const std::string_view field(rest.data(), words::lengthBefore(rest, separator));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return trimmed(field);
}

/// An instance is a whole number, so "1,234" is not ambiguous there.
bool isOddInstance(std::string_view field)
{
    const std::optional<TypedNumber> number = TypedNumber::read(field);
    return number && number->unit.empty() && (number->asThousands || number->exponent);
}

} // namespace

std::optional<std::int64_t> anyWholeNumber(std::string_view field)
{
    if (const std::optional<std::int64_t> plain = parseInteger(field))
        return plain;
    if (field.empty() || (!isDigit(field.front()) && field.front() != '-'))
        return std::nullopt;
    const std::optional<TypedNumber> number = TypedNumber::read(field);
    if (!number || !number->unit.empty() || number->asThousands || number->value.exponent > 0)
        return std::nullopt;
    return number->value.whole();
}

Row *RowParser::parse(std::string_view line)
{
    char separator = separatorOf(line);
    if (separator != '\0'
        && line.starts_with(separator)) { // The table starts in the second column.
        line = withoutPadding(line);
        separator = separatorOf(line);
    }
    if (separator == '\0')
        return nullptr;

    Row &row = m_row;
    row.time = takeCell(line, separator, m_unquoted[0]);
    row.source = takeCell(line, separator, m_unquoted[1]);
    row.sourceInstance = takeCell(line, separator, m_unquoted[2]);
    row.type = takeCell(line, separator, m_unquoted[3]);
    row.target = takeCell(line, separator, m_unquoted[4]);
    row.targetInstance = takeCell(line, separator, m_unquoted[5]);
    row.event = takeCell(line, separator, m_unquoted[6]);
    row.note = takeCell(line, separator, m_unquoted[7]);
    row.separator = separator;
    if (row.time.empty() || (!isDigit(row.time.front()) && row.time.find_first_of("-+.") != 0))
        return nullptr;

    const bool isLong = !row.event.empty() || !row.note.empty();
    if (row.sourceInstance.empty() || wholeNumber(row.sourceInstance)
        || isOddInstance(row.sourceInstance))
        return isLong ? &row : nullptr;
    if (isLong || (row.target.empty() && row.targetInstance.empty()))
        return nullptr;

    // Some loggers leave out both instance numbers.
    row = Row{.time = row.time,
              .source = row.source,
              .type = row.sourceInstance,
              .target = row.type,
              .event = row.target,
              .note = row.targetInstance,
              .separator = separator};
    return &row;
}

std::optional<std::string_view> RowParser::parameter(std::string_view line)
{
    if (line.empty() || isDigit(line.front()))
        return std::nullopt;
    line = withoutPadding(line);
    return line.starts_with('#') ? std::optional(line.substr(1)) : std::nullopt;
}

} // namespace cpt::btf
