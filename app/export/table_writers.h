#pragma once

#include "model/core/result_table.h"

#include <ostream>

// Tables for programs, which are the same in every locale.
namespace cpt {

/// RFC 4180 with a header row. An unknown figure is an empty field.
class CsvWriter final : public TableSink {
public:
    explicit CsvWriter(std::ostream &out) : m_out(out) {}

    void begin(std::vector<Column> columns) override;
    void addRow(std::vector<Figure> row) override;

private:
    void writeLine(const std::vector<Figure> &fields);

    std::ostream &m_out;
    std::vector<Column> m_columns;
};

/// An array of objects, one on each line. An unknown figure is null.
class JsonWriter final : public TableSink {
public:
    explicit JsonWriter(std::ostream &out) : m_out(out) {}

    void begin(std::vector<Column> columns) override;
    void addRow(std::vector<Figure> row) override;
    void end();

private:
    std::ostream &m_out;
    std::vector<Column> m_columns;
    std::vector<std::string> m_keys; ///< quoted
    bool m_empty = true;
};

using Facts = std::vector<std::pair<std::string, Figure>>;
using NamedTables = std::vector<std::pair<std::string, ResultTable>>;

/// One object: the facts, then an array for each table.
void printJsonObject(std::ostream &out, const Facts &facts, const NamedTables &tables);

} // namespace cpt
