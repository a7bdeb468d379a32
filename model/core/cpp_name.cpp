#include "model/core/cpp_name.h"

#include "model/core/text.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <cxxabi.h>

namespace cpt {
namespace {

bool isInIdentifier(char letter)
{
    return isDigit(letter) || (toLower(letter) >= 'a' && toLower(letter) <= 'z') || letter == '_'
        || static_cast<unsigned char>(letter) >= 0x80;
}

/// Returns the length of the longest of `candidates` that starts `text`, or 0.
template <std::size_t Count>
std::size_t lengthOfAny(std::string_view text, const std::array<const char *, Count> &candidates)
{
    std::size_t longest = 0;
    for (const std::string_view each : candidates)
        longest = text.starts_with(each) ? std::max(longest, each.size()) : longest;
    return longest;
}

/// Returns the length of an identifier. That of an operator includes its signs.
std::size_t lengthOfWord(std::string_view text)
{
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, isInIdentifier) - text.begin());
    if (text.substr(0, length) != "operator")
        return length;
    constexpr std::array signs{"()", "[]", "<",  "<<", "<=",  "<<=",    "<=>",
                               ">",  ">>", ">=", "->", ">>=", " new[]", " delete[]"};
    return length + lengthOfAny(text.substr(length), signs);
}

/// Returns the length of the bracket that starts `text`, with all that it holds.
std::size_t lengthOfGroup(std::string_view text)
{
    int angles = 0;
    int others = 0; // Inside these, "<" and ">" may be comparisons.
    char before = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t word = lengthOfWord(text.substr(at)); word > 0) {
            at += word;
            before = 0;
            continue;
        }
        const char letter = text[at++];
        others += static_cast<int>(letter == '(' || letter == '[' || letter == '{')
            - static_cast<int>(letter == ')' || letter == ']' || letter == '}');
        // The demangler writes a comparison as "(a)<(b)", and puts one with ">" in brackets.
        const bool isSign = before == ')' && letter == '<';
        const bool isArrow = std::exchange(before, letter) == '-';
        if (others == 0 && isSign)
            at += text.substr(at).starts_with('<') ? 1U : 0U;
        else if (others == 0 && !isArrow)
            angles += static_cast<int>(letter == '<') - static_cast<int>(letter == '>');
        if (angles <= 0 && others <= 0)
            return at;
    }
    return text.size();
}

/// Only a note of the compiler's, or the number of a namesake, may follow a function's name.
bool endsName(std::string_view rest)
{
    return rest.empty() || rest.starts_with(" [clone ") || rest.starts_with(" #");
}

class NameSplitter {
public:
    explicit NameSplitter(std::string_view name) : m_rest(name) {}

    std::vector<NamePart> split()
    {
        while (!m_rest.empty())
            takeNext();
        return std::move(m_parts);
    }

private:
    void take(NamePart::Kind kind, std::size_t length)
    {
        m_parts.push_back({kind, m_rest.substr(0, length)});
        m_rest.remove_prefix(m_parts.back().text.size());
    }

    void takeNext()
    {
        constexpr std::array silentScopes{
            "(anonymous namespace)::", "__cxx11::", "__1::", "__ndk1::"};
        // A bracket after a blank belongs to prose, and one at the start to Rust or Objective-C.
        const bool followsName = !m_parts.empty() && !m_parts.back().text.ends_with(' ')
            && !m_parts.back().text.ends_with('.') && m_parts.back().kind != NamePart::Scope;
        if (const std::size_t silent = lengthOfAny(m_rest, silentScopes); silent > 0)
            take(NamePart::Detail, silent);
        else if (m_rest.starts_with("[abi:"))
            take(NamePart::Detail, lengthOfGroup(m_rest));
        else if (m_rest.starts_with(" [clone "))
            take(NamePart::Detail, 1 + lengthOfGroup(m_rest.substr(1)));
        else if (m_rest.starts_with("decltype ("))
            take(NamePart::Word, 9 + lengthOfGroup(m_rest.substr(9)));
        else if (m_rest.starts_with("::"))
            take(NamePart::Scope, 2);
        else if (m_rest.starts_with("{lambda(") || m_rest.starts_with("{lambda<"))
            takeLambda();
        else if (m_rest.starts_with('<') && followsName)
            take(NamePart::Template, lengthOfGroup(m_rest));
        else if (m_rest.starts_with('(') && followsName)
            takeParameters();
        else if (const std::size_t word = lengthOfWord(m_rest); word > 0)
            takeWord(word);
        else
            takeSign();
    }

    void takeWord(std::size_t length)
    {
        m_inOperator |= m_rest.starts_with("operator") && !isInIdentifier(letterAt(8));
        take(NamePart::Word, length);
        if (m_inOperator && m_rest.starts_with(" <")) // As in "operator<< <char>".
            take(NamePart::Template, 1 + lengthOfGroup(m_rest.substr(1)));
    }

    void takeSign()
    {
        if (m_rest.substr(0, 1).find_first_of(" *&") == 0 && !m_inOperator)
            m_startOfName = m_parts.size() + 1;
        take(NamePart::Word, 1);
    }

    /// Makes "{lambda#1}" of "{lambda(int)#1}::operator()".
    void takeLambda()
    {
        take(NamePart::Word, 7);
        while (m_rest.starts_with('(') || m_rest.starts_with('<'))
            take(NamePart::Detail, lengthOfGroup(m_rest));
        take(NamePart::Word, std::min(m_rest.find('}'), m_rest.size() - 1) + 1);
        if (constexpr std::string_view call = "::operator()"; m_rest.starts_with(call))
            take(NamePart::Detail, call.size());
    }

    void takeParameters()
    {
        // Only a template's name has a return type before it.
        if (m_parts.back().kind == NamePart::Template)
            m_hasReturnType = true;
        const std::size_t length = lengthOfGroup(m_rest);
        constexpr std::array qualifiers{" const", " volatile", " &", " &&", " noexcept"};
        const std::string_view after = m_rest.substr(length);
        // A return type such as a pointer to a function lies on both sides of the name.
        const bool isEnclosed = m_hasReturnType && m_startOfName > 0 && after.starts_with(')');
        const bool isList = isEnclosed || endsName(after) || after.starts_with("::")
            || lengthOfAny(after, qualifiers) > 0;
        take(isList ? NamePart::Parameters : NamePart::Word, length);
        for (std::size_t each = 0;
             (each = lengthOfAny(m_rest, qualifiers)) > 0 && !isInIdentifier(letterAt(each));)
            take(NamePart::Detail, each);
        if (m_hasReturnType && m_rest.starts_with(')'))
            take(NamePart::ReturnType, m_rest.size());
        if (m_hasReturnType && endsName(m_rest)) {
            for (; m_hidden < m_startOfName; ++m_hidden)
                m_parts[m_hidden].kind = NamePart::ReturnType;
        }
        m_inOperator = false;
    }

    char letterAt(std::size_t offset) const
    {
        return offset < m_rest.size() ? m_rest[offset] : '\0';
    }

    std::string_view m_rest;
    std::vector<NamePart> m_parts;
    std::size_t m_startOfName = 0; ///< The part after the last blank, "*" or "&".
    std::size_t m_hidden = 0;
    bool m_inOperator = false; ///< A blank is part of the name, as in "operator bool".
    bool m_hasReturnType = false;
};

} // namespace

std::vector<NamePart> partsOfCppName(std::string_view name)
{
    return NameSplitter(name).split();
}

std::string partlyDemangled(std::string_view name)
{
    constexpr std::size_t longestDemangled = 1024;
    if (!name.starts_with("_Z"))
        return std::string(name);
    // Without its signature, which follows an "E", the symbol reads as that of a variable.
    for (std::size_t end = 0; (end = name.find('E', end)) < longestDemangled;) {
        const std::string start(name.substr(0, ++end));
        const std::unique_ptr<char, decltype(&std::free)> plain(
            abi::__cxa_demangle(start.c_str(), nullptr, nullptr, nullptr), std::free);
        if (plain)
            return std::string(plain.get()).append("(").append(name.substr(end)).append(")");
    }

    // Each of the outer scopes is its length and then its name.
    std::string scopes;
    std::string_view rest = name.substr(std::min(name.find_first_not_of("_ZNK"), name.size()));
    if (rest.starts_with("St")) {
        scopes = "std";
        rest.remove_prefix(2);
    }
    while (!rest.empty() && isDigit(rest.front())) {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        rest.remove_prefix(digits.size());
        const auto length = static_cast<std::size_t>(
            std::min<std::uint64_t>(parseDigits(digits).value_or(0), rest.size()));
        scopes.append(scopes.empty() ? "" : "::").append(rest.substr(0, length));
        rest.remove_prefix(length);
    }
    return (scopes.empty() ? "_Z" : scopes).append("<").append(rest).append(">");
}

} // namespace cpt
