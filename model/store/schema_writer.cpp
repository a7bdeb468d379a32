#include "model/core/problem_kinds.h"
#include "model/platform/local_paths.h"
#include "model/store/schema.h"

namespace cpt::schema {
namespace {

using sqlite::Database;
using sqlite::Statement;

template <typename Value>
std::optional<std::int64_t> nsOf(const std::optional<Value> &value)
{
    return value ? std::optional(toNs(*value)) : std::nullopt;
}

std::optional<std::string> counterName(const Catalog &catalog, CounterId id)
{
    return id == CounterId::None ? std::nullopt : std::optional(catalog.counters[id].name);
}

void writeCatalog(const Database &database, const Catalog &catalog)
{
    Statement core(database, "INSERT INTO core VALUES(?, ?)");
    for (const CoreId id : catalog.cores.ids())
        core.with(id, catalog.cores[id].name).step();

    Statement entity(database, "INSERT INTO entity VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement marking(database, "INSERT INTO marking_task VALUES(?)");
    Statement formerName(database, "INSERT INTO former_name VALUES(?, ?)");
    for (const EntityId id : catalog.entities.ids()) {
        const Entity &each = catalog.entities[id];
        entity
            .with(id, each.name, kEntityKindNames[indexOf(each.kind)], each.osId, each.priority,
                  nsOf(each.period), nsOf(each.deadline), each.caller, each.migrates,
                  each.priorityChannel, each.processId,
                  each.processName.empty() ? std::nullopt : std::optional(each.processName))
            .step();
        if (each.marksJobs)
            marking.with(id).step();
        for (const std::string &name : each.formerNames)
            formerName.with(id, name).step();
    }

    Statement mutex(database, "INSERT INTO mutex VALUES(?, ?)");
    Statement partlySeen(database, "INSERT INTO partly_seen_object VALUES(?)");
    Statement object(database, "INSERT INTO object VALUES(?, ?, ?, ?)");
    for (const ObjectId id : catalog.objects.ids()) {
        const KernelObject &each = catalog.objects[id];
        object.with(id, each.name, kObjectKindNames[indexOf(each.kind)], each.capacity).step();
        if (each.isPartlySeen)
            partlySeen.with(id).step();
        if (each.isLock())
            mutex.with(id, each.name).step();
    }

    Statement counter(database, "INSERT INTO counter VALUES(?, ?, ?, ?)");
    for (const CounterId id : catalog.counters.ids()) {
        const Counter &each = catalog.counters[id];
        counter.with(id, each.name, each.bits, each.mostPerCycle).step();
    }

    Statement channel(database, "INSERT INTO channel VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const ChannelId id : catalog.channels.ids()) {
        const Channel &each = catalog.channels[id];
        channel
            .with(id, each.name, kChannelKindNames[indexOf(each.kind)], each.port.traceId,
                  each.port.master, each.port.channel, each.parent)
            .step();
    }
    Statement source(database, "INSERT INTO trace_source VALUES(?, ?, ?)");
    for (const TraceSource &each : catalog.traceSources)
        source.with(each.protocol, each.framing, each.traceId).step();
}

} // namespace

void write(const Database &database, const StoredCapture &capture, const DescribeProblem &describe)
{
    writeCatalog(database, capture);

    Statement problem(database, "INSERT INTO problem VALUES(?, ?, ?, ?, ?, ?, ?)");
    Statement stretch(database, "INSERT INTO problem_stretch VALUES(?, ?, ?)");
    std::int64_t rowId = 0;
    for (const Problem &reported : capture.problems) {
        const Problem each = withoutFolders(reported, capture.source);
        ++rowId;
        for (const TimeRange span : each.stretches)
            stretch.with(rowId, toNs(span.start), toNs(span.end)).step();
        std::string arguments;
        for (const std::string &argument : each.arguments)
            arguments += argument + kArgumentEnd;
        problem
            .with(codeOf(each.kind), nameOf(severityOf(each.kind)), each.count, nsOf(each.first),
                  describe(each), nameOf(each.kind), arguments)
            .step();
    }

    Statement total(database, "INSERT INTO core_total VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const auto &[core, counter, shares] : capture.totals) {
        total
            .with(core, counterName(capture, counter), shares.task, shares.isr, shares.idle,
                  shares.unknown, shares.whole)
            .step();
    }

    Statement rest(database, "INSERT INTO rest VALUES(?, ?, ?, ?)");
    for (const auto &[entity, release, span] : capture.inactivities)
        rest.with(entity, toNs(release), toNs(span.start), toNs(span.end)).step();

    Statement hookCost(database, "INSERT INTO hook_cost VALUES(?, ?, ?)");
    for (const auto &[core, counter, cost] : capture.hookCosts)
        hookCost.with(core, counterName(capture, counter), cost).step();

    Statement(database, "INSERT INTO capture VALUES(?, ?, ?, ?, ?, ?, ?, ?)")
        .with(capture.source, capture.format, toNs(capture.span.start), toNs(capture.span.end),
              capture.events, kTimeBaseNames[indexOf(capture.timeBase)], capture.cpuHz,
              capture.simulated)
        .step();
}

} // namespace cpt::schema
