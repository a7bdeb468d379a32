#pragma once

#include "model/core/counts.h"
#include "model/core/time.h"

#include <string>
#include <variant>
#include <vector>

namespace cpt {

/// Says how to show a figure to people. Programs get the bare values.
enum class Unit : std::uint8_t {
    Plain,
    Amount, ///< A number with its digits grouped.
    Hexadecimal,
    Word,        ///< A number from the target, which may be an amount or a pattern of bits.
    Nanoseconds, ///< A duration.
    Instant,     ///< A time on the capture's clock.
    Share,       ///< A fraction, shown as a percentage.
    Ratio        ///< A number shown to four digits.
};

/// Says where on the timeline a figure comes from: an entity, a job, an object, or a stretch
/// of time, which may be on that object's lane.
struct Link {
    EntityId entity = EntityId::None;
    std::optional<TimeRange> span;
    ObjectId object = ObjectId::None;

    static Link toJob(EntityId entity, Time start) { return {entity, TimeRange{start, start}}; }
    static Link toRange(TimeRange range) { return {EntityId::None, range}; }
    static Link toObject(ObjectId id, std::optional<TimeRange> range = std::nullopt)
    {
        return {EntityId::None, range, id};
    }
};

/// Holds one figure in a table. An unknown figure has no value at all.
struct TableValue {
    using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

    Value value;
    Quality quality = Quality::Exact;
    std::optional<Unit> unit; ///< Set if the unit differs from the column's.
    std::optional<Link> link;
    bool violation = false; ///< Whether the figure breaks a deadline or a budget.
    std::string shortText;  ///< If this is set, people see it in place of a long name.

    bool known() const { return value.index() != 0; }
};

struct Column {
    /// The name in CSV and JSON, which never changes. The Qt layers look up the title by it.
    std::string key;
    Unit unit = Unit::Plain;
    /// Set if the figures are a counter's. Programs then get their quality as a further column.
    std::string counter;
    /// Whether the key is the user's own, from SQL, so that key and values are not translated.
    bool verbatim = false;

    std::string formula; ///< Set for a derived counter.
};

/// Takes a table row by row, so that a large one need not fit in memory.
class TableSink {
public:
    virtual ~TableSink() = default;
    virtual void begin(std::vector<Column> columns) = 0;
    virtual void addRow(std::vector<TableValue> row) = 0;
};

/// Holds a table in the form that the window, the command line and the report all receive.
struct ResultTable final : TableSink {
    std::vector<Column> columns;
    std::vector<std::vector<TableValue>> rows;

    void begin(std::vector<Column> newColumns) override { columns = std::move(newColumns); }
    void addRow(std::vector<TableValue> row) override { rows.push_back(std::move(row)); }

    /// Returns whether a column holds text, which is set flush left, unlike numbers.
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
