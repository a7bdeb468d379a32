#include "app/config/value.h"

#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace cpt::config {
namespace {

std::string inQuotes(std::string_view text)
{
    std::string result = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte == 0x7F)
            result += fmt::format("\\u{:04X}", byte);
        else if (letter == '"' || letter == '\\')
            result += {'\\', letter};
        else
            result += letter;
    }
    return result + '"';
}

struct Speller {
    std::string operator()(std::monostate) const { return {}; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(const std::string &text) const { return inQuotes(text); }

    std::string operator()(double number) const
    {
        std::array<char, 32> buffer{};
        const std::string digits(buffer.begin(),
                                 std::to_chars(buffer.begin(), buffer.end(), number).ptr);
        const bool looksWhole = digits.find_first_not_of("-0123456789") == std::string::npos;
        return looksWhole ? digits + ".0" : digits;
    }

    std::string operator()(const Value::List &list) const
    {
        std::vector<std::string> items(list.size());
        std::ranges::transform(list, items.begin(), &Value::spelling);
        return fmt::format("[{}]", fmt::join(items, ", "));
    }

    /// Sorts the members, so that equal tables are spelt alike.
    std::string operator()(const Value::Members &members) const
    {
        std::vector<std::string> pairs;
        for (const Member &member : members)
            pairs.push_back(inQuotes(member.key) + " = " + member.value.spelling());
        std::ranges::sort(pairs);
        return fmt::format("{{{}}}", fmt::join(pairs, ", "));
    }
};

} // namespace

const Member *Value::find(std::string_view key) const
{
    if (const auto *members = as<Members>()) {
        for (const Member &member : *members) {
            if (isSameKey(member.key, key))
                return &member;
        }
    }
    return nullptr;
}

std::string Value::spelling() const
{
    return std::visit(Speller(), content);
}

bool isSameKey(std::string_view left, std::string_view right)
{
    const auto plain = [](char letter) { return letter == '-' ? '_' : toLower(letter); };
    return std::ranges::equal(left, right, {}, plain, plain);
}

} // namespace cpt::config
