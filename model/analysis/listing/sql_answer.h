#pragma once

#include "model/analysis/query/inspection.h"

// These provide what an SQL console needs on top of StoreReader::query().
namespace cpt {

struct SqlTable {
    std::string name;
    std::vector<std::string> columns;
};

/// Returns the tables of docs/reference/sql.md: those of events, then those that name things.
std::vector<SqlTable> sqlTables(ConfiguredStore &store);

struct SqlAnswer {
    ResultTable table; ///< A row that has a place in the capture has a link in one cell.
    bool cut = false;  ///< Whether there are more rows than these.
    Duration took{};
};

/// Runs a query, and stops after `mostRows` rows, or sooner if their text would fill memory.
SqlAnswer answerSql(ConfiguredStore &store, const std::string &sql, TimeRange range,
                    std::size_t mostRows);

/// Says where a row lies, going by its columns. Impossible ids and times are left out.
struct RowAddress {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    ChannelId channel = ChannelId::None;
    std::optional<Time> activation;
    std::optional<Time> start;
    std::optional<Time> end;
    bool ofJob = false; ///< Whether the row has a column that only jobs have.

    static RowAddress of(const std::vector<Column> &columns, const std::vector<TableValue> &row,
                         const Catalog &catalog);

    std::optional<TimeRange> span() const;
};

/// Returns the slice, job or point that is exactly at `address`, or else just its entity, if any.
Inspection inspectRow(ConfiguredStore &store, const RowAddress &address);

} // namespace cpt
