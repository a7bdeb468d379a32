#include "decode/linux/payload.h"

#include "model/core/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace cpt::kernel {
namespace {

using FieldValue = decltype(FieldView::value);
constexpr auto kNoPlace = std::string_view::npos;

constexpr bool isKeyLetter(char letter)
{
    return isDigit(letter) || letter == '_' || (toLower(letter) >= 'a' && toLower(letter) <= 'z');
}

/// Returns the number that `text` spells, or else the text.
FieldValue typedValue(std::string_view text)
{
    constexpr std::size_t pointerDigits = 16;
    if (text.empty() || text.size() > 2 * pointerDigits)
        return text;
    const bool mayBeDecimal = isDigit(text[text.front() == '-' && text.size() > 1 ? 1 : 0]);
    const bool isPadded = text.front() == '0';
    if (const auto bits = text.starts_with("0x") ? parseDigits(text.substr(2), 16) : std::nullopt)
        return Hex{*bits};
    // The kernel prints a pointer with all its digits and no prefix. With eight of them, a padded
    // number could be of either base.
    if (text.size() == pointerDigits && (isPadded || !std::ranges::all_of(text, isDigit))) {
        if (const auto bits = parseDigits(text, 16))
            return Hex{*bits};
    }
    if (!mayBeDecimal || (isPadded && text.size() == pointerDigits / 2 && text[1] != '.'))
        return text;
    if (const auto number = parseInteger(text))
        return *number < 0 && text.front() != '-'
            ? FieldValue(Hex{static_cast<std::uint64_t>(*number)})
            : FieldValue(*number);
    double real = 0;
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, real, std::chars_format::fixed);
    return error == std::errc() && stop == end && text.find('.') != kNoPlace ? FieldValue(real)
                                                                             : FieldValue(text);
}

/// The arguments of system calls are hexadecimal, with or without a prefix.
FieldValue argumentValue(std::string_view text)
{
    const auto bits = parseDigits(text.substr(text.starts_with("0x") ? 2 : 0), 16);
    return bits ? FieldValue(Hex{*bits}) : typedValue(text);
}

struct PrintedKey {
    std::size_t start = 0; ///< It includes the bracket of "[action=TIMER]".
    std::size_t sign = kNoPlace;
    std::string_view name;
};

PrintedKey keyFrom(std::string_view text, std::size_t from, char sign)
{
    for (std::size_t at = text.find(sign, from); at != kNoPlace; at = text.find(sign, at + 1)) {
        std::size_t start = at;
        while (start > from && isKeyLetter(text[start - 1]))
            --start;
        const std::string_view name = text.substr(start, at - start);
        start -= start > from && text[start - 1] == '[' ? 1U : 0U;
        if (!name.empty() && !isDigit(name.front()) && (start == 0 || text[start - 1] == ' '))
            return {start, at, name};
    }
    return {text.size()};
}

/// Reads "a=1 b=two words" if `sign` is '=', and "a: 1, b: 2" if it is ':'.
void parsePairs(std::string_view text, char sign, std::vector<FieldView> &fields)
{
    PrintedKey key = keyFrom(text, 0, sign);
    if (const std::string_view unnamed = trimmed(text.substr(0, key.start)); !unnamed.empty())
        fields.push_back({"text", unnamed});
    while (key.sign != kNoPlace) {
        const PrintedKey next = keyFrom(text, key.sign + 1, sign);
        std::string_view value = trimmed(text.substr(key.sign + 1, next.start - key.sign - 1));
        if (value.ends_with(',') || (text[key.start] == '[' && value.ends_with(']')))
            value.remove_suffix(1);
        if (constexpr std::string_view unit = " [ns]"; value.ends_with(unit))
            value.remove_suffix(unit.size());
        if (sign == ':' || key.name == "clone_flags")
            fields.push_back({key.name, argumentValue(value)});
        else if (key.name.ends_with("comm") || key.name.ends_with("name"))
            fields.push_back({key.name, value});
        else
            fields.push_back({key.name, typedValue(value)});
        key = next;
    }
}

/// Reads "NR 172 (29, c350, 805, 0, 81, a5)" and "NR 172 = 0".
bool parseRawCall(std::string_view text, std::vector<FieldView> &fields)
{
    constexpr std::array<std::string_view, 6> names{"args[0]", "args[1]", "args[2]",
                                                    "args[3]", "args[4]", "args[5]"};
    takeWord(text);
    fields.push_back({"id", typedValue(takeWord(text))});
    text = trimmed(text);
    if (text.starts_with('=')) {
        fields.push_back({"ret", typedValue(trimmed(text.substr(1)))});
        return true;
    }
    if (!text.starts_with('(') || !text.ends_with(')'))
        return false;
    text = text.substr(1, text.size() - 2);
    for (std::size_t index = 0; index < names.size() && !text.empty(); ++index)
        fields.push_back({names[index], argumentValue(trimmed(takeField(text, ",")))});
    return text.empty();
}

/// Reads "sys_read(fd: 3)" and "sys_read -> 0x1", and the same without the call's name.
bool parseSystemCall(bool isExit, std::string_view text, std::vector<FieldView> &fields)
{
    constexpr std::string_view prefix = "sys_";
    if (text.starts_with("NR "))
        return parseRawCall(text, fields);
    if (text.starts_with(prefix)) {
        text.remove_prefix(prefix.size());
        fields.push_back({"syscall", takeField(text, isExit ? " " : "(")});
        if (isExit ? takeWord(text) != "->" : !text.ends_with(')'))
            return false;
        text.remove_suffix(isExit ? 0 : 1);
    }
    if (text.find('=') != kNoPlace)
        return false;
    if (const auto bits = isExit ? parseInteger(trimmed(text)) : std::nullopt)
        fields.push_back({"ret", *bits});
    else
        parsePairs(text, ':', fields);
    return true;
}

} // namespace

bool isPrintk(std::string_view event)
{
    return event == "bprint" || event == "bputs";
}

void parsePayload(std::string_view event, std::string_view payload, std::vector<FieldView> &fields)
{
    fields.clear();
    payload = trimmed(payload);
    const bool isExit = event.starts_with("sys_exit");
    if ((isExit || event.starts_with("sys_enter")) && parseSystemCall(isExit, payload, fields))
        return;
    fields.clear();
    if (const std::size_t arrow = event == "function" ? payload.find(" <-") : kNoPlace;
        arrow != kNoPlace) {
        const std::string_view caller = payload.substr(arrow + 3); // trace-cmd writes "<--".
        fields.push_back({"ip", trimmed(payload.substr(0, arrow))});
        fields.push_back({"parent_ip", trimmed(caller.substr(caller.starts_with('-') ? 1 : 0))});
    } else if (isPrintk(event)) {
        fields.push_back({"text", payload});
    } else {
        parsePairs(payload, '=', fields);
    }
}

} // namespace cpt::kernel
