#pragma once

#include "model/store/column_types.h"
#include "model/store/row_kinds.h"

// What a description of a kind of row consists of. row_descriptions.h has the descriptions.
namespace cpt::layout {

/// Takes the rows of an SQL table. A TimeRange fills two columns. An empty optional, and an id that
/// is None, are NULL.
struct SqlRows : SqlContext {
    std::vector<SqlValue> &values;

    void add(const auto &...fields) const { (put(fields), ...); }

    /// Adds a row for each known counter: the leading fields, then its name, value and quality.
    void addCounters(const Counts &counts, const auto &...leading) const
    {
        forEachCounter(counts.known, [&](std::size_t counter) {
            add(leading...,
                std::string_view(catalog.counters[static_cast<CounterId>(counter)].name),
                counts.values[counter], nameOf(counts.qualityOf(counter)));
        });
    }

    template <typename Field>
    void put(const Field &field) const
    {
        if constexpr (std::is_same_v<Field, TimeRange>)
            add(field.start, field.end);
        else if constexpr (
            std::is_same_v<
                Field,
                std::
                    string_view> || std::is_same_v<Field, std::string> || std::is_same_v<Field, double>)
            values.emplace_back(field);
        else if constexpr (std::is_same_v<Field, Hex>)
            put(field.bits);
        else if constexpr (std::is_integral_v<Field>)
            values.emplace_back(static_cast<std::int64_t>(field));
        else if constexpr (std::is_enum_v<Field>)
            put(field == Field::None ? std::nullopt : std::optional(indexOf(field)));
        else if constexpr (requires { field.has_value(); })
            field ? put(*field) : void(values.emplace_back());
        else
            put(toNs(field));
    }
};

template <typename Value>
std::optional<Value> onlyIf(bool known, Value value)
{
    return known ? std::optional(value) : std::nullopt;
}

/// This is the base of a description, and holds the defaults. A description must add `kName`, which
/// stores keep, and `kOwner`, the member that says whose lane a row is in.
template <typename RowType, LaneKind InLane>
struct Description {
    using Row = RowType;
    static constexpr LaneKind kLane = InLane;

    /// The columns after the span. Stores keep their order, so a new one goes at the end.
    using Stored = ColumnList<>;
    /// The number of stored columns that ScanColumns::Main reads.
    static constexpr std::size_t kMainColumns = Columns::kMaxWidth;

    struct Table {
        const char *name;
        /// A column is an INTEGER unless it has a type. Constraints on `start_ns`, `ts_ns`,
        /// `end_ns` and the owner's id, such as `entity_id`, decide which chunks are read.
        const char *columns;
        void (*show)(const Row &row, SqlRows rows);
    };
    static constexpr std::array<Table, 0> kTables{};

    /// With a title, each owner that has such rows gets a plain lane in the timeline.
    static constexpr std::string_view kTitle{};
    /// The column whose extremes the cells keep, and which labels the bars of a plain lane.
    using Drawn = void;

    /// Returns whether a row of this type belongs in this kind of lane.
    static bool takes(const Row &, const Catalog &) { return true; }
};

} // namespace cpt::layout
