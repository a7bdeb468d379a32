// Tests who woke a thread and when, and that none of the scheduler's events vanishes.

#include "model/analysis/explain/explanation.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/explanation_tables.h"
#include "tests/decode/findings.h"
#include "tests/decode/ftrace_rows.h"
#include "tests/support/runner.h"

namespace linux_wakers_test {

using namespace cpt;
using namespace cpt::test;
using namespace cpt::test::ftrace;

namespace {

constexpr const char *kWakers =
    "SELECT activate_ns / 1000, w.name FROM job JOIN entity e ON e.id = entity_id LEFT JOIN entity "
    "w ON w.id = activator_id WHERE e.name = 't1' AND complete ORDER BY 1";

/// Thread 1 sleeps, thread 2 runs from 10 to 50, and `rows` must wake thread 1 in between.
QByteArray around(const QString &rows)
{
    return (switched(10, {1}, "S", 2) + rows + switched(50, {2}, "R", 1)
            + switched(60, {1}, "S", 2))
        .toUtf8();
}

} // namespace

class LinuxWakersTest : public QObject {
    Q_OBJECT

private slots:
    void creditsWhatRan_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("waker");
        const auto flagged = [](const char *flags) { return woke(20, {2, flags}, 1); };
        const auto within = [](const char *kind, const char *fields, const QString &rows) {
            return logged(15, {2}, QString("%1_entry: %2").arg(kind, fields)) + rows
                + logged(25, {2}, QString("%1_exit: %2").arg(kind, fields));
        };
        const auto earlier = [](const char *kind, const char *fields) {
            return logged(11, {2}, QString("%1_entry: %2").arg(kind, fields))
                + logged(12, {2}, QString("%1_exit: %2").arg(kind, fields));
        };
        const char *irq = "irq=7 name=uart";
        const char *timer = "hrtimer_expire";
        QTest::newRow("thread") << flagged("dN.3") << "t2";
        QTest::newRow("softirqs held off") << flagged("b..3.") << "t2";
        QTest::newRow("hard") << flagged("dNh4") << "unnamed interrupt";
        QTest::newRow("hard, on PREEMPT_RT") << flagged("d..h1..") << "unnamed interrupt";
        QTest::newRow("soft") << flagged("d.s3") << "unnamed softirq";
        QTest::newRow("NMI") << flagged("d.Z3") << "unnamed NMI";
        QTest::newRow("named") << within("irq_handler", irq, flagged("d.h3")) << "irq 7 uart";
        QTest::newRow("named softirq")
            << within("softirq", "vec=1", flagged("d.s3")) << "softirq TIMER";
        QTest::newRow("hard in soft")
            << within("softirq", "vec=1", flagged("d.H3")) << "unnamed interrupt";
        QTest::newRow("an old kernel's s") << earlier("softirq", "vec=1") + flagged("d.s3") << "t2";
        QTest::newRow("no flags") << flagged("") << "-";
        QTest::newRow("no flags, but interrupts")
            << earlier("irq_handler", irq) + flagged("") << "t2";
        QTest::newRow("no flags, in a timer")
            << earlier(timer, "hrtimer=1") + within(timer, "hrtimer=1", flagged(""))
            << "unnamed interrupt";
        QTest::newRow("flags in the payload") << flagged("").trimmed() + " common_flags=0x9\n"
                                              << "unnamed interrupt";
        QTest::newRow("ended by an IPI")
            << woke(20, {3, "d..2", 1}, 1, "sched_waking") + woke(24, {2, "dNh2"}, 1) << "t3";
    }

    void creditsWhatRan()
    {
        QFETCH(QString, rows);
        QFETCH(QString, waker);
        Imported trace(around(rows + switched(26, {3, "d..2", 1}, "S", 0)));
        QCOMPARE(trace.answer(kWakers), "20 " + waker);
        QCOMPARE(trace.problems(), "");
    }

    void aStandInTakesNoTimeAndHasNoFigures()
    {
        Imported trace(around(woke(20, {2, "d.h2"}, 1) + logged(21, {2, "d.h1"}, "tick: n=1")));
        QCOMPARE(trace.answer(kEventsWithFields), "tick unnamed interrupt CPU 0 n=1");
        const Capture &capture = trace.store().capture();
        for (const EntityId id : entityDisplayOrder(capture))
            QVERIFY(capture.entities[id].kind != EntityKind::Isr);
    }

    void aWakingMayRaceWithTheSwitchOut_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("job");
        const Logger far{3, "d..2", 1};
        const QString early = woke(8, far, 1, "sched_waking");
        const QString next = woke(30, {2}, 1, "sched_waking");
        QTest::newRow("alone") << early << ""
                               << "10 t3";
        QTest::newRow("with its end") << early << woke(12, {2, "d.h2"}, 1) << "10 t3";
        QTest::newRow("skewed clocks") << early + woke(9, far, 1) << ""
                                       << "10 t3";
        QTest::newRow("in time") << early << next << "30 t2";
        QTest::newRow("in time, with its end") << early + woke(9, far, 1) << next << "30 t2";
        QTest::newRow("on its own CPU") << woke(8, {1, "d.h2"}, 1, "sched_waking") << ""
                                        << "- -";
    }

    void aWakingMayRaceWithTheSwitchOut()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Imported trace(
            (switched(1, {0}, "R", 1) + switched(2, {0, "d..2", 1}, "R", 3) + before).toUtf8()
            + around(after));
        QTEST(trace.answer(kWakers), "job");
        QCOMPARE(trace.problems(), "");
    }

    void aFirstWakeUpIsNotTrustedIfTheThreadMayHaveRunUnseen()
    {
        const QString rest = switched(50, {0}, "R", 1) + switched(60, {1}, "S", 0);
        const QString wrapped = "# entries-in-buffer/entries-written: 3/90   #P:2\n";
        const QString here = woke(20, {0}, 1);
        const QString there = QString(here).replace("cpu=000", "cpu=001");
        const auto jobs = [&](const QString &start) {
            return Imported((start + rest).toUtf8()).answer(kWakers);
        };
        QCOMPARE(jobs(there), "20 -");
        QCOMPARE(jobs(wrapped + here), "20 -");
        QCOMPARE(jobs(wrapped + there), "");
        QCOMPARE(jobs(here + "CPU:0 [LOST 3 EVENTS]\n"), "");
    }

    /// The first releases of 4.14 print the flags of each state's number.
    void readsStatesByNumber_data()
    {
        QTest::addColumn<QString>("sign");
        QTest::addColumn<QString>("jobs");
        QTest::newRow("a debugger") << switched(1, {9}, "t", 1) << "";
        QTest::newRow("an idle worker")
            << switched(1, {9}, "t", 1).replace("t9", "kworker/0:2") << "20 t2";
        QTest::newRow("an exit") << switched(1, {9}, "S|T", 1) << "20 t2";
        QTest::newRow("raw") << switched(1, {9}, "6", 1) << "20 t2";
    }

    void readsStatesByNumber()
    {
        QFETCH(QString, sign);
        Imported trace(
            sign.toUtf8()
            + around(woke(20, {2}, 1) + switched(30, {2}, "R", 1) + switched(40, {1}, "4096", 2))
                  .replace("state=S", "state=t"));
        QTEST(trace.answer(kWakers), "jobs");
    }

    void keepsFailedWakeUpsAndExtraFields()
    {
        Imported trace(around(logged(15, {2}, "sched_wakeup: comm=t1 pid=1 prio=9 success=0")
                              + woke(20, {2}, 1).trimmed() + " boost=3\n"
                              + logged(21, {2}, "irq_handler_entry: irq=7 name=uart")
                              + logged(22, {2}, "irq_handler_exit: irq=7 ret=unhandled"))
                           .replace("next_pid=1 next_prio=120", "next_pid=1 next_prio=120 cg=top"));
        QCOMPARE(trace.answer(kEventsWithFields),
                 "sched_wakeup t2 CPU 0 comm='t1' pid=1 prio=9 success=0; "
                 "sched_wakeup t1 CPU 0 boost=3; "
                 "irq_handler_exit irq 7 uart CPU 0 irq=7 ret='unhandled'; "
                 "sched_switch t2 CPU 0 cg='top'");
        QCOMPARE(trace.answer(kWakers), "20 t2");
    }

    /// The second call sleeps from 120 until thread 2 wakes it at 150, and then waits 7 for
    /// thread 3.
    void explainsASleepInsideAMarker()
    {
        const auto mark = [](int us, const char *text) {
            return logged(us, {1}, QString("tracing_mark_write: ") + text);
        };
        Imported trace((switched(1, {2}, "R", 1) + mark(10, "B|1|step") + mark(20, "E")
                        + mark(30, "B|1|step") + mark(40, "E") + mark(110, "B|1|step")
                        + switched(120, {1}, "S", 2) + woke(150, {2}, 1)
                        + switched(150, {2}, "S", 3) + switched(157, {3}, "S", 1) + mark(160, "E")
                        + switched(170, {1}, "S", 0))
                           .toUtf8());
        ConfiguredStore &store = trace.store();
        const auto step = static_cast<EntityId>(
            trace.answer("SELECT id FROM entity WHERE name = 'step'").toUInt());
        const std::optional<Job> job =
            store.find<Job>(step, Time(Duration(100'000)), Direction::Later);
        QVERIFY(job);
        const Explanation why =
            explain(store, *job, findReference(store, step, basisFor(*job), TimeRange::all()));
        const QString parties = rowsOf(partiesTable(why, store.capture())).join("; ");
        QVERIFY2(parties.contains("blocked t2 - - 30000")
                     && parties.contains("preempted t3 - - 7000") && !parties.contains("unknown"),
                 qPrintable(parties));
    }
};

CPT_TEST(LinuxWakersTest)

} // namespace linux_wakers_test

#include "linux_wakers_test.moc"
