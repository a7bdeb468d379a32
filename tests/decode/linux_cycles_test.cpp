#include "decode/common/input.h"
#include "model/analysis/checks/checks.h"
#include "model/core/problem_kinds.h"
#include "tests/support/imported.h"
#include "tests/support/runner.h"

#include <QFile>

// The captures are of tests/guest/programs/habits.c, and the truth is that program's own log. A few
// are constructed.
namespace linux_cycles_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

constexpr std::int64_t kDeadlineNs = 1'000'000;
const QString kFolder = CPT_SOURCE_DIR "/tests/kernels/linux/habits/";

/// Lists what a capture may lack.
enum Lack { Nothing = 0, Expiries = 1, Timers = 2, Calls = 4, Interrupts = 8, Symbols = 16 };

QByteArray traceOf(const QString &habit, int lacks)
{
    const Scratch scratch;
    const Input input((kFolder + habit + ".txt.xz").toStdString(), scratch.path(""), {});
    QByteArray trace;
    for (QByteArray line : bytesOf(input.head(1 << 20)).split('\n')) {
        const auto drops = [&](Lack lack, const char *text) {
            return (lacks & lack) != 0 && line.contains(text);
        };
        if (drops(Expiries, ": hrtimer_expire") || drops(Timers, ": hrtimer_")
            || drops(Calls, ": sys_") || drops(Interrupts, ": irq_handler"))
            continue;
        if (drops(Symbols, " function=")) {
            const QByteArray name = line.mid(line.indexOf(" function=") + 10).split(' ').front();
            line.replace(name, "0xffff" + QByteArray::number(qChecksum(name), 16));
        }
        trace += line + '\n';
    }
    return trace;
}

struct Log {
    explicit Log(const QString &habit)
    {
        QFile file(kFolder + habit + ".log");
        file.open(QIODevice::ReadOnly);
        while (!file.atEnd()) {
            const std::int64_t response = file.readLine().trimmed().split(' ').back().toLongLong();
            misses += response < 0 || response > kDeadlineNs ? 1 : 0;
            if (response >= 0)
                responses.push_back(response);
        }
    }

    std::vector<std::int64_t> responses;
    std::int64_t misses = 0;
};

/// Holds the microseconds of some work and of the sleep that follows it.
struct Step {
    int work = 0;
    int sleep = 0;
};

QByteArray constructedTrace(const QList<Step> &steps, bool isAbsolute)
{
    QString trace = "# tracer: nop\n";
    const auto add = [&](const char *who, int us, const QString &event) {
        trace += QString("%1 %2: %3\n").arg(who).arg(us / 1e6, 0, 'f', 6).arg(event);
    };
    const char *const loop = "loop-114 [000] ....1..";
    const char *const timer = "<idle>-0 [000] d..h1..";
    int due = 1'000'000;
    for (const Step &step : steps) {
        add(timer, due,
            QString("hrtimer_expire_entry: hrtimer=000000001a086947 function=hrtimer_wakeup "
                    "now=%1")
                .arg(due * 1000LL));
        add(timer, due + 1, "sched_waking: comm=loop pid=114 prio=19 target_cpu=000");
        add("<idle>-0 [000] d...2..", due + 2,
            "sched_switch: prev_comm=swapper/0 prev_pid=0 prev_prio=120 prev_state=R ==> "
            "next_comm=loop next_pid=114 next_prio=19");
        add(loop, due + 3, "sys_clock_nanosleep -> 0x0");
        const int end = due + step.work;
        due = end + step.sleep;
        add(loop, end,
            QString("sys_clock_nanosleep(which_clock: 1, flags: %1, rqtp: ffffaee3fc70, rmtp: 0)")
                .arg(isAbsolute ? 1 : 0));
        add(loop, end,
            QString("hrtimer_start: hrtimer=000000001a086947 function=hrtimer_wakeup expires=%1 "
                    "softexpires=%1 mode=%2|HARD")
                .arg(due * 1000LL)
                .arg(isAbsolute ? "ABS" : "REL"));
        add(loop, end + 1,
            "sched_switch: prev_comm=loop prev_pid=114 prev_prio=19 prev_state=S ==> "
            "next_comm=swapper/0 next_pid=0 next_prio=120");
    }
    return trace.toUtf8();
}

struct Verdict {
    explicit Verdict(const QByteArray &trace, Duration deadline = 1ms,
                     std::optional<Duration> period = {})
        : imported(trace)
    {
        imported.store().configure(
            {.tasks = {{.pattern = "loop", .period = period, .deadline = deadline}}});
        check =
            computeStatistics(imported.store(), TimeRange::all(), Detail::Full).deadlines.front();
    }

    QStringList jobs(const QString &table, const QString &column, const QString &condition)
    {
        return imported.rows(QString("SELECT %2 FROM %1 JOIN entity e ON e.id = entity_id "
                                     "WHERE e.name = 'loop' AND %3 ORDER BY end_ns")
                                 .arg(table, column, condition));
    }

    Imported imported;
    Check check;
};

} // namespace

class LinuxCyclesTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachCycleOfTheLog_data()
    {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<int>("lacks");
        const auto add = [](const QStringList &habits, const QList<int> &lacks) {
            for (const QString &habit : habits) {
                for (const int lack : lacks)
                    QTest::addRow("%s, lacking %d", qPrintable(habit), lack) << habit << lack;
            }
        };
        add({"absolute", "realtime", "two-sleeps", "relative", "condition", "no-sleep+markers"},
            {Nothing, Expiries | Interrupts, Calls, Timers, Symbols, Symbols | Calls});
        add({"timerfd", "poll", "epoll", "signal", "one-shot"},
            {Nothing, Expiries | Interrupts, Calls, Symbols});
        add({"slack", "skip"}, {Nothing, Expiries | Interrupts, Symbols});
        add({"absolute", "no-sleep+markers"}, {Timers | Calls});
        add({"absolute+raw"}, {Nothing});
    }

    void findsEachCycleOfTheLog()
    {
        QFETCH(QString, habit);
        QFETCH(int, lacks);
        const Log log(habit);
        Verdict verdict(traceOf(habit, lacks));
        QCOMPARE(verdict.check.outcome, Outcome::Failed);
        QCOMPARE(verdict.check.violations, log.misses);

        // The log's cycles end a little before their waits, and `one-shot` sets its timer between.
        const std::int64_t tolerance = habit == "one-shot" ? 40'000 : 10'000;
        const QStringList responses = verdict.jobs("job", "rt_ns", "complete");
        QCOMPARE(responses.size(), std::ssize(log.responses));
        int heldUp = 0;
        for (qsizetype index = 0; index < responses.size(); ++index) {
            std::int64_t error = responses[index].toLongLong() - log.responses[std::size_t(index)];
            // The program counts the cycle that was held up from the last of three expirations.
            if (error > 3 * kDeadlineNs / 2 && ++heldUp == 1)
                error -= 2 * kDeadlineNs;
            QVERIFY2(std::abs(error) <= (index + 1 == responses.size() ? 40'000 : tolerance),
                     qPrintable(QString("job %1 is off by %2 ns").arg(index).arg(error)));
        }
        QCOMPARE(heldUp, QStringList({"timerfd", "poll", "epoll", "signal"}).count(habit));
    }

    void partsCyclesWhoseSleepsEndBeforeTheyBegin()
    {
        // With two CPUs, a thread that is behind is woken while it still runs.
        const Log log("two-cpus");
        const Verdict verdict(traceOf("two-cpus", Nothing));
        QCOMPARE(verdict.check.jobs, std::ssize(log.responses));
        QCOMPARE(verdict.check.violations, log.misses);
    }

    void boundsCyclesThatNothingParts_data()
    {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<int>("lacks");
        QTest::newRow("no sleep when late") << "no-sleep" << int(Nothing);
        QTest::newRow("a skip looks the same") << "skip" << int(Calls);
        QTest::newRow("expirations unseen") << "timerfd" << int(Timers | Calls);
    }

    void boundsCyclesThatNothingParts()
    {
        QFETCH(QString, habit);
        QFETCH(int, lacks);
        Verdict verdict(traceOf(habit, lacks));
        QCOMPARE(verdict.check.outcome, Outcome::Failed);
        QVERIFY(verdict.check.violations <= Log(habit).misses);
        QVERIFY(has(verdict.imported.store().capture(), ProblemKind::CyclesMerged));
        QVERIFY(Verdict(traceOf(habit, lacks), 10ms).check.outcome != Outcome::Passed);
    }

    void doubtsASleepThroughSeveralPeriods()
    {
        // The timer's own thread was held up in cycle 42, which only the timer's events prove.
        Verdict verdict(traceOf("timerfd", Timers));
        QCOMPARE(verdict.jobs("job", "count(*)",
                              "NOT complete AND cet_ns < 300000 AND least_rt_ns "
                              "BETWEEN 600000 AND 800000"),
                 QStringList("1"));
    }

    void doubtsASleepThatMayLieInsideALateCycle()
    {
        // The cycles last 1,100 us with the loop's own sleep, 1,600 with more work, and 1,400 with
        // two retries, of which neither is late by itself.
        const QList<QList<Step>> cycles{{{150, 800}, {150, 800}},
                                        {{300, 1000}, {300, 800}},
                                        {{300, 250}, {300, 250}, {300, 800}}};
        const QList<Step> usual(20, {300, 800});
        QCOMPARE(Verdict(constructedTrace(usual + usual, false)).check.outcome, Outcome::Passed);
        for (const QList<Step> &cycle : cycles) {
            const QByteArray trace = constructedTrace(usual + cycle + usual, false);
            QCOMPARE(Verdict(trace).check.obstacle, Obstacle::SplitCycle);
            QCOMPARE(Verdict(trace, 1700us).check.outcome, Outcome::Passed);
        }
    }

    void doubtsASleepAtHalfThePeriod()
    {
        // The second half begins 500 us into the cycle, and works for 300.
        QList<Step> unlike;
        for (int cycle = 0; cycle < 20; ++cycle)
            unlike << Step{100, 400} << Step{300, 200};
        const QByteArray trace = constructedTrace(unlike, true);
        QCOMPARE(Verdict(trace, 700us).check.obstacle, Obstacle::SplitCycle);
        QCOMPARE(Verdict(trace, 900us).check.outcome, Outcome::Passed);
        QCOMPARE(Verdict(trace, 500us).check.outcome, Outcome::Passed);
        QCOMPARE(Verdict(trace, 700us, 500us).check.outcome, Outcome::Passed);

        const QByteArray alike = constructedTrace(QList<Step>(40, {300, 200}), true);
        QCOMPARE(Verdict(alike, 700us).check.outcome, Outcome::Passed);
        QCOMPARE(Verdict(alike, 700us, 1ms).check.obstacle, Obstacle::SplitCycle);
    }

    void followsSchedDeadline_data()
    {
        QTest::addColumn<int>("lacks");
        QTest::newRow("all") << int(Nothing);
        QTest::newRow("no symbols") << int(Symbols);
        QTest::newRow("no timers") << int(Timers);
    }

    void followsSchedDeadline()
    {
        QFETCH(int, lacks);
        const Log log("deadline");
        Verdict verdict(traceOf("deadline", lacks));
        const QStringList lengths =
            verdict.jobs("job", "end_ns - start_ns", "complete AND cet_ns > 100000");
        QCOMPARE(lengths.size(), std::ssize(log.responses));
        for (qsizetype index = 0; index < lengths.size(); ++index)
            QVERIFY(std::abs(lengths[index].toLongLong() - log.responses[std::size_t(index)])
                    < 15'000);
        QCOMPARE(verdict.jobs("job", "count(*)", "rt_ns > 1000000"),
                 QStringList(QString::number(log.misses)));
        // Nothing else keeps the thread off its CPU in the cycle of many ticks.
        QCOMPARE(
            verdict.jobs("job", "waiting_ns > 5000000, preempted_ns < 100000", "cet_ns > 14000000"),
            QStringList("1 1"));
    }

    void cannotTellAYieldFromThrottlingBySwitchesAlone()
    {
        const Verdict verdict(traceOf("deadline", Timers | Calls | Interrupts), 50ms);
        QCOMPARE(verdict.check.outcome, Outcome::Unevaluated);
    }

    void passesAMainThreadThatStartsUpAndReports()
    {
        for (const int lacks : {Nothing, Calls, Timers}) {
            const Verdict verdict(traceOf("absolute+main+clean", lacks));
            QCOMPARE(verdict.check.outcome, Outcome::Passed);
            QCOMPARE(verdict.check.jobs, 60);
        }
    }

    void takesTheFirstRunOfARecordedCommandForItsStartUp()
    {
        const Verdict verdict(traceOf("recorded", Nothing));
        QCOMPARE(verdict.check.outcome, Outcome::Passed);
        QCOMPARE(verdict.check.jobs, 60);
    }

    void doubtsALongLastCycleOfAMainThread()
    {
        // The last cycle is late, but a report that follows the loop would look the same.
        Verdict verdict(traceOf("absolute+main", Nothing));
        QCOMPARE(verdict.check.violations, Log("absolute+main").misses - 1);
        const Time last{Duration(verdict.jobs("job", "activate_ns", "1").back().toLongLong())};
        const Check check =
            computeStatistics(verdict.imported.store(), {last - 3ms, last + 5ms}, Detail::Full)
                .deadlines.front();
        QCOMPARE(check.outcome, Outcome::Unevaluated);
    }

    void namesNumberedCallsOnlyWhenASleepProvesTheNumbering()
    {
        const QString waits = "SELECT count(*) > 55 FROM wait_call WHERE reason = 'period'";
        QByteArray trace = traceOf("absolute+raw", Nothing);
        QCOMPARE(Imported(trace).answer(waits), "1");
        QCOMPARE(Imported(QByteArray(trace).replace("NR 115 ", "NR 230 ")).answer(waits), "1");
        QCOMPARE(Imported(trace.replace("NR 115 ", "NR 248 ")).answer(waits), "0");
    }
};

CPT_TEST(LinuxCyclesTest)

} // namespace linux_cycles_test

#include "linux_cycles_test.moc"
