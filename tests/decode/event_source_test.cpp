#include "app/import/event_source.h"
#include "model/core/error_codes.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace event_source_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr const char *kBusy = "SELECT name, sum(end_ns - start_ns) FROM slice JOIN entity ON id = "
                              "entity_id WHERE kind = 'task' GROUP BY 1";

/// Runs a task on each core for 3 ns of every 10. It emits all of one core before the next.
struct Simulation final : EventSource {
    Simulation(std::string name, int cores, int periods, bool canReplay)
        : about{.name = std::move(name), .format = "simulation", .canReplay = canReplay},
          coreCount(cores),
          periodCount(periods)
    {
    }

    Description describe() const override { return about; }

    void read(DecodeContext &context) override
    {
        ++reads;
        for (int number = 0; number < coreCount; ++number) {
            const std::string name = about.name + std::to_string(number);
            const CoreId core = context.names.core("Core " + std::to_string(number));
            const EntityId task = context.names.entity(name, {name});
            const auto run = [&](EntityId entity, std::int64_t ns) {
                context.events.add({.time = timeAt(ns),
                                    .entity = entity,
                                    .core = core,
                                    .kind = EventKind::Switch});
            };
            for (std::int64_t period = 0; period < periodCount; ++period) {
                run(task, 10 * period);
                run(context.names.idle(), 10 * period + 3);
            }
        }
    }

    Description about;
    int coreCount;
    int periodCount;
    int reads = 0;
};

} // namespace

class EventSourceTest : public QObject {
    Q_OBJECT

private slots:
    void needsNoFile()
    {
        Imported imported(
            ImportRequest{.sources = {std::make_shared<Simulation>("a", 2, 5, true)}});
        QCOMPARE(imported.answer(kBusy), "a0 15; a1 15");
        QCOMPARE(imported.answer("SELECT source, format FROM capture"), "a simulation");
    }

    void takesOptionsByItsName()
    {
        const auto source = std::make_shared<Simulation>("a", 1, 5, true);
        const DecodeOptions options{.counters = {{"cycles"}}, .offsets = {{"a", Duration(100)}}};
        Imported imported(ImportRequest{.options = options, .sources = {source}});
        QCOMPARE(imported.answer("SELECT start_ns, end_ns FROM capture"), "100 143");
        QVERIFY(imported.problems().contains("OptionUnused"));
    }

    void eventsFarOutOfOrderAreSortedWithOrWithoutAReplay()
    {
        for (const bool canReplay : {true, false}) {
            const auto source = std::make_shared<Simulation>("a", 2, 50'000, canReplay);
            Imported imported(ImportRequest{.sources = {source}});
            QCOMPARE(imported.answer(kBusy), "a0 150000; a1 150000");
            QCOMPARE(source->reads, canReplay ? 2 : 1);
        }
    }

    void anyOtherRestartNeedsAReplay()
    {
        const auto importOverlapping = [](bool canReplay) {
            Imported imported(
                ImportRequest{.sources = {std::make_shared<Simulation>("a", 1, 5, canReplay),
                                          std::make_shared<Simulation>("b", 1, 5, true)}});
            return imported.answer(kBusy);
        };
        QCOMPARE(importOverlapping(true), "a0 15; b0 15");
        QCOMPARE(errorOf([&] { importOverlapping(false); }), ErrorCode::CannotReplay);
    }
};

CPT_TEST(EventSourceTest)

} // namespace event_source_test

#include "event_source_test.moc"
