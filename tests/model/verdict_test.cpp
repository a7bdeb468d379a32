#include "model/analysis/checks/checks.h"
#include "model/analysis/checks/comparison.h"
#include "model/analysis/settings/settings.h"
#include "model/core/problem_kinds.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

namespace verdict_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// Returns BTF in microseconds, from rows that semicolons separate. Examples are "10 A start", "10
/// A@1 start" for a core other than 0, "10 A#2 start" for a numbered job, "10 lose", "20 regain"
/// and "90 end".
QByteArray trace(const QString &rows)
{
    QString text = "#version 2.3.0\n#timeScale us\n";
    if (rows.contains("lose"))
        text += "#counterpoint clock ns -\n";
    for (const QString &row : rows.split(';', Qt::SkipEmptyParts)) {
        const QStringList words = row.simplified().split(' ');
        const QString core = "Core_" + (words[1].contains('@') ? words[1].section('@', 1) : "0");
        const QString name = words[1].section('@', 0, 0);
        const QMap<QString, QString> stimuli{{"lose", "counterpoint_loss_begin"},
                                             {"regain", "counterpoint_loss_end"},
                                             {"end", "end"}};
        if (stimuli.contains(name))
            text += QString("%1,%2,0,STI,%3,0,trigger\n").arg(words[0], core, stimuli[name]);
        else
            text +=
                QString("%1,%2,0,T,%3,%4,%5\n")
                    .arg(words[0], core, name.section('#', 0, 0), name.section('#', 1), words[2]);
    }
    return text.toUtf8();
}

/// Returns jobs of `task` that are activated at `times`, start 10 later and run for `length`.
QString jobs(const QList<int> &times, int length = 490, const QString &task = "A")
{
    QString rows;
    for (const int time : times)
        rows += QString("%2 %1 activate;%3 %1 start;%4 %1 terminate;")
                    .arg(task)
                    .arg(time)
                    .arg(time + 10)
                    .arg(time + 10 + length);
    return rows;
}

Settings deadline(std::optional<Duration> period = std::nullopt)
{
    return {.tasks = {{.pattern = "A", .period = period, .deadline = 1ms, .origin = {"", 1}}}};
}

Settings budget(const char *metric, Duration most, Statistic statistic = Statistic::Every)
{
    return {.tasks = {{.pattern = "A", .period = 2ms}},
            .budgets = {
                {.pattern = "A",
                 .metric = metric,
                 .statistic = statistic,
                 .max = Quantity{static_cast<double>(toNs(most)), Quantity::Kind::Nanoseconds}}}};
}

ComparedRun runOf(Imported &capture, const Settings &settings, TimeRange range = TimeRange::all(),
                  Detail detail = Detail::Full)
{
    ConfiguredStore &store = capture.store();
    store.configure(settings);
    return {store.sharedCapture(),
            std::make_shared<const Statistics>(computeStatistics(store, range, detail))};
}

/// Returns text such as "failed 8000 x1" or "unevaluated incomplete 900-3500", in microseconds.
QString digest(const Checks &checks)
{
    QStringList all;
    for (const Check &check : checks) {
        QString words = kOutcomeNames[indexOf(check.outcome)].data();
        if (check.outcome == Outcome::Failed)
            words += QString(" %1 x%2")
                         .arg(check.observed.value_or(Measured{}).value / 1000)
                         .arg(check.violations);
        if (check.outcome == Outcome::Unevaluated)
            words += QString(' ') + kObstacleNames[indexOf(check.obstacle)].data();
        if (check.gap && check.outcome != Outcome::Failed)
            words += QString(" %1-%2")
                         .arg(toNs(check.gap->span.start) / 1000)
                         .arg(toNs(check.gap->span.end) / 1000);
        all << words;
    }
    return all.join("; ");
}

/// The quick statistics of the window and the full ones of a report must agree.
QString verdictOn(const QString &rows, const Settings &settings, TimeRange range = TimeRange::all())
{
    Imported capture(trace(rows));
    const QString brief =
        digest(allChecks(*runOf(capture, settings, range, Detail::Brief).statistics));
    const QString full = digest(allChecks(*runOf(capture, settings, range).statistics));
    return brief == full ? full : brief + " or " + full;
}

const QString kSteady = jobs({0, 2000, 4000});

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aDeadline_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &rows, const char *expected) {
            QTest::newRow(name) << rows << expected;
        };
        row("clean", kSteady, "passed");
        row("cut at both ends",
            "0 A resume;300 A terminate;" + jobs({2000}) + "4000 A activate;4010 A start;4900 end",
            "passed");
        row("hangs", kSteady + "6000 A activate;6010 A start;9000 end", "failed 3000 x1");
        row("never starts", kSteady + "6000 A activate;7500 end", "failed 1500 x1");
        row("under way from the start", "0 A resume;8000 A terminate;" + jobs({10'000}),
            "failed 8000 x1");
        row("long, with no activation", kSteady + "6000 A start;7200 A terminate",
            "failed 1200 x1");
        row("short, with no activation", kSteady + "6000 A start;6200 A terminate",
            "unevaluated no-activations 6000-6200");
        row("refused", kSteady + "4600 A mtalimitexceeded", "failed 500 x1");
        row("no end", kSteady + "6000 A activate;6010 A start;" + jobs({8000}),
            "unevaluated unbalanced 6000-8010");
        row("no start", kSteady + "6500 A terminate", "unevaluated unbalanced 6500-6500");
        row("an end that went missing",
            "0 A#0 activate;10 A#0 start;2000 A#1 activate;2010 A#1 start;2500 A#1 terminate;4000 "
            "A#2 activate;4010 A#2 start;4500 A#2 terminate",
            "unevaluated unbalanced 0-4500");
        row("numbers that jump",
            jobs({0}, 490, "A#0") + jobs({2000}, 490, "A#1") + jobs({10'000}, 490, "A#5"),
            "unevaluated unbalanced 10000-10000");
        row("a loss", kSteady + "5000 lose;9000 regain;" + jobs({10'000}),
            "unevaluated incomplete 5000-9000");
        row("a loss on another core", kSteady + "5000 lose@1;9000 regain@1;" + jobs({10'000}),
            "unevaluated incomplete 5000-9000");
        row("two runs on time", kSteady + kSteady, "passed");
        row("late after a reboot", kSteady + jobs({0, 2000}, 1190), "failed 1200 x2");
        row("a timestamp that wraps in a job",
            kSteady + "6000 A activate;6010 A start;6900 A preempt;0 A resume;900 A terminate;"
                + jobs({2000}),
            "unevaluated incomplete 6900-7800");
        row("the clock dies",
            kSteady + QString("6000 A activate;6000 A start;6000 A terminate;").repeated(2),
            "unevaluated clock-wrong 6000-6000");
    }

    void aDeadline()
    {
        QFETCH(QString, rows);
        QTEST(verdictOn(rows, deadline()), "expected");
    }

    void aRangeJudgesWhatLiesInIt()
    {
        const QString starved = kSteady + "6000 A activate;9000 A start;9500 A terminate";
        QCOMPARE(verdictOn(starved, deadline(), {Time(0us), Time(6900us)}), "passed");
        QCOMPARE(verdictOn(starved, deadline(), {Time(0us), Time(7500us)}), "failed 1500 x1");
        QCOMPARE(verdictOn(starved, deadline(), {Time(0us), Time(9200us)}), "failed 3200 x1");

        const QString unwoken = kSteady + "6000 A start;6200 A terminate;" + jobs({8000});
        QCOMPARE(verdictOn(unwoken, deadline(), {Time(5ms), Time(9ms)}),
                 "unevaluated no-activations 6000-6200");

        const QString lossy = kSteady + "5000 lose;9000 regain;" + jobs({10'000, 12'000, 14'000});
        QCOMPARE(verdictOn(lossy, deadline(), {Time(0us), Time(5000us)}), "passed");
        QCOMPARE(verdictOn(lossy, deadline(), {Time(11ms), Time(20ms)}), "passed");
    }

    void aBacklogFromALossIsNoMeasurement()
    {
        // One activation was lost, so each job belongs to the activation before its apparent one.
        Imported capture(
            trace(jobs({0})
                  + "900 lose;3500 regain;4000 A activate;4010 A start;4900 A terminate;4900 A "
                    "activate;4900 A start;5800 A terminate;5800 A start;6700 A terminate"));
        QCOMPARE(capture.answer("SELECT rt_ns FROM job WHERE complete AND rt_ns NOT NULL"),
                 "500000");
    }

    void gapsCanBeAllowed()
    {
        Settings settings = deadline();
        settings.allowsGaps = true;
        QCOMPARE(verdictOn(kSteady + "5000 lose;9000 regain;" + jobs({10'000}), settings),
                 "passed 5000-9000");
        QCOMPARE(verdictOn(kSteady + "5000 lose;9000 regain;" + jobs({10'000}, 1490), settings),
                 "failed 1500 x1");
    }

    void aPeriodicTaskMustGoOn()
    {
        const QString stops = kSteady + "90000 end";
        QCOMPARE(verdictOn(stops, deadline(2ms)), "unevaluated task-stopped 4500-90000");
        QCOMPARE(verdictOn(stops, budget("per", 2100us)), "failed 86000 x1");
        QCOMPARE(verdictOn(stops, budget("dt", 2100us, Statistic::Max)), "failed 85990 x1");
        QCOMPARE(verdictOn(stops, budget("cet", 1ms)), "passed");
        QCOMPARE(verdictOn(kSteady + jobs({20'000, 22'000}), deadline(2ms)),
                 "unevaluated task-stopped 4500-20000");
        QCOMPARE(verdictOn(jobs({0, 20'000, 22'000}), deadline(2ms)), "passed"); // It starts up.
        QCOMPARE(verdictOn(kSteady + "8000 end", deadline(2ms)), "passed"); // The run winds down.

        Imported capture(trace(stops));
        const Problem problem = runOf(capture, deadline(2ms)).capture->problems.front();
        QCOMPARE(problem.kind, ProblemKind::TaskStopped);
        QCOMPARE(problem.arguments, (std::vector<std::string>{"A", "42"}));
    }

    void aThreadThatExitsHasNotStopped()
    {
        const auto line = [](int us, const char *event) {
            return QString(" %3 [000] d..3 1.%1: %2\n")
                .arg(us, 6, 10, QChar('0'))
                .arg(event, QString(event).contains("prev_pid=7") ? "A-7" : "<idle>-0");
        };
        const auto verdictAfter = [&](const char *state) {
            QString text = "# tracer: nop\n";
            for (const int at : {0, 2000, 4000})
                text += line(at, "sched_wakeup: comm=A pid=7 prio=9 target_cpu=000")
                    + line(at + 10,
                           "sched_switch: prev_comm=swapper prev_pid=0 prev_prio=120 prev_state=R "
                           "==> next_comm=A next_pid=7 next_prio=9")
                    + line(at + 500,
                           "sched_switch: prev_comm=A prev_pid=7 prev_prio=9 prev_state=%1 ==> "
                           "next_comm=swapper next_pid=0 next_prio=120")
                          .arg(at < 4000 ? "S" : state);
            Imported capture(
                (text + line(90'000, "sched_wakeup: comm=B pid=8 prio=9 target_cpu=000")).toUtf8());
            return digest(runOf(capture, deadline(2ms)).statistics->deadlines);
        };
        QCOMPARE(verdictAfter("X"), "passed");
        QCOMPARE(verdictAfter("S"), "unevaluated task-stopped 1004500-1090000");
    }

    void aHungJobCountsInEveryStatistic()
    {
        const QString hangs = kSteady + "6000 A activate;6010 A start;8540 end";
        QCOMPARE(verdictOn(hangs, budget("cet", 1ms)), "failed 2530 x1");
        QCOMPARE(verdictOn(hangs, budget("cet", 1ms, Statistic::Max)), "failed 2530 x1");
        QCOMPARE(verdictOn(hangs, budget("cet", 900us, Statistic::Mean)), "failed 1000 x1");
        QCOMPARE(verdictOn(hangs, budget("cet", 2ms, Statistic::Mean)),
                 "unevaluated unfinished 6010-8540");
        QCOMPARE(verdictOn(hangs, budget("cet", 1ms, Statistic::P50)),
                 "unevaluated unfinished 6010-8540");
        QCOMPARE(verdictOn(hangs, budget("cet", 3ms, Statistic::P50)), "passed");
    }

    void aTotalCountsWhatCutJobsHaveTaken()
    {
        const QString cut = kSteady + "6000 A activate;6010 A start;6310 end";
        QCOMPARE(verdictOn(cut, budget("cet", 1700us, Statistic::Total)), "failed 1770 x1");
        QCOMPARE(verdictOn(cut, budget("cet", 1770us, Statistic::Total)), "passed");
        QCOMPARE(verdictOn(cut, budget("cet", 1400us, Statistic::Total), {Time(200us), Time(7ms)}),
                 "failed 1580 x1");
    }

    void aCountThatIsSharedOutByTimeProvesNothing()
    {
        DecodeOptions options;
        options.counters = {{"refills", 32}};
        Imported capture("#timeScale "
                         "us\n0,Core_0,0,SIG,refills,0,write,0\n0,Core_0,0,T,A,0,start\n10,Core_0,"
                         "0,T,A,0,terminate\n1000,Core_0,0,SIG,refills,0,write,5000\n",
                         options);
        const Settings settings{
            .budgets = {{.pattern = "A", .metric = "refills", .max = Quantity{100}}}};
        QCOMPARE(digest(runOf(capture, settings).statistics->budgets),
                 "unevaluated inferred 0-1000");
    }

    void ftraceShowsWhatIsMissing()
    {
        const QByteArray sleeps =
            " A-7 [000] d..3 1.000000: sched_switch: prev_comm=A prev_pid=7 prev_prio=9 "
            "prev_state=S ==> next_comm=swapper next_pid=0 next_prio=120\n";
        const QByteArray wakes =
            " <idle>-0 [000] d..3 1.000000: sched_wakeup: comm=A pid=7 prio=9 target_cpu=000\n";
        const QByteArray runs =
            " <idle>-0 [000] d..3 1.000000: sched_switch: prev_comm=swapper prev_pid=0 "
            "prev_prio=120 prev_state=R ==> next_comm=A next_pid=7 next_prio=9\n";
        const auto at = [](const char *time, QByteArray row) {
            return row.replace("1.000000", time);
        };
        const QByteArray job =
            at("1.010000", wakes) + at("1.010010", runs) + at("1.010500", sleeps);
        const auto verdict = [](const QByteArray &rows) {
            Imported capture("# tracer: nop\n" + rows);
            return digest(runOf(capture, deadline()).statistics->deadlines);
        };
        QCOMPARE(verdict(sleeps + job), "passed");
        QCOMPARE(verdict(sleeps + at("1.009000", runs) + at("1.009500", sleeps) + job),
                 "unevaluated no-activations 1009000-1009500");
        QCOMPARE(verdict(sleeps + job + "CPU:0 [LOST 5 EVENTS]\n"
                         + at("1.060000", wakes).replace("[000]", "[001]")),
                 "unevaluated incomplete 1010500-1060000");
        QCOMPARE(verdict(sleeps + at("1.000100", wakes) + at("1.000110", runs) + job
                         + at("1.020000", wakes) + at("1.020010", runs) + at("1.020500", sleeps)),
                 "unevaluated incomplete 1000110-1010010");
    }

    void jitterIsEarlyOrLate()
    {
        const QString early = jobs({0, 2000, 3200, 5200});
        QCOMPARE(verdictOn(early, budget("jitter", 50us)), "failed 800 x1");
        QCOMPARE(verdictOn(early, budget("jitter", 50us, Statistic::Max)), "failed 800 x1");
        QCOMPARE(verdictOn(early, budget("jitter", 800us)), "passed");
    }

    void aRuleFindsAFormerName()
    {
        Capture capture;
        capture.entities.add({.name = "worker", .formerNames = {"A"}});
        QCOMPARE(applySettings(capture, deadline()).entities[EntityId{}].deadline, 1ms);
    }

    void aJobThatIsDoubtfulOnlyLaterIsNotDrawnLate()
    {
        // The first job seems late, and only the last shows that it may have run in core 1's loss.
        QList<int> times;
        for (int time = 10'000; times.size() < 2000; time += 2000)
            times << time;
        Imported capture(trace("0 A activate;10 A start;100 A preempt;200 lose@1;300 regain@1;5000 "
                               "A resume;5100 A terminate;"
                               + jobs(times) + jobs({5'000'000}, 490, "A@1")));
        const std::vector<Cell> cells =
            capture.store().cells(Lane::jobsOf(EntityId{}), TimeRange::all(), 1s, CounterId::None);
        QVERIFY(cells.size() < 20);
        QCOMPARE(std::ranges::max(cells, {}, &Cell::high).high, 500'000);
    }

    void aComparisonLeadsWithMisses()
    {
        Imported before(trace(kSteady + jobs({5000}, 100, "B")));
        Imported after(trace(jobs({0, 2000}) + jobs({4000}, 1000) + jobs({6000}, 50'000, "B")));
        const Comparison comparison = compare(runOf(before, deadline()), runOf(after, deadline()));
        const Change &first = comparison.changes.front();
        QVERIFY(first.isOfMisses());
        QCOMPARE(std::tuple(first.name, first.before.value.value, first.after.value.value),
                 std::tuple(std::string("A"), 0.0, 1.0));
    }

    void aFewJobsMustDifferByFarMoreThanMany()
    {
        const auto significance = [](int count, int longer) {
            const auto rows = [&](int extra) {
                QString all;
                for (int job = 0; job < count; ++job)
                    all += jobs({2000 * job}, 400 + extra + 20 * (job % 2));
                return trace(all);
            };
            Imported before(rows(0));
            Imported after(rows(longer));
            const std::vector<Change> changes =
                compare(runOf(before, {}), runOf(after, {})).changes;
            return std::ranges::find(changes, "cet", &Change::metric)->significance;
        };
        QCOMPARE(significance(4, 30), Significance::Within);
        QCOMPARE(significance(4, 400), Significance::Beyond);
        QCOMPARE(significance(40, 30), Significance::Beyond);
    }

    void aLimitNeedsBothSidesWhole()
    {
        const Settings limited{
            .limits = {{.pattern = "A",
                        .metric = "cet",
                        .maxIncrease = Quantity{0.05, Quantity::Kind::Percentage}}}};
        const auto verdict = [&](const QString &earlier, const QString &later) {
            Imported before(trace(earlier));
            Imported after(trace(later));
            return digest(compare(runOf(before, {}), runOf(after, limited)).limits);
        };
        const QString lossy = kSteady + "5000 lose;9000 regain";
        QCOMPARE(verdict(kSteady, kSteady), "passed");
        QCOMPARE(verdict(kSteady + "6000 A start;8540 end", kSteady + "6000 A start;8540 end"),
                 "passed");
        QCOMPARE(verdict(kSteady, lossy), "unevaluated incomplete 5000-9000");
        QCOMPARE(verdict(lossy, kSteady), "unevaluated incomplete 5000-9000");
        QCOMPARE(verdict(kSteady, kSteady + "6000 A activate;6010 A start;8540 end"),
                 "failed 1000 x1");
    }
};

CPT_TEST(VerdictTest)

} // namespace verdict_test

#include "verdict_test.moc"
