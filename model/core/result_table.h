#pragma once

#include "model/core/counts.h"
#include "model/core/time.h"

#include <string>
#include <variant>
#include <vector>

namespace cpt {

/// How to show a figure to people. Programs get the bare values.
enum class Unit : std::uint8_t {
    Plain,
    Amount, ///< with digits grouped
    Hexadecimal,
    Nanoseconds, ///< a duration
    Instant,     ///< on the capture's clock
    Share,       ///< a fraction, as a percentage
    Ratio        ///< to four digits
};

/// Where on the timeline a figure comes from: an entity, one of its jobs, or a stretch of time.
struct Link {
    EntityId entity = EntityId::None;
    std::optional<TimeRange> span;

    static Link toJob(EntityId entity, Time start) { return {entity, TimeRange{start, start}}; }
    static Link toRange(TimeRange range) { return {EntityId::None, range}; }
};

/// One figure in a table. An unknown one holds no value at all.
struct TableValue {
    using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

    Value value;
    Quality quality = Quality::Exact;
    std::optional<Unit> unit; ///< if not its column's
    std::optional<Link> link;
    bool violation = false; ///< it breaks a deadline or a budget

    bool known() const { return value.index() != 0; }
};

struct Column {
    /// Its name in CSV and JSON, which never changes. The Qt layers find its title by this.
    std::string key;
    Unit unit = Unit::Plain;
    /// Set if the figures are a counter's. Programs then get their quality as a further column.
    std::string counter;
    /// The key is the user's own, from SQL, so neither it nor the values are translated.
    bool verbatim = false;

    std::string formula; ///< of a derived counter
};

/// Takes a table row by row, so that a large one need not fit in memory.
class TableSink {
public:
    virtual ~TableSink() = default;
    virtual void begin(std::vector<Column> columns) = 0;
    virtual void addRow(std::vector<TableValue> row) = 0;
};

/// The one form in which window, command line and report receive a table.
struct ResultTable final : TableSink {
    std::vector<Column> columns;
    std::vector<std::vector<TableValue>> rows;

    void begin(std::vector<Column> newColumns) override { columns = std::move(newColumns); }
    void addRow(std::vector<TableValue> row) override { rows.push_back(std::move(row)); }

    /// Text is set flush left, and numbers flush right.
    bool holdsText(std::size_t column) const
    {
        for (const std::vector<TableValue> &row : rows) {
            if (row[column].known())
                return std::holds_alternative<std::string>(row[column].value);
        }
        return false;
    }

    void writeTo(TableSink &sink) const
    {
        sink.begin(columns);
        for (const std::vector<TableValue> &row : rows)
            sink.addRow(row);
    }
};

} // namespace cpt
