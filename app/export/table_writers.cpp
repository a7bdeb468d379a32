#include "app/export/table_writers.h"

#include "model/text/csv.h"

#include <cassert>
#include <set>

namespace cpt {
namespace {

/// A counter's column is followed by one for its quality.
std::vector<TableValue> keysOf(const std::vector<Column> &columns)
{
    std::vector<TableValue> keys;
    for (const Column &column : columns) {
        keys.push_back({column.key});
        if (!column.counter.empty())
            keys.push_back({column.counter + "_quality"});
    }
    return keys;
}

std::vector<TableValue> withQualities(std::vector<TableValue> row,
                                      const std::vector<Column> &columns)
{
    assert(row.size() == columns.size());
    for (std::size_t index = columns.size(); index-- > 0;) {
        if (!columns[index].counter.empty())
            row.insert(row.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                       row[index].known() ? TableValue{std::string(nameOf(row[index].quality))}
                                          : TableValue{});
    }
    return row;
}

} // namespace

void CsvWriter::begin(std::vector<Column> columns)
{
    m_columns = std::move(columns);
    if (m_base != TimeBase::Nanoseconds)
        m_columns.push_back({"time_base"});
    writeLine(keysOf(m_columns));
}

void CsvWriter::addRow(std::vector<TableValue> row)
{
    if (m_base != TimeBase::Nanoseconds)
        row.push_back({std::string(kTimeBaseNames[indexOf(m_base)])});
    writeLine(withQualities(std::move(row), m_columns));
}

void CsvWriter::writeLine(const std::vector<TableValue> &fields)
{
    std::string line;
    for (const TableValue &field : fields) {
        if (&field != fields.data())
            line += ',';
        if (const auto *words = std::get_if<std::string>(&field.value))
            line += text::csvField(*words);
        else if (const auto *number = std::get_if<std::int64_t>(&field.value))
            line += std::to_string(*number);
        else if (const auto *real = std::get_if<double>(&field.value))
            line += JsonWriter::spell(*real);
    }
    // Readers take an empty line for no row at all.
    m_out << (line.empty() ? "\"\"" : line) << "\r\n";
}

void JsonTableWriter::begin(std::vector<Column> columns)
{
    m_columns = std::move(columns);
    std::set<std::string> taken;
    for (const TableValue &key : keysOf(m_columns)) {
        // SQL may give two columns one name, and an object would lose the first.
        const auto &name = std::get<std::string>(key.value);
        std::string unique = name;
        for (int copy = 2; !taken.insert(unique).second; ++copy)
            unique = name + ':' + std::to_string(copy);
        m_keys.push_back(unique);
    }
    m_json.beginArray(JsonWriter::Layout::IndentedLines);
}

void JsonTableWriter::addRow(std::vector<TableValue> row)
{
    row = withQualities(std::move(row), m_columns);
    m_json.beginObject(JsonWriter::Layout::Spaced);
    for (std::size_t index = 0; index < row.size(); ++index)
        m_json.member(m_keys[index], row[index]);
    m_json.end();
}

} // namespace cpt
