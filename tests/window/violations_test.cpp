#include "app/gui/export/report_export.h"
#include "app/gui/workbench.h"
#include "app/session/paths.h"
#include "app/setup.h"
#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/violations.h"
#include "model/store/store_writer.h"
#include "tests/support/hand_made_trace.h"
#include "tests/support/periodic_trace.h"
#include "tests/support/runner.h"
#include "widgets/panels/comparison_panel.h"
#include "widgets/panels/table_view.h"
#include "widgets/timeline/picture.h"
#include "widgets/timeline/timeline_view.h"

namespace violations_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

/// Tests budgets on doubtful data, and where their violations are shown.
class ViolationsTest : public QObject {
    Q_OBJECT

    static constexpr EntityId kTask{};
    static constexpr CoreId kCore{};

    static Job jobAt(Duration start, Duration length)
    {
        return {.entity = kTask,
                .core = kCore,
                .activation = Time(start),
                .span = {Time(start), Time(start + length)},
                .cet = length};
    }

    /// Returns a store with one task on one core for a second, and the rows that `write` adds.
    ConfiguredStore &storeWith(const Budget &budget,
                               const std::function<void(StoreWriter &)> &write,
                               TimeBase base = TimeBase::Nanoseconds)
    {
        Capture capture;
        capture.cores.add({"Cpu"});
        capture.entities.add({"Ctl"});
        capture.counters.add({"misses"});
        capture.span = {Time(), Time(1s)};
        capture.timeBase = base;
        const Path path = toPath(m_folder.filePath(QString("%1.cptdb").arg(++m_stores)));
        {
            StoreWriter writer(path, capture);
            write(writer);
            writer.finish(capture, {});
        }
        m_store = std::make_unique<ConfiguredStore>(path);
        m_store->configure({.budgets = {budget}});
        return *m_store;
    }

    static Budget atMost(const char *metric, double max,
                         Quantity::Kind kind = Quantity::Kind::Nanoseconds)
    {
        return {.pattern = "*", .metric = metric, .max = Quantity{max, kind}};
    }

    static QByteArray verdictOn(ConfiguredStore &store)
    {
        const Check check = computeStatistics(store, TimeRange::all()).budgets.at(0);
        return QByteArray::fromStdString(std::string(
            check.obstacle == Obstacle::None ? kOutcomeNames[indexOf(check.outcome)]
                                             : kObstacleNames[indexOf(check.obstacle)]));
    }

    std::unique_ptr<Workbench> openWith(const QByteArray &config)
    {
        const OpenRequest request{
            .inputs = {toPath(
                writeFileIn(m_folder, "a.btf", periodicTrace({100, 100, 300, 100, 200})))},
            .configFile = toPath(writeFileIn(m_folder, "rules.toml", config))};
        auto workbench = std::make_unique<Workbench>(
            std::make_shared<Session::Connections>(ResolvedRequest(request), Progress{}), m_runner,
            m_saves);
        workbench->resize(1200, 700);
        workbench->show();
        return workbench;
    }

    QTemporaryDir m_folder;
    Runner m_runner;
    SaveList m_saves;
    int m_stores = 0;
    std::unique_ptr<ConfiguredStore> m_store;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
        setUpApplication();
    }

    void anAmbiguousCountCanFailButNotPass()
    {
        const auto write = [](StoreWriter &writer) {
            Job job = jobAt(0s, 1ms);
            job.counts = {.known = 1, .ambiguous = 1, .values = {50}};
            writer.add(job);
        };
        QCOMPARE(verdictOn(storeWith(atMost("misses", 60, Quantity::Kind::Number), write)),
                 "ambiguous");
        QCOMPARE(verdictOn(storeWith(atMost("misses", 40, Quantity::Kind::Number), write)),
                 "failed");
    }

    void soCanTheLoadOfACoreWithLosses()
    {
        const auto write = [](StoreWriter &writer) {
            writer.add(Slice{kTask, kCore, {Time(), Time(500ms)}});
            writer.add(CoreLoss{kCore, {Time(500ms), Time(1s)}});
        };
        Budget budget = atMost("load", 0.6, Quantity::Kind::Percentage);
        budget.onCores = true;
        QCOMPARE(verdictOn(storeWith(budget, write)), "incomplete");
        budget.max = Quantity{0.4, Quantity::Kind::Percentage};
        QCOMPARE(verdictOn(storeWith(budget, write)), "failed");
    }

    void ticksAreNotSeconds()
    {
        const auto write = [](StoreWriter &writer) { writer.add(jobAt(0s, 1ms)); };
        QCOMPARE(verdictOn(storeWith(atMost("cet", 2e6), write)), "passed");
        QCOMPARE(verdictOn(storeWith(atMost("cet", 2e6), write, TimeBase::Ticks)), "no-clock");
    }

    void aJobThatHangsBreaksItsBudget()
    {
        const auto write = [](StoreWriter &writer) {
            writer.add(jobAt(0s, 1ms));
            Job hung = jobAt(100ms, 900ms);
            hung.ended = false;
            writer.add(hung);
        };
        QCOMPARE(verdictOn(storeWith(atMost("rt", 2e6), write)), "failed");
    }

    void manyViolationsAreMergedAndStillFoundExactly()
    {
        constexpr int jobs = 100'000; // Every second job is too long.
        ConfiguredStore &store = storeWith(atMost("cet", 3000), [](StoreWriter &writer) {
            for (int job = 0; job < jobs; ++job)
                writer.add(jobAt(job * 10us, job % 2 == 1 ? 4us : 2us));
        });
        const Statistics statistics = computeStatistics(store, TimeRange::all());
        const Check &check = statistics.budgets.at(0);
        QCOMPARE(check.violations, jobs / 2);
        QVERIFY(check.marks.spans().size() <= BreachSpans::kMostExact);

        const TimeRange view{Time(500'012us), Time(500'040us)};
        const std::vector<TimeRange> expected{{Time(500'010us), Time(500'014us)},
                                              {Time(500'030us), Time(500'034us)}};
        QVERIFY(violationsIn(store, check, view, 1ns) == expected);
        const auto step = [&](Direction direction) {
            const auto link = nextViolation(store, statistics.budgets, Time(500'030us), direction);
            return toNs(link.value_or(Link{}).span.value_or(TimeRange{}).start);
        };
        QCOMPARE(step(Direction::Later), 500'050'000);
        QCOMPARE(step(Direction::Earlier), 500'010'000);

        // At 28 ns a pixel, the underlines span 0 to 71 and 643 to 786.
        const QImage image =
            TimelinePicture(store, statistics, {.range = view, .width = kDefaultHeaderWidth + 1000})
                .toImage();
        const auto isRedAt = [&](int x) {
            int red = 0;
            for (int y = 0; y < image.height(); ++y)
                red += image.pixelColor(kDefaultHeaderWidth + x, y) == Theme::light().violation;
            return red > 0;
        };
        QVERIFY(isRedAt(30) && isRedAt(700));
        QVERIFY(!isRedAt(330) && !isRedAt(900));
    }

    void steppingVisitsMissesJobsAndWindowsInOrder()
    {
        const auto workbench =
            openWith("[[task]]\nname='Ctl'\ndeadline='250us'\n"
                     "[[budget]]\ntask='Log'\nmetric='cet'\nmax='1us'\n"
                     "[[budget]]\ncore='*'\nmetric='peak_load'\nwindow='1ms'\nmax='60%'\n");
        const auto step = [&](Direction direction) {
            workbench->timeline().selectNextMiss(direction);
            const bool idle = QTest::qWaitFor([&] { return workbench->session().isIdle(); });
            const std::optional<Job> &job = workbench->selection().item().job;
            return !idle ? -1
                : job    ? toNs(job->span.start)
                         : toNs(workbench->timeline().visibleRange().start);
        };
        QTRY_VERIFY(workbench->session().isIdle());
        QCOMPARE(step(Direction::Later), 2'010'000);
        const std::int64_t aroundWindow = step(Direction::Later);
        QVERIFY(aroundWindow > 3'000'000 && aroundWindow < 4'000'000);
        QCOMPARE(step(Direction::Later), 4'500'000);
        QCOMPARE(step(Direction::Earlier), aroundWindow);
        QCOMPARE(step(Direction::Earlier), 2'010'000);
    }

    void aBaselineFillsTheComparisonTabAndTheReport()
    {
        const auto workbench = openWith("");
        QVERIFY(!workbench->drawer().isTabVisible(Drawer::Comparison));
        workbench->compareWith(
            {{toPath(writeFileIn(m_folder, "old.btf", periodicTrace({10, 10, 10, 10, 10})))}});
        const TableModel &model =
            workbench->findChild<ComparisonPanel *>()->findChild<TableView *>()->tableModel();
        QTRY_VERIFY_WITH_TIMEOUT(model.rowCount() > 0, 20'000);
        QVERIFY(workbench->drawer().isTabVisible(Drawer::Comparison));
        QCOMPARE(model.index(0, 2).data().toString(), "Execution (CET)");
        QCOMPARE(model.index(0, 6).data().toString().replace(QChar::Nbsp, ' '), "150.0 µs");

        const QString report = m_folder.filePath("report.html");
        saveReport(*workbench, workbench->session().opened().config(), {toPath(report)});
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(report).contains("Compared with old.btf"), 20'000);
    }
};

CPT_TEST(ViolationsTest)

} // namespace violations_test

#include "violations_test.moc"
