#include "model/analysis/tables/miss_tables.h"

#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/explanation_tables.h"

namespace cpt {
namespace {

using Labels = IdVector<EntityId, std::string>;

void appendGroup(std::vector<TableValue> &row, const MissGroup &group, const Labels &labels)
{
    append(row, linkedName(group.entity, labels), kMissKindNames[indexOf(group.kind)],
           group.cause ? tableValue(kCauseNames[indexOf(*group.cause)]) : TableValue{},
           group.root == EntityId::None ? TableValue{} : linkedName(group.root, labels));
}

/// Adds a job's length, and by how much that is late.
void appendLengths(std::vector<TableValue> &row, const MissGroup &group, const Miss &miss,
                   const Capture &capture)
{
    const std::optional<Duration> deadline = capture.entities[group.entity].deadline;
    const bool isLate = group.kind == MissKind::Deadline && deadline && miss.length;
    for (TableValue value :
         {tableValue(miss.length), isLate ? tableValue(*miss.length - *deadline) : TableValue{}}) {
        value.quality = miss.complete ? Quality::Exact : Quality::Ambiguous;
        row.push_back(linked(value, Link::toJob(group.entity, miss.start)));
    }
    row.back().violation = isLate;
}

} // namespace

ResultTable groupTable(const Misses &misses, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"miss"},
                     {"cause"},
                     {"root"},
                     {"jobs", Unit::Amount},
                     {"worst_ns", Unit::Nanoseconds},
                     {"late_ns", Unit::Nanoseconds},
                     {"worst_at_ns", Unit::Instant}};
    const Labels labels = entityLabels(capture);
    for (const MissGroup &group : misses.groups) {
        const Job &worst = group.worst;
        std::vector<TableValue> &row = table.rows.emplace_back();
        appendGroup(row, group, labels);
        append(row, group.jobs);
        appendLengths(row, group,
                      {worst.release(), worst.span.start, lengthOfMiss(worst), worst.complete()},
                      capture);
        append(row, linked(worst.release(), Link::toJob(group.entity, worst.span.start)));
    }
    for (const Check &check : misses.otherBreaches) {
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, check.link ? linked(check.name, *check.link) : tableValue(check.name),
               kMissKindNames[indexOf(MissKind::Budget)]);
        row.resize(table.columns.size());
    }
    return table;
}

void writeMisses(const Misses &misses, const Capture &capture, TableSink &sink)
{
    sink.begin({{"name"},
                {"miss"},
                {"cause"},
                {"root"},
                {"culprit_was"},
                {"activation_ns", Unit::Instant},
                {"response_ns", Unit::Nanoseconds},
                {"late_ns", Unit::Nanoseconds},
                {"complete"}});
    std::vector<std::pair<const Miss *, const MissGroup *>> all;
    for (const MissGroup &group : misses.groups) {
        for (const Miss &miss : group.misses)
            all.emplace_back(&miss, &group);
    }
    std::ranges::stable_sort(all, {}, [](const auto &each) { return each.first->release; });
    const Labels labels = entityLabels(capture);
    for (const auto &[miss, group] : all) {
        std::vector<TableValue> row;
        appendGroup(row, *group, labels);
        append(row, unlessEmpty(kMannerNames[indexOf(miss->manner)]),
               linked(miss->release, Link::toJob(group->entity, miss->start)));
        appendLengths(row, *group, *miss, capture);
        append(row, std::int64_t{miss->complete ? 1 : 0});
        sink.addRow(std::move(row));
    }
}

ResultTable jobsOfGroup(const MissGroup &group, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"activation_ns", Unit::Instant},
                     {"response_ns", Unit::Nanoseconds},
                     {"late_ns", Unit::Nanoseconds}};
    for (const Miss &miss : group.misses) {
        append(table.rows.emplace_back(),
               linked(miss.release, Link::toJob(group.entity, miss.start)));
        appendLengths(table.rows.back(), group, miss, capture);
    }
    return forPeople(std::move(table));
}

} // namespace cpt
