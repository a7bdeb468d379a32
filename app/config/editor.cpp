#include "app/config/editor.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <algorithm>
#include <utility>

namespace cpt::config {
namespace {

std::size_t lineStart(std::string_view text, std::size_t at)
{
    return text.substr(0, at).rfind('\n') + 1; // npos wraps to 0.
}

std::size_t nextLine(std::string_view text, std::size_t at)
{
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}

std::string_view lineBefore(std::string_view text, std::size_t at)
{
    const std::size_t start = at == 0 ? 0 : lineStart(text, at - 1);
    return trimmed(text.substr(start, at - start));
}

/// Says whether `value` follows `key =`, rather than being made of headers or dotted keys.
bool isAssigned(std::string_view text, const Value &value)
{
    const std::size_t start = lineStart(text, value.begin);
    return trimmed(text.substr(start, value.begin - start)).ends_with('=');
}

/// Returns the end of the last line that assigns to a key of `table` itself, or 0 if none does.
std::size_t endOfAssignments(std::string_view text, const Value &table)
{
    std::size_t end = 0;
    for (const Member &member : *table.as<Value::Members>()) {
        if (isAssigned(text, member.value))
            end = std::max(end, nextLine(text, member.value.end));
    }
    return end;
}

/// Says whether there is a comment between the items of a list.
bool holdsComment(std::string_view text, const Value &value)
{
    if (value.as<std::string>())
        return false;
    const auto hasHash = [&](std::size_t from, std::size_t to) {
        return text.substr(from, to - from).find('#') != text.npos;
    };
    std::size_t from = value.begin;
    if (const auto *items = value.as<Value::List>()) {
        for (const Value &item : *items) {
            if (hasHash(from, item.begin) || holdsComment(text, item))
                return true;
            from = item.end;
        }
    }
    return hasHash(from, value.end);
}

/// Erases a range of `text`, and its line too unless something such as a comment is left there.
void cut(std::string &text, std::size_t begin, std::size_t end)
{
    text.erase(begin, std::min(text.find_first_not_of(" \t", end), text.size()) - begin);
    const std::size_t start = lineStart(text, begin);
    const std::size_t length = nextLine(text, start) - start;
    if (trimmed(std::string_view(text).substr(start, length)).empty())
        text.erase(start, length);
}

Value::Members &membersOf(Value &table)
{
    return std::get<Value::Members>(table.content);
}

Value::Members::iterator memberIn(Value &table, std::string_view key)
{
    return std::find_if(membersOf(table).begin(), membersOf(table).end(),
                        [&](const Member &member) { return isSameKey(member.key, key); });
}

} // namespace

Editor::Editor(Path file) : m_file(std::move(file))
{
    if (std::error_code ignored; std::filesystem::exists(m_file, ignored))
        m_contents = TextFile(m_file);
    m_original = text();
    m_top = parseToml(text(), m_file);
}

Editor::Editor(Path file, std::string text)
    : m_file(std::move(file)), m_top(parseToml(text, m_file))
{
    m_contents.setText(std::move(text));
}

void Editor::set(const std::optional<Entry> &entry, std::string_view key, const Value &value)
{
    Value expected = m_top;
    Value &table = tableIn(expected, entry);
    const auto member = memberIn(table, key);
    if (member == membersOf(table).end()) {
        const std::size_t at = placeForKey(table, !entry);
        const bool headerFollows =
            !entry && at < text().size() && endOfAssignments(text(), table) == 0;
        membersOf(table).push_back({std::string(key), value});
        const std::string line = std::string(key) + " = " + value.spelling() + '\n';
        return adopt(withLines(at, headerFollows ? line + '\n' : line), expected, table.line, key);
    }

    const Value old = std::exchange(member->value, value);
    if (old.spelling() == value.spelling())
        return;
    if (!isAssigned(text(), old) || holdsComment(text(), old))
        refuse(old.line, key);
    adopt(std::string(text()).replace(old.begin, old.end - old.begin, value.spelling()), expected,
          old.line, key);
}

void Editor::remove(const std::optional<Entry> &entry, std::string_view key)
{
    Value expected = m_top;
    Value &table = tableIn(expected, entry);
    const auto member = memberIn(table, key);
    if (member == membersOf(table).end())
        return;
    const std::size_t line = member->value.line;
    if (!isAssigned(text(), member->value) || holdsComment(text(), member->value))
        refuse(line, key);
    std::string patched = text();
    cut(patched, member->begin, member->value.end);
    membersOf(table).erase(member);
    adopt(std::move(patched), expected, line, key);
}

Entry Editor::addEntry(std::string_view array)
{
    Value expected = m_top;
    if (!expected.find(array))
        membersOf(expected).push_back({std::string(array), {Value::List(), 1}});
    Member &member = *memberIn(expected, array);
    auto *entries = std::get_if<Value::List>(&member.value.content);
    if (!entries)
        refuse(member.value.line, array);
    entries->push_back({Value::Members()});

    const std::string gap = lineBefore(text(), text().size()).empty() ? "" : "\n";
    adopt(withLines(text().size(), gap + "[[" + member.key + "]]\n"), expected, member.value.line,
          array);
    return {std::string(array), entries->size() - 1};
}

void Editor::removeEntry(const Entry &entry)
{
    Value expected = m_top;
    Value &table = tableIn(expected, entry);
    const std::size_t line = table.line;
    if (text().compare(table.begin, 2, "[[") != 0)
        refuse(line, entry.array);

    std::string patched = text();
    std::for_each(membersOf(table).rbegin(), membersOf(table).rend(), [&](const auto &member) {
        if (!isAssigned(text(), member.value) || holdsComment(text(), member.value))
            refuse(member.value.line, member.key);
        cut(patched, member.begin, member.value.end);
    });
    const std::size_t start = lineStart(patched, table.begin);
    cut(patched, table.begin, patched.find("]]", table.begin) + 2);
    // If there are blank lines on both sides, only one is kept.
    if (start > 0 && lineBefore(patched, start).empty()
        && trimmed(std::string_view(patched).substr(start, nextLine(patched, start) - start))
               .empty())
        cut(patched, start - 1, start - 1);

    const auto member = memberIn(expected, entry.array);
    auto &entries = std::get<Value::List>(member->value.content);
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(entry.index));
    if (entries.empty())
        membersOf(expected).erase(member);
    adopt(std::move(patched), expected, line, entry.array);
}

void Editor::save() const
{
    if (text() != m_original)
        m_contents.save(m_file);
}

Value &Editor::tableIn(Value &top, const std::optional<Entry> &entry) const
{
    if (!entry)
        return top;
    const auto member = memberIn(top, entry->array);
    if (member == membersOf(top).end())
        refuse(1, entry->array);
    auto *entries = std::get_if<Value::List>(&member->value.content);
    if (!entries || entry->index >= entries->size()
        || !(*entries)[entry->index].as<Value::Members>())
        refuse(member->value.line, entry->array);
    return (*entries)[entry->index];
}

std::size_t Editor::placeForKey(const Value &table, bool isTop) const
{
    if (const std::size_t end = endOfAssignments(text(), table))
        return end;
    if (!isTop)
        return nextLine(text(), table.begin);
    const auto &members = *table.as<Value::Members>();
    if (members.empty())
        return text().size();

    // The key goes above the first header, and above the comments that lead up to that header.
    std::size_t at = lineStart(text(), members.front().begin);
    while (lineBefore(text(), at).starts_with('#'))
        at = lineStart(text(), at - 1);
    return at;
}

/// Returns the text with `lines` inserted. Their LFs become the file's own line ending.
std::string Editor::withLines(std::size_t at, std::string_view lines) const
{
    const std::string_view ending = text().find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string added(at > 0 && text()[at - 1] != '\n' ? ending : "");
    for (const char letter : lines)
        added += letter == '\n' ? ending : std::string_view(&letter, 1);
    return std::string(text()).insert(at, added);
}

void Editor::adopt(std::string patched, const Value &expected, std::size_t line,
                   std::string_view key)
{
    Value result;
    try {
        result = parseToml(patched, m_file);
    } catch (const Failure &) {
        refuse(line, key);
    }
    if (result.spelling() != expected.spelling())
        refuse(line, key);
    m_contents.setText(std::move(patched));
    m_top = std::move(result);
}

void Editor::refuse(std::size_t line, std::string_view key) const
{
    throw Failure(ErrorCode::ConfigNotEditable,
                  {m_file.string(), std::to_string(line), std::string(key)});
}

} // namespace cpt::config
