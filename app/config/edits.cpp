#include "app/config/edits.h"

#include "app/config/settings_reader.h"
#include "model/core/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace cpt::config {
namespace {

/// A new entry's keys are written in this order.
constexpr std::array<std::string_view, 22> kKeyOrder{
    "name", "steps",    "communication", "max_latency", "max_age",   "max_reaction",
    "task", "core",     "metric",        "value",       "statistic", "min",
    "max",  "window",   "allow",         "rename",      "period",    "deadline",
    "jobs", "priority", "percent",       "per_task"};

std::string textOf(const Value &value)
{
    if (const auto *list = value.as<Value::List>()) {
        std::vector<std::string> steps;
        for (const Value &item : *list)
            steps.push_back(textOf(item));
        return joinSteps(steps);
    }
    const auto *text = value.as<std::string>();
    return text ? std::string(trimmed(*text)) : value.spelling();
}

std::string textOf(const std::optional<Keys> &keys, const std::string &key)
{
    return keys && keys->contains(key) ? keys->at(key) : std::string();
}

Value valueOf(std::string_view key, const std::string &text)
{
    if (key == "steps") {
        Value::List steps;
        for (const std::string &step : splitSteps(text))
            steps.push_back({step});
        return {steps};
    }
    if ((key == "percent" || key == "per_task") && (text == "true" || text == "false"))
        return {text == "true"};
    if (key == "min" || key == "max" || key == "allow" || key == "category" || key == "priority") {
        const char *end = text.data() + text.size();
        std::int64_t whole = 0;
        if (const auto read = std::from_chars(text.data(), end, whole);
            read.ptr == end && read.ec == std::errc())
            return {whole};
        double real = NAN;
        if (std::from_chars(text.data(), end, real).ptr == end && std::isfinite(real))
            return {real};
    }
    return {text};
}

Keys keysOf(const Value &entry)
{
    if (!entry.as<Value::Members>())
        return {{"name", textOf(entry)}};
    Keys keys;
    for (const Member &member : *entry.as<Value::Members>()) {
        std::string key = member.key;
        for (char &letter : key)
            letter = letter == '-' ? '_' : toLower(letter);
        keys[key] = textOf(member.value);
    }
    return keys;
}

bool isAboutTheSame(const Keys &left, const Keys &right)
{
    constexpr std::array subject{"name", "task", "core", "metric", "statistic"};
    return std::all_of(subject.begin(), subject.end(),
                       [&](const char *key) { return textOf(left, key) == textOf(right, key); });
}

/// Finds the last entry equal to `wanted`, or else a hand-edited one about the same thing.
std::optional<std::size_t> find(const std::vector<Keys> &entries, const std::optional<Keys> &wanted)
{
    for (const bool exactly : {true, false}) {
        for (std::size_t index = entries.size(); wanted && index-- > 0;) {
            if (exactly ? entries[index] == *wanted : isAboutTheSame(entries[index], *wanted))
                return index;
        }
    }
    return std::nullopt;
}

void change(Editor &editor, const Entry &entry, const std::optional<Keys> &before,
            const Keys &after)
{
    std::vector<std::string> keys(kKeyOrder.begin(), kKeyOrder.end());
    for (const auto &[key, text] : after) {
        if (std::find(keys.begin(), keys.end(), key) == keys.end())
            keys.push_back(key);
    }
    for (const std::string &key : keys) {
        const std::string text = textOf(after, key);
        if (text == textOf(before, key))
            continue;
        if (text.empty())
            editor.remove(entry, key);
        else
            editor.set(entry, key, valueOf(key, text));
    }
}

void applyToArray(Editor &editor, const Edit &edit)
{
    const std::vector<Keys> entries = entriesOf(editor.top(), edit.array);
    const std::optional<std::size_t> index = find(entries, edit.before);
    // An entry is removed only as the user saw it. If it was edited by hand since, it stays.
    if (index && !edit.after && entries[*index] == edit.before)
        editor.removeEntry({edit.array, *index});
    else if (index && edit.after)
        change(editor, {edit.array, *index}, edit.before, *edit.after);
    else if (edit.after)
        change(editor, editor.addEntry(edit.array), std::nullopt, *edit.after);
}

void applyToList(Editor &editor, const Edit &edit)
{
    std::vector<Keys> entries = entriesOf(editor.top(), edit.array);
    if (const std::optional<std::size_t> index = find(entries, edit.before))
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(*index));
    if (edit.after && !find(entries, edit.after))
        entries.push_back(*edit.after);

    Value::List names;
    for (const Keys &entry : entries)
        names.push_back({textOf(entry, "name")});
    if (names.empty())
        editor.remove(edit.array);
    else
        editor.set(edit.array, {names});
}

} // namespace

std::vector<Keys> entriesOf(const Value &top, std::string_view array)
{
    const Member *member = top.find(array);
    if (!member)
        return {};
    if (!member->value.as<Value::List>())
        return {keysOf(member->value)};
    std::vector<Keys> entries;
    for (const Value &entry : *member->value.as<Value::List>())
        entries.push_back(keysOf(entry));
    return entries;
}

void applyEdits(Editor &editor, const Edits &edits)
{
    for (const Edit &edit : edits)
        (edit.array == kIdleTasks ? applyToList : applyToArray)(editor, edit);
}

Settings readEntry(std::string_view array, const Keys &keys)
{
    Value::Members members;
    for (const auto &[key, text] : keys)
        members.push_back({key, valueOf(key, text)});
    const Value top{Value::Members{{std::string(array), {members}}}};
    const Path nowhere;
    Settings settings;
    Table::read(nowhere, top, [&](Table &table) { settings = readSettings(table, nowhere); });
    return settings;
}

} // namespace cpt::config
