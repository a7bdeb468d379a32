#include "tests/fuzz/readings.h"

#include "app/config/config.h"
#include "model/analysis/listing/event_listing.h"
#include "model/analysis/listing/point_listings.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/analyses.h"
#include "model/analysis/tables/capture_tables.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/tables/profile_tables.h"
#include "model/store/row_kinds.h"

namespace cpt::fuzz {
namespace {

constexpr const char *kConfig = R"(
glitch_threshold = "2ns"
task = [{name = "*1", deadline = "20ns", period = "1ms"}]
overhead = [{type = "ContextSwitch", time = "3ns"}]
formula = [{name = "ratio", value = "cycles / time_ns"}]
budget = [{task = "*", metric = "cet", max = "10ns"}]
)";

struct NoTable final : TableSink {
    void begin(std::vector<Column>) override {}
    void addRow(std::vector<TableValue>) override {}
};

std::vector<Lane> lanesOf(const Catalog &catalog)
{
    std::vector<Lane> lanes;
    for (const CoreId id : coreDisplayOrder(catalog))
        lanes.insert(lanes.end(), {Lane::slicesOn(id), Lane::lossesOn(id)});
    for (const EntityId id : entityDisplayOrder(catalog))
        lanes.insert(lanes.end(),
                     {Lane::slicesOf(id), Lane::jobsOf(id), Lane::waitsOf(id),
                      Lane::waitCallsOf(id), Lane::dormancyOf(id)});
    for (const ChannelId id : channelDisplayOrder(catalog))
        lanes.insert(lanes.end(), {Lane::pointsOf(id), Lane::lossesOf(id)});
    for (const ObjectId id : catalog.objects.ids())
        lanes.insert(lanes.end(), {Lane::holdsOf(id), Lane::eventsOf(id)});
    return lanes;
}

void draw(ConfiguredStore &store, TimeRange range)
{
    const std::vector<CounterId> counters = store.capture().allCounters();
    const Duration length = store.capture().span.length();
    for (const Lane lane : lanesOf(store.capture())) {
        store.cells(
            lane, range, length / 8,
            cellCounterOf(store.capture(), counters.empty() ? CounterId::None : counters.back()));
        store.cells(
            lane, range, length / 500,
            cellCounterOf(store.capture(), counters.empty() ? CounterId::None : counters[0]));
        if (lane.holdsSlices())
            store.totals(lane, range);
        if (lane.holdsSlices() || lane.kind == LaneKind::Points)
            countsTable(store.capture(), inspectAt(store, lane, range.start, length));
    }
}

void describe(ConfiguredStore &store, TimeRange range)
{
    const Capture &capture = store.capture();
    for (const auto table : {counterList, entityList, coreList, hookCostList})
        table(capture);
    channelList(store);
    for (const auto &listing : {eventListing(capture), packetListing(capture), logListing(capture)})
        listing->read(store, {{range.start}, Direction::Later, 50});
}

void analyse(ConfiguredStore &store, TimeRange range)
{
    AnalysisContext context(store, range);
    for (const Analysis &analysis : analyses()) {
        if (analysis.applies(store.capture()))
            analysis.compute(context);
    }
}

void explainLastJobs(ConfiguredStore &store, TimeRange range)
{
    for (const EntityId id : store.capture().entities.ids()) {
        const std::optional<Job> job = store.find<Job>(id, range.end, Direction::Earlier);
        if (job && job->complete())
            tablesForPeople(explain(store, *job, findReference(store, id, basisFor(*job), range)),
                            store.capture());
    }
}

void profile(ConfiguredStore &store, TimeRange range)
{
    for (const ProfileWeight &weight : profileWeights(store)) {
        const Profile calls = buildProfile(store, weight, {.range = range});
        functionsTable(calls, hotFunctions(calls));
        linesTable(calls);
        foldedStacks(calls);
    }
}

void select(ConfiguredStore &store, TimeRange range)
{
    NoTable sink;
    for (const layout::TableSpec &table : layout::tableSpecs())
        store.query(std::string("SELECT * FROM ") + table.name + " LIMIT 100", range, sink);
}

} // namespace

std::span<const Reading> readings()
{
    static constexpr std::array all{draw, describe, analyse, explainLastJobs, profile, select};
    return all;
}

void configure(ConfiguredStore &store, bool net)
{
    static const Settings usual = parseConfig(kConfig, kConfigName).settings;
    Settings settings = usual;
    settings.net = net;
    store.configure(std::move(settings));
}

} // namespace cpt::fuzz
