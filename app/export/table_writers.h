#pragma once

#include "app/export/json_writer.h"
#include "model/core/catalog.h"

// These classes write tables for other programs. The output is the same in every locale.
namespace cpt {

/// Writes RFC 4180 CSV with a header row. An unknown figure is an empty field.
class CsvWriter final : public TableSink {
public:
    /// Keys stay the same if times are not in nanoseconds, so a last column then names the unit.
    explicit CsvWriter(std::ostream &out, TimeBase base = TimeBase::Nanoseconds)
        : m_out(out), m_base(base)
    {
    }

    void begin(std::vector<Column> columns) override;
    void addRow(std::vector<TableValue> row) override;

private:
    void writeLine(const std::vector<TableValue> &fields);

    std::ostream &m_out;
    TimeBase m_base;
    std::vector<Column> m_columns;
};

/// Begins an array and adds an object for each row, with null for what is unknown. The caller ends
/// the array.
class JsonTableWriter final : public TableSink {
public:
    explicit JsonTableWriter(JsonWriter &json) : m_json(json) {}

    void begin(std::vector<Column> columns) override;
    void addRow(std::vector<TableValue> row) override;

private:
    JsonWriter &m_json;
    std::vector<Column> m_columns;
    std::vector<std::string> m_keys;
};

} // namespace cpt
