#include "app/export/json_writer.h"

#include <nlohmann/json.hpp>

#include <cassert>
#include <utility>

namespace cpt {

JsonWriter &JsonWriter::begin(char opening, char closing, std::optional<Layout> layout)
{
    literal({&opening, 1});
    m_open.push_back({layout.value_or(m_usual), closing});
    return *this;
}

JsonWriter &JsonWriter::end()
{
    assert(!m_open.empty() && !m_followsKey);
    const Container closed = m_open.back();
    m_open.pop_back();
    if (closed.layout >= Layout::Lines && !closed.isEmpty)
        breakLine();
    m_line += closed.closing;
    if (m_open.empty())
        breakLine();
    return *this;
}

JsonWriter &JsonWriter::key(std::string_view name)
{
    assert(!m_open.empty() && m_open.back().closing == '}' && !m_followsKey);
    value(name);
    m_line += m_open.back().layout == Layout::Compact ? ":" : ": ";
    m_followsKey = true;
    return *this;
}

JsonWriter &JsonWriter::value(std::string_view text)
{
    // The library is slow to start on each string, and nearly all of them need no escape.
    const auto needsCare = [](unsigned char byte) {
        return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
    };
    if (std::ranges::any_of(text, needsCare))
        return literal(
            nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    literal("\"");
    (m_line += text) += '"';
    return *this;
}

JsonWriter &JsonWriter::value(const TableValue &cell)
{
    if (const auto *number = std::get_if<std::int64_t>(&cell.value))
        return value(*number);
    if (const auto *real = std::get_if<double>(&cell.value))
        return value(*real);
    const auto *text = std::get_if<std::string>(&cell.value);
    return text ? value(*text) : null();
}

JsonWriter &JsonWriter::literal(std::string_view json)
{
    if (!std::exchange(m_followsKey, false) && !m_open.empty())
        beginItem();
    m_line += json;
    return *this;
}

std::string JsonWriter::spell(double number)
{
    return nlohmann::json(number).dump();
}

void JsonWriter::beginItem()
{
    Container &container = m_open.back();
    if (!std::exchange(container.isEmpty, false))
        m_line += container.layout == Layout::Spaced ? ", " : ",";
    if (container.layout >= Layout::Lines)
        breakLine();
}

void JsonWriter::breakLine()
{
    m_out << (m_line += '\n');
    const auto depth = std::ranges::count(m_open, Layout::IndentedLines, &Container::layout);
    m_line.assign(2 * static_cast<std::size_t>(depth), ' ');
}

} // namespace cpt
