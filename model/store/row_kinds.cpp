#include "model/store/row_kinds.h"

#include "model/store/row_descriptions.h"

#include <cassert>
#include <sstream>

namespace cpt::layout {
namespace {

template <typename Kind>
using OwnerOf = MemberType<Kind::kOwner>;

template <typename Kind>
void readRows(const RowRun &run, ScanColumns columns, const Catalog &catalog, void *destination)
{
    const std::span rows(static_cast<typename Kind::Row *>(destination), run.count);
    const auto owner = static_cast<OwnerOf<Kind>>(run.lane.owner);
    const std::int64_t *start = &run.chunk.starts()[run.first];
    const std::int64_t *end = &run.chunk.ends()[run.first];
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].*Kind::kOwner = owner;
        if constexpr (requires { rows[row].span; })
            rows[row].span = {timeAt(start[row]), timeAt(end[row])};
        else
            rows[row].time = timeAt(start[row]);
    }
    Kind::Stored::read(run.chunk, run.first, rows,
                       columns == ScanColumns::Main ? Kind::kMainColumns : Columns::kMaxWidth,
                       catalog);
}

template <typename Kind>
constexpr std::size_t kValueColumn = Kind::Stored::template placeOf<typename Kind::Drawn>();

template <typename Kind>
std::optional<SpanLane> spanLaneOf(Lane lane, const Catalog &catalog)
{
    using Owner = OwnerOf<Kind>;
    if (Kind::kTitle.empty())
        return std::nullopt;
    return SpanLane{
        lane, Kind::kTitle, itemsOf<Owner>(catalog)[static_cast<Owner>(lane.owner)].name,
        std::is_same_v<Owner, EntityId> ? static_cast<EntityId>(lane.owner) : EntityId::None,
        kValueColumn<Kind> != 0};
}

template <typename Kind>
std::size_t ownerCountOf(const Catalog &catalog)
{
    return itemsOf<OwnerOf<Kind>>(catalog).size();
}

template <typename... Kinds>
constexpr auto kindsOf(std::tuple<Kinds...>)
{
    return std::array{RowKind{Kinds::kLane, Kinds::kName, kRowType<typename Kinds::Row>,
                              LaneOrOwner(OwnerOf<Kinds>{}).index(), kValueColumn<Kinds>,
                              ownerCountOf<Kinds>, spanLaneOf<Kinds>, Kinds::Stored::isSound,
                              readRows<Kinds>}...};
}

constexpr std::array kRowKinds = kindsOf(Descriptions());

/// The SQL column of an owner, in the order of LaneOrOwner.
constexpr std::array<std::string_view, std::variant_size_v<LaneOrOwner>> kOwnerColumns{
    "", "core_id", "entity_id", "channel_id", "object_id"};

void declareColumns(TableSpec &spec, const char *columns)
{
    std::istringstream list(columns);
    for (std::string column; std::getline(list >> std::ws, column, ',');) {
        const int index = static_cast<int>(spec.width++);
        if (column == kOwnerColumns[kindOf(spec.kind).ownerType]
            || (column == "mutex_id" && spec.kind == LaneKind::MutexHolds))
            spec.ownerColumn = index;
        else if (column == "start_ns" || column == "ts_ns" || column == "to_ns")
            spec.startColumn = index;
        else if (column == "end_ns")
            spec.endColumn = index;
        else if (column == "id" || column == "event_id")
            spec.eventColumn = index;
        spec.columns.append(index == 0 ? "" : ", ").append(column);
        spec.columns.append(column.find(' ') == std::string::npos ? " INTEGER" : "");
    }
}

std::vector<TableSpec> describeTables()
{
    std::vector<TableSpec> specs;
    forEachDescription([&]<typename Kind>(Kind) {
        for (const auto &table : Kind::kTables) {
            const auto expand = [show = table.show](const RowRun &run, const SqlContext &context,
                                                    std::vector<SqlValue> &values) {
                typename Kind::Row row;
                readRows<Kind>(run, ScanColumns::All, context.catalog, &row);
                show(row, {context, values});
            };
            specs.push_back({table.name, Kind::kLane, expand});
            declareColumns(specs.back(), table.columns);
        }
    });
    return specs;
}

} // namespace

std::span<const RowKind> rowKinds()
{
    return kRowKinds;
}

const RowKind &kindOf(LaneKind lane)
{
    const auto *found = std::ranges::find(kRowKinds, lane, &RowKind::lane);
    assert(found != kRowKinds.end() && "each LaneKind has a description");
    return *found;
}

bool isSound(const PackedChunk &chunk, LaneKind lane, const Catalog &catalog)
{
    return std::ranges::all_of(kRowKinds, [&](const RowKind &kind) {
        return kind.lane != lane || kind.isSound(chunk, catalog);
    });
}

std::span<const TableSpec> tableSpecs()
{
    static const std::vector<TableSpec> specs = describeTables();
    return specs;
}

} // namespace cpt::layout
