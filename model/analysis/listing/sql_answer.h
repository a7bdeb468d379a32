#pragma once

#include "model/analysis/query/inspection.h"

// What a console needs around Store::query().
namespace cpt {

struct SqlTable {
    std::string name;
    std::vector<std::string> columns;
};

/// The tables of docs/reference/sql.md: those of events first, then those that name things.
std::vector<SqlTable> sqlTables(Store &store);

struct SqlAnswer {
    ResultTable table; ///< a row that lies somewhere in the capture has a link in one cell
    bool cut = false;  ///< there are more rows than these
    Duration took{};
};

/// Stops after `mostRows`, or sooner if their text would fill memory.
SqlAnswer answerSql(Store &store, const std::string &sql, TimeRange range, std::size_t mostRows);

/// What a row's columns say of where it lies. Ids and times that cannot be are left out.
struct RowAddress {
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    ChannelId channel = ChannelId::None;
    std::optional<Time> activation;
    std::optional<Time> start;
    std::optional<Time> end;
    bool ofJob = false; ///< it has a column that only jobs have

    static RowAddress of(const std::vector<Column> &columns, const std::vector<TableValue> &row,
                         const Catalog &catalog);

    std::optional<TimeRange> span() const;
};

/// The slice, job or point that is exactly there; or else just the entity, if there is one.
Inspection inspectRow(Store &store, const RowAddress &address);

} // namespace cpt
