// Tests slices, jobs and counter attribution. Each case is a trace, a query and the expected rows.

#include "model/ingest/sorter.h"
#include "tests/support/imported.h"

#include <random>

#include "tests/support/runner.h"

namespace ingest_test {

using namespace cpt;
using test::Imported;

namespace {

constexpr const char *kSlices = "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = "
                                "entity_id WHERE kind <> 'idle' ORDER BY start_ns, name";
constexpr const char *kJobsOfA =
    "SELECT ipt_ns, cet_ns, preempted_ns, waiting_ns, rt_ns, complete FROM job "
    "JOIN entity ON id = entity_id WHERE name = 'A' ORDER BY start_ns";
constexpr const char *kDeltas =
    "SELECT name, delta, quality FROM slice_counter JOIN entity ON id = entity_id "
    "WHERE kind <> 'idle' AND counter = 'n' ORDER BY start_ns, name";
constexpr const char *kUnbalanced = "SELECT kind FROM problem WHERE code = 'unbalanced'";

/// Takes BTF with blanks between fields and "; " between rows. The signal "n" is an 8-bit counter.
Imported importTrace(QByteArray rows)
{
    return Imported("#timescale ns\n" + rows.replace("; ", "\n").replace(' ', ',') + '\n',
                    {.counters = {{"n", 8}, {"cycles", 64}}});
}

void addCase(const char *name, const char *trace, const char *sql, const char *expected)
{
    QTest::newRow(name) << QByteArray(trace) << QString(sql) << QString(expected);
}

void addSchedulingCases()
{
    addCase("every part of a response time",
            "0 S T A activate; 3 C T A start; 10 C I I start; 12 C I I terminate; "
            "20 C T A preempt; 20 C T B start; 27 C T B terminate; 27 C T A resume; 30 C T A wait; "
            "41 C T A release; 45 C T A resume; 50 C T A terminate",
            kJobsOfA, "3 23 13 11 50 1");
    addCase("nested ISRs",
            "0 C T A start; 2 C I I start; 4 C I J start; 7 C I J terminate; 9 C I I terminate; "
            "12 C T A terminate",
            kSlices, "A 0 2; I 2 4; J 4 7; I 7 9; A 9 12");
    addCase("an ISR that the trace brackets with preempt and resume",
            "0 C T A start; 2 C T A preempt; 2 C I I start; 5 C I I terminate; 5 C T A resume; "
            "9 C T A terminate",
            kSlices, "A 0 2; I 2 5; A 5 9");
    addCase("a switch inside an ISR waits for its end",
            "0 C T A start; 2 C I I start; 3 C T A preempt; 4 C T B start; 6 C I I terminate; "
            "9 C T B terminate",
            kSlices, "A 0 2; I 2 6; B 6 9");
    addCase("a runnable is cut with its task",
            "0 C T A start; 1 A R R start; 3 C I I start; 5 C I I terminate; 8 A R R terminate; "
            "9 C T A terminate",
            kSlices, "A 0 3; R 1 3; I 3 5; A 5 9; R 5 8");
    addCase("an open slice closes with the capture", "0 C T A start; 8 S STI Mark trigger", kSlices,
            "A 0 8");
    addCase("an unfinished job is incomplete",
            "0 S T A activate; 1 C T A start; 8 S STI Mark trigger", kJobsOfA, "1 - - - - 0");
    addCase("no activation, no response time", "1 C T A start; 5 C T A terminate", kJobsOfA,
            "- 4 0 0 - 1");
    addCase("spinning counts, parking does not",
            "0 C T A start; 2 C T A poll; 5 C T A park; 9 C T A poll_parking; 10 C T A run; "
            "11 C T A terminate",
            kJobsOfA, "- 7 0 4 - 1");
    addCase("queued activations pair first in, first out",
            "0 S T A activate; 1 S T A activate; 2 C T A start; 5 C T A terminate; "
            "6 C T A start; 8 C T A terminate",
            kJobsOfA, "2 3 0 0 5 1; 5 2 0 0 7 1");
    addCase("queued activations pair by instance",
            "0 S 0 T A 1 activate; 1 S 0 T A 2 activate; 2 C 0 T A 2 start; 5 C 0 T A 2 terminate; "
            "6 C 0 T A 1 start; 8 C 0 T A 1 terminate",
            kJobsOfA, "1 3 0 0 4 1; 6 2 0 0 8 1");
    addCase("a task arrives on one core before it is written to leave the other",
            "0 S T A activate; 0 C T A start; 4 D T A resume; 4 C T A preempt; 9 D T A terminate",
            kJobsOfA, "0 9 0 0 9 1");
    addCase("a start is written before its activation at the same instant",
            "0 C T B start; 1 C T B terminate; 4 C T A start; 4 S T A activate; 9 C T A terminate",
            kJobsOfA, "0 5 0 0 5 1");
    addCase("a switch-in is written before the switch-out",
            "0 C T A start; 4 C T B start; 4 C T A terminate; 9 C T B terminate", kJobsOfA,
            "- 4 0 0 - 1");
}

void addMutexCases()
{
    constexpr const char *contended =
        "0 C T B start; 1 B SEM M assigned; 2 B T A activate; 2 C T B preempt; 2 C T A start; "
        "3 A SEM M waiting; 4 C T A wait; 4 C T B resume; 7 B SEM M released; 7 B T A release; "
        "8 C T B preempt; 8 C T A resume; 9 A SEM M assigned; 12 C T A terminate";
    addCase("who holds a mutex", contended,
            "SELECT name, start_ns, end_ns, complete FROM mutex_hold JOIN entity ON id = entity_id",
            "B 1 7 1; A 9 12 0");
    constexpr const char *holds = "SELECT name, start_ns, end_ns, complete FROM mutex_hold JOIN "
                                  "entity ON id = entity_id ORDER BY 2";
    addCase("a counting semaphore has two holders",
            "0 C T A start; 0 D T B start; 1 A SEM M assigned; 2 B SEM M assigned; "
            "5 B SEM M released; 9 A SEM M released; 10 A SEM M assigned; 11 B SEM M assigned; 14 "
            "C T A terminate",
            holds, "A 1 9 1; B 2 5 1; A 10 14 0; B 11 14 0");
    addCase("the next lock cuts a hold whose unlock was missed",
            "0 C T A start; 0 D T B start; 1 A SEM M assigned; 2 B SEM M assigned; "
            "5 B SEM M released; 7 A SEM M assigned; 9 A SEM M released",
            holds, "A 1 2 0; B 2 5 1; A 7 9 1");
    constexpr const char *waits =
        "SELECT name, start_ns, end_ns, complete FROM mutex_wait JOIN mutex ON id = mutex_id";
    addCase("a wait for a mutex ends when the task is ready", contended, waits, "M 3 7 1");
    addCase("a spin ends with the lock",
            "0 C T A start; 2 A SEM M waiting; 3 C T A poll; 6 A SEM M assigned; 6 C T A run",
            waits, "M 2 6 1");
    addCase("who activates a job", contended,
            "SELECT name FROM job JOIN entity ON id = activator_id", "B");
    addCase("who releases a wait", contended,
            "SELECT name FROM wait JOIN entity ON id = releaser_id", "B");
}

void addCounterCases()
{
    addCase("readings before the events",
            "0 C SIG n write 5; 0 C T A start; 4 C SIG n write 12; 4 C T A terminate; "
            "4 C T B start; 9 C SIG n write 42; 9 C T B terminate",
            kDeltas, "A 7 exact; B 30 exact");
    addCase("readings after the events",
            "0 C T A start; 0 C SIG n write 5; 4 C T A terminate; 4 C T B start; "
            "4 C SIG n write 12; 9 C T B terminate; 9 C SIG n write 42",
            kDeltas, "A 7 exact; B 30 exact");
    addCase("a reading by a task is its core's",
            "0 C T A start; 0 D T B start; 0 B SIG n write 1; 4 B SIG n write 9; 4 D T B terminate",
            kDeltas, "B 8 exact");
    addCase("a wrap", "0 C SIG n write 250; 0 C T A start; 4 C SIG n write 4; 4 C T A terminate",
            kDeltas, "A 10 exact");
    addCase("an ISR's share is not the task's",
            "0 C SIG n write 0; 0 C T A start; 2 C SIG n write 3; 2 C I I start; "
            "4 C SIG n write 53; 4 C I I terminate; 6 C SIG n write 60; 6 C T A terminate",
            kDeltas, "A 3 exact; I 50 exact; A 7 exact");
    addCase("readings away from the edges are shared out by time",
            "0 C SIG n write 0; 0 C T A start; 3 C T A terminate; 3 C T B start; "
            "10 C T B terminate; 10 C SIG n write 100",
            kDeltas, "A 30 inferred; B 70 inferred");
    addCase(
        "time does not say what an ISR took of an idle core's counts",
        "0 C SIG n write 0; 0 C T A start; 2 C SIG n write 20; 2 C T A terminate; 90 C I X start; "
        "92 C I X terminate; 100 C SIG n write 70; 100 C T B start; 104 C I X start; "
        "106 C I X terminate; 110 C SIG n write 170; 110 C T B terminate",
        "SELECT task, isr, idle, unknown, whole FROM core_total WHERE counter = 'n'",
        "100 20 0 50 170");
    addCase("nothing is made up beyond the last reading",
            "0 C SIG n write 0; 0 C T A start; 3 C SIG n write 9; 3 C T A terminate; "
            "3 C T B start; 10 C T B terminate",
            kDeltas, "A 9 exact");
    addCase("256 cycles may hide a wrap of 8 bits, and 255 cannot",
            "0 C SIG cycles write 0; 0 C SIG n write 0; 0 C T A start; "
            "255 C SIG cycles write 255; 255 C SIG n write 1; 255 C T A terminate; "
            "255 C T B start; 511 C SIG cycles write 511; 511 C SIG n write 3; 511 C T B terminate",
            kDeltas, "A 1 exact; B 2 ambiguous");
    addCase("a cycle rate that rises late casts doubt on earlier slices",
            "0 C SIG cycles write 0; 0 C SIG n write 0; 0 C T A start; "
            "100 C SIG cycles write 100; 100 C SIG n write 1; 100 C T A terminate; "
            "100 C T B start; 110 C SIG cycles write 140; 110 C SIG n write 3; 110 C T B terminate",
            kDeltas, "A 1 ambiguous; B 2 exact");
    addCase("what precedes the first switch is unknown",
            "0 C SIG n write 0; 2 C SIG n write 5; 2 C T A start; 6 C SIG n write 25; "
            "6 C T A terminate; 7 C SIG n write 26",
            "SELECT counter, task, isr, idle, unknown, whole FROM core_total",
            "- 4 0 1 2 7; n 20 0 1 5 26");
    addCase("a counter that stands still",
            "0 C SIG n write 7; 0 C T A start; 4 C SIG n write 7; 4 C T A terminate",
            "SELECT kind FROM problem WHERE code = 'counter-stuck'", "CounterStuck");
}

void addDisorderCases()
{
    constexpr const char *missingExit = "0 C T A start; 2 C I I start; 5 C I I start; "
                                        "6 C I I terminate; 9 C T A terminate";
    addCase("a missing ISR exit is reported", missingExit, kUnbalanced, "UnbalancedIsr");
    addCase("a missing ISR exit leaves a gap", missingExit, kSlices, "A 0 2; I 5 6; A 6 9");
    addCase("a switch-out comes first", "0 C T A terminate; 1 C T B start; 3 C T B terminate",
            kSlices, "B 1 3");
    addCase("a job starts twice", "0 C T A start; 4 C T A start; 6 C T A terminate", kUnbalanced,
            "UnbalancedSwitch");
    addCase("a runnable ends that never began",
            "0 C T A start; 4 A R R terminate; 6 C T A terminate", kUnbalanced,
            "UnbalancedRunnable");
    addCase("a wait between jobs counts once for a runnable that spans them",
            "0 C T A start; 1 A R R start; 2 C T A terminate; 3 C T A wait; 8 C T A start; "
            "9 A R R terminate",
            "SELECT cet_ns, preempted_ns, waiting_ns FROM job WHERE start_ns = 1", "2 0 6");
    constexpr const char *backwards = "SELECT count FROM problem WHERE code = 'time-backwards'";
    addCase("time falls on one core", "5 C T A start; 9 C T A terminate; 7 C T B start", backwards,
            "1");
    addCase("cores interleave in any order", "5 C T A start; 9 C T A terminate; 7 D T B start",
            backwards, "");
}

/// Returns well-formed rows in an order that no scheduler would give.
QByteArray nonsense(unsigned seed)
{
    std::mt19937 random(seed);
    const auto oneOf = [&](std::initializer_list<const char *> words) {
        return QByteArray(words.begin()[random() % words.size()]) + ' ';
    };
    QByteArray rows;
    for (qulonglong time = 10; time < 600; time += random() % 3) {
        const bool falls = seed % 2 == 1 && random() % 50 == 0;
        rows += QByteArray::number(falls ? time - 5 : time) + ' ';
        if (random() % 4 == 0) {
            rows += oneOf({"C", "D"});
            rows += "SIG n write " + QByteArray::number(time % 256) + '\n';
            continue;
        }
        const QByteArray target = oneOf({"T A", "T B", "T E", "I I", "I J", "R R", "R S"});
        rows += target.startsWith('R') ? oneOf({"A", "B", "I"}) : oneOf({"C", "D"});
        rows += "0 " + target + oneOf({"-1", "1", "2"});
        rows += oneOf({"activate", "start", "start", "preempt", "resume", "wait", "release",
                       "terminate", "terminate"})
            + '\n';
    }
    return rows;
}

} // namespace

class IngestTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("trace");
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("expected");
        addSchedulingCases();
        addMutexCases();
        addCounterCases();
        addDisorderCases();
    }

    void answers()
    {
        QFETCH(QByteArray, trace);
        QFETCH(QString, sql);
        QFETCH(QString, expected);
        QCOMPARE(importTrace(trace).answer(sql), expected);
    }

    void nonsenseBreaksNoInvariant_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 60; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void nonsenseBreaksNoInvariant()
    {
        QFETCH(unsigned, seed);
        Imported capture = importTrace(nonsense(seed));
        QVERIFY(!capture.rows(kUnbalanced).isEmpty());
        QCOMPARE(capture.answer("SELECT * FROM core_total WHERE min(task, isr, idle, unknown) < 0"),
                 "");
        QCOMPARE(capture.answer("SELECT * FROM slice_counter WHERE delta < 0"), "");
        QCOMPARE(
            capture.answer(
                "SELECT * FROM job WHERE ipt_ns < 0 OR min(cet_ns, preempted_ns, waiting_ns) < 0"),
            "");
        QCOMPARE(
            capture.answer(
                "SELECT * FROM (SELECT start_ns, lag(end_ns) OVER (PARTITION BY core_id "
                "ORDER BY start_ns, end_ns) AS previous FROM slice JOIN entity ON id = entity_id "
                "WHERE kind <> 'runnable') WHERE start_ns < previous"),
            "");
    }

    void coresMayComeOneAfterAnother_data()
    {
        QTest::addColumn<std::size_t>("jobs");
        QTest::newRow("beyond the window") << Sorter::kWindowEvents;
        QTest::newRow("beyond one run on disk") << Sorter::kRunEvents / 2;
    }

    void coresMayComeOneAfterAnother()
    {
        QFETCH(std::size_t, jobs);
        // Each job starts on C, and ends on D after a pause.
        QByteArray first;
        QByteArray second;
        for (std::size_t job = 0; job < jobs; ++job) {
            const auto at = [&](std::size_t ns) { return QByteArray::number(10ULL * job + ns); };
            first += at(0) + " C T A start\n" + at(2) + " C T A preempt\n";
            second += at(3) + " D T A resume\n" + at(7) + " D T A terminate\n";
        }
        Imported capture = importTrace(first + second);
        QCOMPARE(
            capture.answer("SELECT cet_ns, preempted_ns, sum(complete) FROM job GROUP BY 1, 2"),
            QString("6 1 %1").arg(jobs));
        QCOMPARE(capture.answer(kUnbalanced), "");
    }
};

CPT_TEST(IngestTest)

} // namespace ingest_test

#include "ingest_test.moc"
