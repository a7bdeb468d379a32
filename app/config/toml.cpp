// This is the only file that includes toml++, which is slow to compile.
#include "app/config/value.h"
#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <toml++/toml.h>

#include <algorithm>

namespace cpt::config {
namespace {

class Converter {
public:
    explicit Converter(std::string_view text)
    {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U)
                m_characters.push_back(at);
            if (text[at] == '\n')
                m_lines.push_back(m_characters.size());
        }
        m_characters.push_back(text.size());
    }

    Value convert(const toml::node &node) const
    {
        const toml::source_region &source = node.source();
        Value value{{}, source.begin.line, offsetOf(source.begin), offsetOf(source.end)};
        if (const toml::table *table = node.as_table())
            value.content = membersOf(*table);
        else if (const toml::array *array = node.as_array())
            value.content = itemsOf(*array);
        else if (const auto *text = node.as_string())
            value.content = text->get();
        else if (const auto *integer = node.as_integer())
            value.content = integer->get();
        else if (const auto *real = node.as_floating_point())
            value.content = real->get();
        else if (const auto *flag = node.as_boolean())
            value.content = flag->get();
        return value;
    }

private:
    Value::Members membersOf(const toml::table &table) const
    {
        Value::Members members;
        for (const auto &[key, node] : table)
            members.push_back(
                {std::string(key.str()), convert(node), offsetOf(key.source().begin)});
        std::ranges::sort(members, {}, &Member::begin);
        return members;
    }

    Value::List itemsOf(const toml::array &array) const
    {
        Value::List items;
        for (const toml::node &node : array)
            items.push_back(convert(node));
        return items;
    }

    /// toml++ counts lines and characters from 1.
    std::size_t offsetOf(toml::source_position position) const
    {
        const std::size_t line = std::clamp<std::size_t>(position.line, 1, m_lines.size());
        const std::size_t character = m_lines[line - 1] + position.column - 1;
        return m_characters[std::min(character, m_characters.size() - 1)];
    }

    std::vector<std::size_t> m_characters; ///< The byte at which each character starts.
    std::vector<std::size_t> m_lines{0};   ///< The character at which each line starts.
};

/// toml++ limits how deep values nest, but overflows the stack on a key such as a.a.a.a… A key
/// lies on one line, so only lines with many dots can add much depth.
void refuseDeepKeys(std::string_view text, const Path &file)
{
    constexpr std::size_t ordinaryDots = 16;
    constexpr std::size_t mostFurtherDots = 2000;
    std::size_t line = 1;
    std::size_t dots = 0;
    std::size_t furtherDots = 0;
    char previous = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
            dots = 0;
        } else if (letter == '.' && previous != '.' && ++dots > ordinaryDots
                   && ++furtherDots > mostFurtherDots) {
            throw Failure(ErrorCode::ConfigSyntax,
                          {file.string(), std::to_string(line), "keys nest too deep"});
        }
        previous = letter;
    }
}

/// Text pasted from a web page has no-break spaces where TOML takes only plain ones. This replaces
/// each with two plain spaces, so that all byte offsets stay the same.
std::string withPlainSpaces(std::string text)
{
    char quote = '\0';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\n' || letter == quote)
            quote = '\0';
        else if (quote == '"' && letter == '\\')
            ++at;
        else if (quote == '\0' && (letter == '"' || letter == '\''))
            quote = letter;
        else if (quote == '\0' && text.compare(at, 2, "\u00a0") == 0)
            text.replace(at, 2, 2, ' ');
    }
    return text;
}

/// Returns line `number`, counted from 1 and trimmed.
std::string_view lineOf(std::string_view text, std::size_t number)
{
    for (; number > 1 && !text.empty(); --number)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return trimmed(text.substr(0, text.find('\n')));
}

bool isToml(std::string_view text)
{
    try {
        return !toml::parse(text).empty();
    } catch (const toml::parse_error &) {
        return false;
    }
}

/// Describes common mistakes in the user's terms, which toml++ does not do.
Failure failureOf(const toml::parse_error &error, std::string_view text, const Path &file)
{
    const std::string number = std::to_string(error.source().begin.line);
    const std::string_view line = lineOf(text, error.source().begin.line);
    const std::string_view code = trimmed(line.substr(0, line.find('#')));
    const auto has = [&](std::string_view part) { return code.find(part) != code.npos; };

    if (!isToml(line)) {
        if (has("\"") && has("\\"))
            return Failure(ErrorCode::ConfigBackslash, {file.string(), number});
        if (std::ranges::any_of(std::array{"\u201c", "\u201d", "\u201e", "\u2018", "\u2019"}, has))
            return Failure(ErrorCode::ConfigTypography, {file.string(), number});
        const std::size_t equals = std::min(code.find('='), code.size());
        const std::string_view value = trimmed(code.substr(std::min(equals + 1, code.size())));
        const std::string quoted = std::string(trimmed(code.substr(0, equals))) + " = "
            + (has("\\") ? '\'' : '"') + std::string(value) + (has("\\") ? '\'' : '"');
        if (!value.empty() && value.find_first_of("\"'[{") == value.npos && isToml(quoted))
            return Failure(ErrorCode::ConfigNeedsQuotes, {file.string(), number, quoted});
    }
    return Failure(ErrorCode::ConfigSyntax,
                   {file.string(), number, std::string(error.description())});
}

} // namespace

Value parseToml(std::string_view text, const Path &file)
{
    refuseDeepKeys(text, file);
    const std::string plain = withPlainSpaces(std::string(text));
    try {
        return Converter(plain).convert(toml::parse(plain));
    } catch (const toml::parse_error &error) {
        throw failureOf(error, plain, file);
    }
}

} // namespace cpt::config
