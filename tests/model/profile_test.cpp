#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/tables/profile_tables.h"
#include "model/core/error_codes.h"
#include "model/ingest/ingest.h"
#include "model/store/store_writer.h"
#include "tests/support/imported.h"
#include "tests/support/nested_trace.h"
#include "tests/support/runner.h"

namespace profile_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

QString folded(ConfiguredStore &store, std::string_view weight, const ProfileScope &scope = {})
{
    const Profile profile = buildProfile(store, profileWeightNamed(store, weight, false), scope);
    QStringList lines = QString::fromStdString(foldedStacks(profile)).trimmed().split('\n');
    lines.sort();
    return lines.join(" | ");
}

EntityId idOf(const ConfiguredStore &store, std::string_view name)
{
    return EntityMatcher(store.capture()).matching(std::string(name)).front();
}

/// Two tasks share a core. Each sample stands for 100 ticks, and A misses only in parse().
void writeSampled(const Path &path)
{
    CatalogBuilder names;
    const CoreId core = names.core("Core");
    const EntityId a = names.entity("A", {"A"});
    const EntityId b = names.entity("B", {"B"});
    const ChannelId timer = names.samples("timer");
    const ChannelId other = names.samples("other");
    names.counter({"misses"});

    Catalog catalog;
    StoreWriter writer(path, catalog);
    Ingest ingest(catalog, writer, {}, path.parent_path());
    ingest.adopt(names.catalog());
    Time now;
    Readings readings{.taken = 1};
    const auto add = [&](std::uint64_t misses, EventHead event) {
        event.time = now += 10us;
        event.core = core;
        readings.values[0] += misses;
        ingest.add(event, readings);
    };
    const auto sample = [&](std::uint64_t misses, const std::vector<CodePlace> &chain) {
        EventHead event{.value = 100, .channel = timer, .kind = EventKind::Sample, .point = {64}};
        StackId stack = StackId::None;
        for (const CodePlace &place : chain)
            stack = writer.stacks().push(stack, writer.stacks().place(place));
        event.setStack(stack);
        add(misses, event);
    };
    add(0, {.entity = a, .kind = EventKind::Switch});
    sample(0, {{"main"}, {"walk", "fw", "tree.c", 7}});
    sample(0, {{"main"}, {"walk", "fw", "tree.c", 9}, {"walk", "fw", "tree.c", 7}});
    add(20, {.channel = other, .kind = EventKind::Sample});
    sample(10, {{"main"}, {"walk", "fw", "tree.c", 8}, {"parse;it"}});
    add(5, {.entity = b, .kind = EventKind::Switch, .leave = LeaveReason::Preempted});
    sample(1000, {{"", "libc.so"}});
    add(2000, {.entity = a, .kind = EventKind::Switch, .leave = LeaveReason::Preempted});
    sample(7, {{"main"}, {"parse;it"}});
    writer.finish(ingest.finish({}, {}), [](const Problem &) { return std::string(); });
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

    Imported m_nested{nestedTrace(), {.counters = {{"misses"}}}};
    Scratch m_scratch;
    std::optional<ConfiguredStore> m_sampled;

private slots:
    void initTestCase()
    {
        writeSampled(m_scratch.path("sampled"));
        m_sampled.emplace(m_scratch.path("sampled"));
    }

    void nestsRunnablesUnderTheirCallers()
    {
        QCOMPARE(folded(m_nested.store(), "time"),
                 "Control 30000 | Control;Filter 20000 | Control;Plan 30000 | "
                 "Control;Plan;Filter 60000 | Logger 10000 | Logger;Filter 40000");
        QCOMPARE(folded(m_nested.store(), "misses"),
                 "Control 30 | Control;Filter 40 | Control;Plan 30 | Control;Plan;Filter 120 | "
                 "Logger 10 | Logger;Filter 80");
    }

    void keepsToATaskARunnableAJobOrARange()
    {
        ConfiguredStore &store = m_nested.store();
        QCOMPARE(folded(store, "time", {idOf(store, "Logger")}),
                 "Logger 10000 | Logger;Filter 40000");
        QCOMPARE(folded(store, "time", {idOf(store, "Plan")}),
                 "Control;Plan 30000 | Control;Plan;Filter 60000");
        const Job second = *store.find<Job>(idOf(store, "Control"), Time(170us), Direction::Later);
        QCOMPARE(folded(store, "time", ProfileScope::of(second)),
                 "Control 10000 | Control;Filter 20000");

        const Job preempted = *store.find<Job>(idOf(store, "Filter"), Time(), Direction::Later);
        QCOMPARE(folded(store, "time", ProfileScope::of(preempted)), "Control;Filter 60000");

        const ProfileScope cut{.range = {Time(30us), Time(50us)}};
        QCOMPARE(folded(store, "time", cut), "Control;Plan 10000 | Control;Plan;Filter 10000");
        QCOMPARE(buildProfile(store, profileWeightNamed(store, "misses", false), cut).quality,
                 Quality::Inferred);
    }

    void addsUpSamplesByChain()
    {
        QCOMPARE(folded(*m_sampled, ""),
                 "A;main;parse:it 100 | A;main;walk 100 | A;main;walk;parse:it 100 | "
                 "A;main;walk;walk 100 | B;[libc.so] 100");
    }

    void givesASampleOnlyItsOwnThreadsCounts()
    {
        QCOMPARE(folded(*m_sampled, "misses"),
                 "A;main;parse:it 12 | A;main;walk;parse:it 30 | B;[libc.so] 1000");
    }

    void countsARecursiveCallOnce()
    {
        const Profile profile =
            buildProfile(*m_sampled, profileWeights(*m_sampled).front(), {idOf(*m_sampled, "A")});
        QCOMPARE(rowsOf(functionsTable(profile, hotFunctions(profile))),
                 (QStringList{"walk 200 0.5 300 0.75 tree.c:7 fw", "parse;it 200 0.5 200 0.5 - -",
                              "main 0 0 400 1 - -"}));
        QCOMPARE(
            rowsOf(relativesTable(profile, relativesOf(profile, functionNamed(profile, "walk")))),
            (QStringList{"caller main 300 0.75", "caller walk 100 0.25", "callee walk 100 0.25",
                         "callee parse;it 100 0.25"}));
        QCOMPARE(rowsOf(linesTable(profile)), QStringList{"walk tree.c 7 200 0.5"});
    }

    void namesWhatIsMissing()
    {
        Imported plain("#timeScale us\n0,Core_0,0,T,A,0,start\n5,Core_0,0,T,A,0,terminate\n");
        QVERIFY(errorOf([&] { folded(plain.store(), ""); }) == ErrorCode::NoProfile);
        QVERIFY(errorOf([&] { folded(*m_sampled, "cycles"); }) == ErrorCode::UnknownEvent);
    }
};

CPT_TEST(ProfileTest)

} // namespace profile_test

#include "profile_test.moc"
