#include "app/record/functions/function_name.h"

#include "decode/symbols/elf_file.h"
#include "model/core/text.h"

#include <algorithm>

namespace cpt::record {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool isWordLetter(char letter)
{
    return isDigit(letter) || letter == '_' || (toLower(letter) >= 'a' && toLower(letter) <= 'z');
}

/// Removes each stretch of `text` that starts with `start`, through the next `end`.
std::string without(std::string text, std::string_view start, std::string_view end)
{
    for (std::size_t at = 0; (at = text.find(start, at)) != kNowhere;) {
        const std::size_t last = text.find(end, at);
        text.erase(at, last == kNowhere ? kNowhere : last + end.size() - at);
    }
    return text;
}

std::string withoutBlanks(std::string text)
{
    std::erase(text, ' ');
    return text;
}

/// Returns where the keyword `operator` is, after which brackets need not pair up.
std::size_t operatorIn(std::string_view name)
{
    constexpr std::string_view keyword = "operator";
    const std::size_t at = name.rfind(keyword);
    const std::size_t end = at + keyword.size();
    const bool isWord = at != kNowhere && (at == 0 || !isWordLetter(name[at - 1]))
        && (end == name.size() || !isWordLetter(name[end]));
    return isWord ? at : kNowhere;
}

/// Splits a name at each `separator` outside brackets.
std::vector<std::string_view> outerParts(std::string_view name, std::string_view separator)
{
    std::vector<std::string_view> parts;
    const std::size_t end = std::min(operatorIn(name), name.size());
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < end; ++at) {
        if (std::string_view("<({").find(name[at]) != kNowhere) {
            ++depth;
        } else if (std::string_view(">)}").find(name[at]) != kNowhere) {
            --depth;
        } else if (depth == 0 && at >= start && name.substr(at).starts_with(separator)) {
            parts.push_back(name.substr(start, at - start));
            start = at + separator.size();
        }
    }
    parts.push_back(name.substr(start));
    return parts;
}

/// Returns where the list of parameters opens, or the size of `text` if it has none.
std::size_t parametersIn(std::string_view text)
{
    int depth = 0;
    const std::size_t close = text.rfind(')');
    if (close == kNowhere || text.find_first_of(":>", close) != kNowhere)
        return text.size();
    for (std::size_t at = close + 1; at-- > 0;) {
        depth += text[at] == ')' ? 1 : text[at] == '(' ? -1 : 0;
        if (depth == 0) {
            const std::string_view before = trimmed(text.substr(0, at));
            const std::size_t keyword = operatorIn(before);
            return keyword != kNowhere && before.substr(keyword) == "operator" ? text.size() : at;
        }
    }
    return text.size();
}

/// Leaves out of parameters what people place or spell otherwise than the demangler does.
std::string loosely(std::string_view parameters)
{
    std::string plain;
    while (!parameters.empty()) {
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if_not(parameters, isWordLetter) - parameters.begin());
        const std::string_view word = parameters.substr(0, std::max<std::size_t>(length, 1));
        parameters.remove_prefix(word.size());
        if (length > 0 && parameters.starts_with("::"))
            parameters.remove_prefix(2);
        else if (word != "const" && word != " ")
            plain += word;
    }
    return plain;
}

bool isSamePart(std::string_view typed, std::string_view actual)
{
    const bool isTemplate =
        operatorIn(actual) == kNowhere && typed == actual.substr(0, actual.find('<'));
    return isTemplate || withoutBlanks(std::string(typed)) == withoutBlanks(std::string(actual));
}

/// Rust ends each name with "::h" and 16 hexadecimal digits.
std::string withoutRustHash(std::string name)
{
    constexpr std::size_t digits = 16;
    const std::size_t at = name.rfind("::h");
    if (at != kNowhere && name.size() == at + 3 + digits && parseDigits(name.substr(at + 3), 16))
        name.resize(at);
    return name;
}

} // namespace

FunctionName FunctionName::typed(std::string_view text)
{
    const std::string plain =
        without(without(std::string(trimmed(text)), "(anonymous namespace)::", "::"), "[abi:", "]");
    const std::size_t open = parametersIn(plain);
    FunctionName name;
    name.scoped = outerParts(trimmed(std::string_view(plain).substr(0, open)), " ").back();
    name.parameters = plain.substr(open);
    if (name.parameters.starts_with("(void)"))
        name.parameters.replace(0, std::string_view("(void)").size(), "()");
    return name;
}

FunctionName FunctionName::ofSymbol(const std::string &symbol)
{
    const std::size_t dot = std::min(symbol.find('.', 1), symbol.size());
    FunctionName name = typed(withoutRustHash(demangled(symbol.substr(0, dot))));
    name.suffix = symbol.substr(dot);
    return name;
}

FunctionName::Fit FunctionName::fitTo(const FunctionName &function) const
{
    const bool isAbsolute = scoped.starts_with("::");
    const auto wanted = outerParts(std::string_view(scoped).substr(isAbsolute ? 2 : 0), "::");
    const auto actual = outerParts(function.scoped, "::");
    const bool isWhole = wanted.size() == actual.size();
    if (wanted.size() > actual.size() || (isAbsolute && !isWhole)
        || !std::equal(wanted.rbegin(), wanted.rend(), actual.rbegin(), isSamePart))
        return Fit::None;
    if (parameters.empty() || function.parameters.empty()
        || withoutBlanks(parameters) == withoutBlanks(function.parameters))
        return isWhole ? Fit::Whole : Fit::InScope;
    if (loosely(parameters) == loosely(function.parameters))
        return isWhole ? Fit::OtherSpelling : Fit::InScopeOtherSpelling;
    return Fit::None;
}

std::string FunctionName::spell(const FunctionName &function) const
{
    const auto actual = outerParts(function.scoped, "::");
    const std::size_t parts = std::min(outerParts(scoped, "::").size(), actual.size());
    const char *start = actual[actual.size() - parts].data();
    return std::string(start) + (parameters.empty() ? "" : function.parameters);
}

std::string FunctionName::keyword() const
{
    // Operators and the commonest classes of the standard library have codes in place of names.
    const std::string_view last = outerParts(scoped, "::").back();
    if (operatorIn(last) != kNowhere || scoped.find("std::") != kNowhere)
        return {};
    return {last.begin(), std::ranges::find_if_not(last, isWordLetter)};
}

} // namespace cpt::record
