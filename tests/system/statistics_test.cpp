#include "model/analysis/settings/entity_matcher.h"
#include "model/analysis/settings/settings.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/analysis/timing/load.h"
#include "tests/simulator/random.h"
#include "tests/simulator/simulator.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace statistics_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// Jobs are activated at 0, 100 and 210 us. The second is preempted for 20 us and changes core.
constexpr const char *kThreeJobs =
    "#timeScale us\n"
    "0,S,0,T,A,0,activate\n5,Core_0,0,T,A,0,start\n15,Core_0,0,T,A,0,terminate\n"
    "100,S,0,T,A,1,activate\n102,Core_0,0,T,A,1,start\n110,Core_0,0,T,A,1,preempt\n"
    "130,Core_1,0,T,A,1,resume\n142,Core_1,0,T,A,1,terminate\n"
    "210,S,0,T,A,2,activate\n211,Core_1,0,T,A,2,start\n241,Core_1,0,T,A,2,terminate\n";

void apply(ConfiguredStore &store, Settings settings)
{
    store.configure(std::move(settings));
}

/// Holds the simulator's run, and the store made of it.
struct ComparedRun {
    explicit ComparedRun(std::uint64_t seed)
        : simulated(sim::simulate(sim::steadyWorkload(60'000), {.seed = seed, .keepSlices = true})),
          imported(bytesOf(simulated.image)),
          random(seed)
    {
        apply(imported.store(), {});
    }

    TimeRange anyRange()
    {
        const auto any = [&] {
            return timeAt(static_cast<std::int64_t>(
                random.between(static_cast<std::uint64_t>(simulated.truth.startNs),
                               static_cast<std::uint64_t>(simulated.truth.endNs))));
        };
        const Time one = any();
        const Time other = any();
        return {std::min(one, other), std::max(one, other) + 1ns};
    }

    /// Returns the true stretches of work on a core.
    std::vector<TimeRange> busyOn(unsigned core) const
    {
        std::vector<TimeRange> spans;
        for (const sim::TrueSlice &slice : simulated.truth.slices) {
            const sim::EntityKind kind = simulated.truth.entities[slice.entity].kind;
            if (slice.core == core
                && (kind == sim::EntityKind::Task || kind == sim::EntityKind::Isr))
                spans.push_back({timeAt(slice.startNs), timeAt(slice.endNs())});
        }
        return spans;
    }

    sim::Capture simulated;
    Imported imported;
    sim::Random random;
};

Duration overlap(const std::vector<TimeRange> &spans, TimeRange range)
{
    Duration sum{};
    auto span = std::partition_point(spans.begin(), spans.end(),
                                     [&](TimeRange each) { return each.end <= range.start; });
    for (; span != spans.end() && span->start < range.end; ++span)
        sum += span->clampedTo(range).length();
    return sum;
}

CoreId coreNumbered(const Capture &capture, unsigned number)
{
    const auto ids = capture.cores.ids();
    return *std::find_if(ids.begin(), ids.end(), [&](CoreId id) {
        return capture.cores[id].name == "Core " + std::to_string(number);
    });
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void givesEveryTimingParameter()
    {
        Imported imported(kThreeJobs);
        apply(imported.store(), {.tasks = {{.pattern = "A", .period = 100us, .deadline = 40us}}});
        AnalysisContext context(imported.store(), TimeRange::all());
        QStringList found;
        for (const QString &row : rowsOf(timingTable(context))) {
            const QStringList fields =
                row.split(u' '); // Kept: parameter, jobs, left out, min, median, max and max at.
            found << QStringList{fields[2], fields[3],  fields[4], fields[5],
                                 fields[7], fields[10], fields[12]}
                         .join(u' ')
                         .replace("000", "");
        }
        QCOMPARE(found.join("; "),
                 "ipt 3 0 1 2 5 5; cet 3 0 10 20 30 211; preempted 3 0 0 0 20 102; waiting 3 0 0 0 "
                 "0 5; get 3 0 10 30 40 102; rt 3 0 15 31 42 102; "
                 "dt 2 1 97 97 109 102; per 2 1 100 100 110 102; st 2 1 68 68 85 5; jitter 2 1 -3 "
                 "-3 9 102; lateness 3 0 -25 -9 2 102");
        const EntityStatistics &own = context.statistics().entities[EntityId{0}];
        QCOMPARE(own.misses, 1);
        QCOMPARE(own.migrations, 1);
    }

    void noPeriodSpansALoss()
    {
        // SysTick enters at 10, 20, and after an overflow at 90 and 100.
        const QByteArray tick = "0e0f10 c009  0e0f20 0e0030 10 ";
        Imported imported(
            QByteArray::fromHex("0e0030 10" + tick + tick + "70 0e0030 c03c" + tick + tick),
            {.format = "itm"});
        const SummaryStats dt = computeStatistics(
            imported.store(), EntityMatcher(imported.store().capture()).matching("SysTick").front(),
            TimeRange::all())[Parameter::Dt];
        QCOMPARE(dt.count, 2);
        QCOMPARE(dt.greatest, 10.0);
    }

    void figuresEqualAPlainRecount_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void figuresEqualAPlainRecount()
    {
        QFETCH(int, seed);
        ComparedRun run(static_cast<std::uint64_t>(seed));
        ConfiguredStore &store = run.imported.store();
        const Capture &capture = store.capture();
        for (int trial = 0; trial < 6; ++trial) {
            const TimeRange range = run.anyRange();
            const Statistics statistics = computeStatistics(store, range);
            for (unsigned number = 0; number < 4; ++number) {
                const CoreId core = coreNumbered(capture, number);
                const std::vector<TimeRange> busy = run.busyOn(number);
                QCOMPARE(statistics.cores[core].busyTime(), overlap(busy, range));

                // Some busiest window starts where work starts, or else at an end of the range.
                const Duration window =
                    std::min(Duration(run.random.between(1'000, 3'000'000)), range.length());
                Duration most{};
                for (const TimeRange span : busy) {
                    const Time start = std::clamp(span.start, range.start, range.end - window);
                    most = std::max(most, overlap(busy, {start, start + window}));
                }
                const PeakLoad peak = *peakLoad(store, core, range, window);
                QCOMPARE(peak.busy, most);
                QCOMPARE(overlap(busy, peak.window), most);
            }

            // SQL recounts the jobs row by row.
            const QString whole =
                QStringLiteral(" start_ns >= %1 AND end_ns <= %2 AND entity_id = ")
                    .arg(toNs(range.start))
                    .arg(toNs(range.end));
            for (int pick = 0; pick < 8; ++pick) {
                const auto id =
                    static_cast<EntityId>(run.random.between(0, capture.entities.size() - 1));
                const QString own = whole + QString::number(indexOf(id));
                const SummaryStats cet = statistics.entities[id][Parameter::Cet];
                const QStringList sorted = run.imported.rows(
                    "SELECT cet_ns FROM job WHERE complete AND" + own + " ORDER BY 1");
                QCOMPARE(cet.count, sorted.size());
                if (sorted.empty())
                    continue;
                QCOMPARE(
                    (QList{cet.least, cet.p50, cet.p99, cet.greatest}),
                    (QList{sorted.first().toDouble(), sorted[(sorted.size() - 1) / 2].toDouble(),
                           sorted[(99 * sorted.size() - 1) / 100].toDouble(),
                           sorted.last().toDouble()}));
                const auto sum = [&](const char *counter) {
                    return run.imported
                        .answer("SELECT sum(delta) FROM job_counter WHERE counter = '"
                                + QString(counter) + "' AND" + own)
                        .toDouble();
                };
                QCOMPARE(*statistics.entities[id][capture.counterNamed("cpi")].mean,
                         sum("cycles") / sum("instructions"));
            }
        }
    }

    void theIdentitiesHold()
    {
        ComparedRun run(7);
        ConfiguredStore &store = run.imported.store();
        const Capture &capture = store.capture();
        std::int64_t checked = 0;
        for (const EntityId id : capture.entities.ids()) {
            forEachMeasuredJob(store, id, TimeRange::all(), [&](const MeasuredJob &job) {
                const auto of = [&](Parameter parameter) {
                    return job.valueOf(parameter, capture.entities[id]);
                };
                QVERIFY(*of(Parameter::Preempted) >= 0ns);
                if (!of(Parameter::Per))
                    return;
                QCOMPARE(*of(Parameter::Rt),
                         *of(Parameter::Ipt) + *of(Parameter::Cet) + *of(Parameter::Preempted)
                             + *of(Parameter::Waiting));
                QCOMPARE(*of(Parameter::Per), *of(Parameter::Rt) + *of(Parameter::St));
                ++checked;
            });
        }
        QVERIFY(checked > 1000);

        // What the cores did in a range is what the tasks, ISRs and idleness did, for time and
        // counters.
        for (int trial = 0; trial < 10; ++trial) {
            const Statistics statistics = computeStatistics(store, run.anyRange());
            Totals cores;
            Totals entities;
            for (const Totals &each : statistics.cores)
                cores += each;
            for (const EntityId id : capture.entities.ids())
                entities += capture.entities[id].kind == EntityKind::Runnable
                    ? Totals()
                    : statistics.entities[id].totals;
            QCOMPARE(cores.time(), entities.time());
            for (const CounterId counter : capture.counters.ids())
                QVERIFY(cores.count(counter) == entities.count(counter));
        }
    }

    void aDerivedOverlayIsARatioOfSumsAtAnyZoom()
    {
        ComparedRun run(3);
        ConfiguredStore &store = run.imported.store();
        const Capture &capture = store.capture();
        const Lane lane = Lane::slicesOn(coreNumbered(capture, 0));
        for (const std::int64_t pixels : {300, 3'000, 3'000'000}) {
            const std::vector<Cell> cells =
                store.cells(lane, capture.span, capture.span.length() / pixels,
                            cellCounterOf(capture, capture.counterNamed("cpi")));
            int checked = 0;
            for (const Cell &cell : std::span(cells).first(100)) {
                double cycles = 0;
                double instructions = 0;
                for (const Slice &slice : store.scan<Slice>(lane, cell.span)) {
                    cycles += capture.isIdle(slice.entity)
                        ? 0
                        : static_cast<double>(slice.counts.values[sim::Cycles]);
                    instructions += capture.isIdle(slice.entity)
                        ? 0
                        : static_cast<double>(slice.counts.values[sim::Instructions]);
                }
                if (instructions == 0)
                    continue;
                QVERIFY(cell.delta.low <= cycles / instructions * 1.0001
                        && cycles / instructions <= cell.delta.high * 1.0001);
                ++checked;
            }
            QVERIFY(checked > 20);
        }
    }

    void theUserCanNameTheIdleTask()
    {
        Imported imported(kThreeJobs, {.idleTasks = {"a*"}});
        QCOMPARE(imported.answer("SELECT sum(task) FROM core_total"), "0");
    }
};

CPT_TEST(StatisticsTest)

} // namespace statistics_test

#include "statistics_test.moc"
