#include "model/analysis/listing/sql_answer.h"

#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

constexpr std::size_t kMostTextBytes = std::size_t{64} << 20;

/// Collects rows, and ends the query by throwing once it has enough.
class CappedSink final : public TableSink {
public:
    struct Full : std::exception {};

    CappedSink(ResultTable &table, std::size_t mostRows) : m_table(table), m_mostRows(mostRows) {}

    void begin(std::vector<Column> columns) override { m_table.begin(std::move(columns)); }

    void addRow(std::vector<TableValue> row) override
    {
        if (m_table.rows.size() == m_mostRows || m_textBytes > kMostTextBytes)
            throw Full();
        for (const TableValue &figure : row) {
            if (const auto *text = std::get_if<std::string>(&figure.value))
                m_textBytes += text->size();
        }
        m_table.addRow(std::move(row));
    }

private:
    ResultTable &m_table;
    std::size_t m_mostRows;
    std::size_t m_textBytes = 0;
};

/// Returns the column of the first of `keys` that holds a whole number in this row.
std::optional<std::size_t> columnWith(std::initializer_list<std::string_view> keys,
                                      const std::vector<Column> &columns,
                                      const std::vector<TableValue> &row)
{
    for (const std::string_view key : keys) {
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (equalsIgnoringCase(columns[index].key, key)
                && std::holds_alternative<std::int64_t>(row[index].value))
                return index;
        }
    }
    return std::nullopt;
}

void addLinks(ResultTable &table, const Catalog &catalog)
{
    for (std::vector<TableValue> &row : table.rows) {
        const RowAddress address = RowAddress::of(table.columns, row, catalog);
        const auto column = columnWith({"start_ns", "ts_ns", "activate_ns", "end_ns", "entity_id"},
                                       table.columns, row);
        if (column && (address.span() || address.entity != EntityId::None))
            row[*column].link = Link{address.entity, address.span()};
    }
}

template <typename Id, typename Item>
Id idIn(const IdVector<Id, Item> &items, std::optional<std::int64_t> number)
{
    return number && *number >= 0 && *number < std::ssize(items) ? static_cast<Id>(*number)
                                                                 : Id::None;
}

std::optional<Time> timeOf(std::optional<std::int64_t> ns)
{
    return ns && *ns > -kTimeLimitNs && *ns < kTimeLimitNs ? std::optional(timeAt(*ns))
                                                           : std::nullopt;
}

bool fits(TimeRange span, const RowAddress &address)
{
    return address.start.value_or(span.start) == span.start
        && address.end.value_or(span.end) == span.end;
}

std::optional<Job> jobAt(ConfiguredStore &store, const RowAddress &address, Time time)
{
    if (!address.start && address.activation) {
        // Earlier jobs may still be queued before it.
        auto job = store.find<Job>(address.entity, time, Direction::Later);
        while (job && job->activation && job->activation < address.activation)
            job = store.find<Job>(address.entity, job->span.start + kTick, Direction::Later);
        return job && job->activation == address.activation ? job : std::nullopt;
    }
    std::optional<Job> found;
    for (const Job &job : store.scan<Job>(address.entity, {time - kTick, time + kTick})) {
        if (fits(job.span, address) && (!found || job.core == address.core))
            found = job;
    }
    return found;
}

std::optional<Slice> sliceAt(ConfiguredStore &store, const RowAddress &address, Time time)
{
    const Lane lane = address.entity != EntityId::None ? Lane::slicesOf(address.entity)
                                                       : Lane::slicesOn(address.core);
    std::optional<Slice> found;
    for (const Slice &slice : store.scan<Slice>(lane, {time - kTick, time + kTick})) {
        if (fits(slice.span, address) && (!found || slice.core == address.core))
            found = slice;
    }
    return found;
}

} // namespace

std::vector<SqlTable> sqlTables(ConfiguredStore &store)
{
    std::vector<SqlTable> tables;
    for (std::string &name : StoreReader::tableNames()) {
        SqlTable &table = tables.emplace_back(SqlTable{std::move(name)});
        ResultTable empty;
        store.query("SELECT * FROM " + table.name + " LIMIT 0", TimeRange::all(), empty);
        for (Column &column : empty.columns)
            table.columns.push_back(std::move(column.key));
    }
    return tables;
}

SqlAnswer answerSql(ConfiguredStore &store, const std::string &sql, TimeRange range,
                    std::size_t mostRows)
{
    SqlAnswer answer;
    const auto began = std::chrono::steady_clock::now();
    try {
        CappedSink sink(answer.table, mostRows);
        store.query(sql, range, sink);
    } catch (const CappedSink::Full &) {
        answer.cut = true;
    }
    answer.took = std::chrono::steady_clock::now() - began;
    addLinks(answer.table, store.capture());
    return answer;
}

RowAddress RowAddress::of(const std::vector<Column> &columns, const std::vector<TableValue> &row,
                          const Catalog &catalog)
{
    const auto number = [&](std::initializer_list<std::string_view> keys) {
        const std::optional<std::size_t> column = columnWith(keys, columns, row);
        return column ? std::optional(std::get<std::int64_t>(row[*column].value)) : std::nullopt;
    };
    return {idIn(catalog.entities, number({"entity_id"})),
            idIn(catalog.cores, number({"core_id"})),
            idIn(catalog.channels, number({"channel_id"})),
            timeOf(number({"activate_ns"})),
            timeOf(number({"start_ns", "ts_ns"})),
            timeOf(number({"end_ns"})),
            number({"activate_ns", "ipt_ns", "cet_ns", "rt_ns", "slices"}).has_value()};
}

std::optional<TimeRange> RowAddress::span() const
{
    std::optional<Time> first = start ? start : activation;
    first = first ? first : end;
    if (!first)
        return std::nullopt;
    return TimeRange{*first, std::max(*first, end.value_or(*first))};
}

Inspection inspectRow(ConfiguredStore &store, const RowAddress &address)
{
    const std::optional<TimeRange> span = address.span();
    if (!span)
        return {.entity = address.entity};
    if (address.channel != ChannelId::None && !address.end)
        return inspectAt(store, Lane::pointsOf(address.channel), span->start, Duration::zero());
    if (address.entity == EntityId::None && address.core == CoreId::None)
        return {};

    // A job's first slice starts with it. Only a row that names a core is taken for the slice.
    const auto job =
        address.entity == EntityId::None ? std::nullopt : jobAt(store, address, span->start);
    if (job && (address.ofJob || address.core == CoreId::None))
        return {.entity = address.entity, .job = job};
    const bool hasEdge = address.start || address.end;
    if (const auto slice = hasEdge ? sliceAt(store, address, span->start) : std::nullopt)
        return inspectSlice(store, *slice);
    return {.entity = address.entity, .job = job};
}

} // namespace cpt
