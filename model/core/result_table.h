#pragma once

#include "model/core/counts.h"

#include <string>
#include <variant>
#include <vector>

namespace cpt {

/// One figure in a table. An unknown one holds no value at all.
struct Figure {
    using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

    Value value;
    Quality quality = Quality::Exact;

    bool known() const { return value.index() != 0; }
};

/// How to show a column to people. Programs get the bare values.
enum class Unit : std::uint8_t {
    Plain,
    Amount, ///< with digits grouped
    Hexadecimal,
    Nanoseconds, ///< a duration
    Instant,     ///< on the capture's clock
    Share        ///< a fraction, as a percentage
};

struct Column {
    /// Its name in CSV and JSON, which never changes. The Qt layers find its title by this.
    std::string key;
    Unit unit = Unit::Plain;
    /// Set if the figures are a counter's. Programs then get their quality as a further column.
    std::string counter;
    /// The key is the user's own, from SQL, so neither it nor the values are translated.
    bool verbatim = false;
};

/// Takes a table row by row, so that a large one need not fit in memory.
class TableSink {
public:
    virtual ~TableSink() = default;
    virtual void begin(std::vector<Column> columns) = 0;
    virtual void addRow(std::vector<Figure> row) = 0;
};

/// The one form in which window, command line and report receive a table.
struct ResultTable final : TableSink {
    std::vector<Column> columns;
    std::vector<std::vector<Figure>> rows;

    void begin(std::vector<Column> newColumns) override { columns = std::move(newColumns); }
    void addRow(std::vector<Figure> row) override { rows.push_back(std::move(row)); }

    /// Text is set flush left, and numbers flush right.
    bool holdsText(std::size_t column) const
    {
        return !rows.empty() && std::holds_alternative<std::string>(rows.front()[column].value);
    }

    void writeTo(TableSink &sink) const
    {
        sink.begin(columns);
        for (const std::vector<Figure> &row : rows)
            sink.addRow(row);
    }
};

} // namespace cpt
