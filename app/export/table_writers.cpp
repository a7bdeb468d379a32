#include "app/export/table_writers.h"

#include "model/text/csv.h"

#include <nlohmann/json.hpp>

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
    for (std::size_t index = columns.size(); index-- > 0;) {
        if (!columns[index].counter.empty())
            row.insert(row.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                       row[index].known() ? TableValue{std::string(nameOf(row[index].quality))}
                                          : TableValue{});
    }
    return row;
}

std::string toJson(const TableValue &figure)
{
    if (const auto *number = std::get_if<std::int64_t>(&figure.value))
        return std::to_string(*number);
    if (const auto *real = std::get_if<double>(&figure.value))
        return nlohmann::json(*real).dump();
    if (const auto *words = std::get_if<std::string>(&figure.value))
        return nlohmann::json(*words).dump(-1, ' ', false,
                                           nlohmann::json::error_handler_t::replace);
    return "null";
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
        else if (field.known())
            line += toJson(field);
    }
    // Readers take an empty line for no row at all.
    m_out << (line.empty() ? "\"\"" : line) << "\r\n";
}

void JsonWriter::begin(std::vector<Column> columns)
{
    m_columns = std::move(columns);
    std::set<std::string> taken;
    for (const TableValue &key : keysOf(m_columns)) {
        // SQL may give two columns one name, and an object would lose the first.
        const auto &name = std::get<std::string>(key.value);
        std::string unique = name;
        for (int copy = 2; !taken.insert(unique).second; ++copy)
            unique = name + ':' + std::to_string(copy);
        m_keys.push_back(toJson({unique}));
    }
    m_out << '[';
}

void JsonWriter::addRow(std::vector<TableValue> row)
{
    row = withQualities(std::move(row), m_columns);
    m_out << (std::exchange(m_empty, false) ? "\n  {" : ",\n  {");
    for (std::size_t index = 0; index < row.size(); ++index)
        m_out << (index > 0 ? ", " : "") << m_keys[index] << ": " << toJson(row[index]);
    m_out << '}';
}

void JsonWriter::end()
{
    m_out << (m_empty ? "]" : "\n]");
}

void printJsonObject(std::ostream &out, const Facts &facts, const NamedTables &tables)
{
    const char *separator = "{\n";
    for (const auto &[key, figure] : facts)
        out << std::exchange(separator, ",\n") << toJson({key}) << ": " << toJson(figure);
    for (const auto &[key, table] : tables) {
        out << std::exchange(separator, ",\n") << toJson({key}) << ": ";
        JsonWriter writer(out);
        table.writeTo(writer);
        writer.end();
    }
    out << "\n}\n";
}

} // namespace cpt
