#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <ostream>

// Tables for programs, which are the same in every locale.
namespace cpt {

/// RFC 4180 with a header row. An unknown figure is an empty field.
class CsvWriter final : public TableSink {
public:
    /// Times that are not nanoseconds keep their keys, so a last column then says what they are.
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

/// An array of objects, one on each line. An unknown figure is null.
class JsonWriter final : public TableSink {
public:
    explicit JsonWriter(std::ostream &out) : m_out(out) {}

    void begin(std::vector<Column> columns) override;
    void addRow(std::vector<TableValue> row) override;
    void end();

private:
    std::ostream &m_out;
    std::vector<Column> m_columns;
    std::vector<std::string> m_keys; ///< quoted
    bool m_empty = true;
};

using Facts = std::vector<std::pair<std::string, TableValue>>;
using NamedTables = std::vector<std::pair<std::string, ResultTable>>;

/// One object: the facts, then an array for each table.
void printJsonObject(std::ostream &out, const Facts &facts, const NamedTables &tables);

} // namespace cpt
