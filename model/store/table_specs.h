#pragma once

#include "model/store/row_layout.h"

#include <variant>

namespace cpt {

using SqlValue = std::variant<std::monostate, std::int64_t, std::string_view>;

/// How the chunks of one kind of lane appear as an SQL table.
struct TableSpec {
    const char *name;
    const char *columns;
    LaneKind kind;
    /// The columns that hold the lane's owner and the ends of the row's span; -1 if none does.
    int ownerColumn;
    int startColumn;
    int endColumn;
    /// Appends the SQL rows, if any, that one stored row stands for.
    void (*expand)(const Columns &rows, std::size_t row, Lane lane, const Catalog &catalog,
                   std::vector<SqlValue> &values);

    std::size_t width() const;
};

std::span<const TableSpec> tableSpecs();

/// The public tables that are stored as they are shown.
inline constexpr std::array kOrdinaryTables{
    "stack", "code_place", "call_path", "entity",       "core",      "counter",    "channel",
    "mutex", "text",       "capture",   "trace_source", "hook_cost", "core_total", "problem"};

} // namespace cpt
