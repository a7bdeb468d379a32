#pragma once

#include "model/core/capture.h"
#include "model/store/chunks/packed_chunk.h"
#include "model/store/scan.h"

#include <functional>

// This presents row_descriptions.h in a form that needs no knowledge of the rows' types.
namespace cpt::layout {

/// Refers to `count` rows of a chunk of level 0, from the row `first` on.
struct RowRun {
    const PackedChunk &chunk;
    Lane lane;
    std::size_t first = 0;
    std::size_t count = 1;
};

struct RowKind {
    LaneKind lane;
    std::string_view name;
    std::size_t rowType;     ///< See kRowType.
    std::size_t ownerType;   ///< An index of LaneOrOwner.
    std::size_t valueColumn; ///< The column whose extremes the cells keep, or 0.
    std::size_t (*ownerCount)(const Catalog &catalog);
    std::optional<SpanLane> (*spanLane)(Lane lane, const Catalog &catalog);
    bool (*isSound)(const PackedChunk &chunk, const Catalog &catalog);
    /// `rows` points to an array of the kind's type. The chunk must be sound.
    void (*read)(const RowRun &run, ScanColumns columns, const Catalog &catalog, void *rows);
};

std::span<const RowKind> rowKinds();

/// Returns the first kind that is kept in such lanes.
const RowKind &kindOf(LaneKind lane);

/// Checks a chunk for each kind that may read it.
bool isSound(const PackedChunk &chunk, LaneKind lane, const Catalog &catalog);

using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string_view, std::string>;

using FieldsOf = std::function<std::vector<EventField>(const Point &point)>;

/// Holds what the SQL rows of a stored row may show besides the row itself.
struct SqlContext {
    const Catalog &catalog;
    const FieldsOf &fieldsOf;
    std::int64_t eventId = 0; ///< Set only for a table with an `eventColumn`.
};

/// Says how the chunks of one kind of lane appear as an SQL table.
struct TableSpec {
    const char *name;
    LaneKind kind;
    /// Appends the SQL rows, if any, that one stored row stands for.
    std::function<void(const RowRun &row, const SqlContext &context, std::vector<SqlValue> &values)>
        expand;
    std::string columns; ///< In the form that CREATE TABLE takes.
    std::size_t width = 0;
    /// The columns that hold the lane's owner and the ends of the row's span; -1 if none does.
    int ownerColumn = -1;
    int startColumn = -1;
    int endColumn = -1;
    /// The column that holds an event's id. Such a table shows only channels that hold events.
    int eventColumn = -1;
};

std::span<const TableSpec> tableSpecs();

} // namespace cpt::layout
