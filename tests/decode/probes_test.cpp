#include "tests/decode/findings.h"
#include "tests/support/runner.h"

namespace probes_test {

using namespace cpt;
using namespace cpt::test;

namespace {

/// Returns a line of the thread `app`, some microseconds after the first second.
QByteArray at(int us, const QByteArray &text)
{
    return QString::asprintf("app 7/7 [000] 1.%06d000: ", us).toUtf8() + text + '\n';
}

QByteArray enter(int us, const QByteArray &function)
{
    return at(us, "probe_app:" + function + ": (" + function.left(1).toHex() + ')');
}

QByteArray leave(int us, const QByteArray &function)
{
    return at(us, "probe_app:" + function + "__return: (" + function.left(1).toHex() + ')');
}

/// Returns a slice from 0 to 900 that holds `lines`.
QByteArray running(const QByteArray &lines)
{
    return at(0, "PERF_RECORD_SWITCH IN") + lines + at(900, "PERF_RECORD_SWITCH OUT");
}

QString calls(Imported &capture)
{
    return capture.answer(
        "SELECT name, start_ns / 1000 - 1000000, cet_ns / 1000 FROM job JOIN "
        "entity ON id = entity_id WHERE kind = 'runnable' AND complete ORDER BY 2");
}

} // namespace

class ProbesTest : public QObject {
    Q_OBJECT

private slots:
    void timesTheCallsOfARealProgram_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("perf, of only the program") << "perf-probes.txt.xz";
        QTest::newRow("ftrace") << "perf-probes.ftrace.xz";
    }

    /// See tests/guest/programs/probed_calls.c. A call works for 100 us, and `urgent` for 500 us.
    void timesTheCallsOfARealProgram()
    {
        QFETCH(QString, file);
        Imported capture(
            ImportRequest{{(CPT_SOURCE_DIR "/tests/kernels/linux/" + file).toStdString()}});
        QCOMPARE(capture.answer("SELECT e.name, cet_ns / 100000, preempted_ns / 500000, count(*) "
                                "FROM job JOIN entity e ON e.id = entity_id "
                                "JOIN entity c ON c.id = e.caller_id "
                                "WHERE complete AND c.name = 'caller' GROUP BY 1, 2, 3"),
                 "escape 1 0 9; head 2 0 10; preempted 1 1 10; recurse 1 0 10; recurse 2 0 10; "
                 "recurse 3 0 10; recurse 4 0 10; tail 1 0 10");
        QCOMPARE(capture.answer("SELECT count FROM problem WHERE kind = 'UnbalancedRunnable'"),
                 "1");
    }

    void readsCountersAtBothEnds()
    {
        Imported capture(
            "# counterpoint record 2\n# counter: instructions\n# counter: page-faults\n"
            "# function: probe_app:f\tns::Filter<int, 2>::step(float const &)\n"
            + at(0, "PERF_RECORD_SWITCH IN") + enter(10, "f") + at(10, "5 instructions:")
            + at(10, "1 page-faults:") + at(20, "1 cs:") + at(20, "300 instructions:")
            + at(20, "PERF_RECORD_SWITCH OUT preempt") + at(50, "PERF_RECORD_SWITCH IN")
            + leave(60, "f") + at(60, "7000 instructions:") + at(60, "4 page-faults:")
            + at(70, "1 cs:") + at(70, "20 instructions:") + at(70, "PERF_RECORD_SWITCH OUT")
            + "# end\n");
        QCOMPARE(calls(capture), "ns::Filter<int, 2>::step(float const &) 10 20");
        QCOMPARE(capture.answer("SELECT counter, delta, quality FROM job_counter JOIN entity ON id "
                                "= entity_id WHERE kind = 'runnable'"),
                 "instructions 7300 exact; page-faults 4 exact");
        QCOMPARE(capture.answer("SELECT delta, quality FROM slice_counter JOIN entity ON id = "
                                "entity_id WHERE kind = 'task' AND counter = 'instructions'"),
                 "305 exact; 7020 exact");
        QCOMPARE(capture.answer("SELECT count(*) FROM sample"), "0");
    }

    void aProbeWithoutItsReadingHasUnknownCounts()
    {
        Imported capture(
            "# counterpoint record 2\n# counter: page-faults\n"
            + running(enter(10, "f") + leave(20, "f") + at(20, "4 page-faults:") + at(900, "1 cs:"))
            + "# end\n");
        QCOMPARE(calls(capture), "f 10 10");
        QCOMPARE(capture.answer("SELECT count(*) FROM slice_counter"), "0");
    }

    void perfsCountsAtAProbeAreNoSamples()
    {
        Imported capture(running(enter(10, "f") + at(10, "900 instructions: 66 f+0x0 (/app)")
                                 + leave(20, "f") + at(25, "50 cycles: 70 g+0x8 (/app)")));
        QCOMPARE(calls(capture), "f 10 10");
        QCOMPARE(capture.answer("SELECT name FROM channel WHERE kind = 'samples'"),
                 "cycles samples");
        QCOMPARE(capture.answer(kEventsWithFields), "instructions app CPU 0 count=900");
    }

    void aCaptureMayBeginInsideACall()
    {
        Imported capture(running(leave(5, "keep") + enter(10, "keep") + leave(30, "keep")));
        QCOMPARE(calls(capture), "keep 10 20");
        QCOMPARE(capture.problems(), "OnlySomeThreads");
    }

    void aProbeWithoutAPartnerIsAMark()
    {
        Imported capture(running(enter(10, "f") + enter(20, "f") + leave(30, "g")));
        QCOMPARE(capture.answer("SELECT count(*) FROM entity WHERE kind = 'runnable'"), "0");
        QCOMPARE(capture.answer("SELECT name FROM event ORDER BY ts_ns"),
                 "probe_app:f; probe_app:f; probe_app:g__return");
    }

    void pairsProbesOfAnyNamesByTheirAddress()
    {
        Imported capture(
            "# tracer: nop\n"
            "<idle>-0 [000] d..2. 1.000000: sched_switch: swapper:0 [120] R ==> app:7 [120]\n"
            "app-7 [000] ..... 1.000010: RunOnce: (0x401050) gain=0x3\n"
            "app-7 [000] ..... 1.000012: open: (do_sys_open+0x0/0x220)\n"
            "app-7 [000] ..... 1.000014: opened: (sys_open+0x1e/0x20 <- do_sys_open)\n"
            "app-7 [000] ..... 1.000030: done: (0x4011c8 <- 0x401050)\n");
        QCOMPARE(calls(capture), "RunOnce 10 20");
        QCOMPARE(capture.answer("SELECT value FROM event_field WHERE name = 'gain'"), "3");
    }

    /// Linux reports the returns of only the outermost 64 calls.
    void aRecursionThatIsTooDeepKeepsItsOuterCalls()
    {
        QByteArray lines;
        for (int depth = 0; depth < 70; ++depth)
            lines += enter(10 + depth, "f");
        for (int depth = 63; depth >= 0; --depth)
            lines += leave(500 - depth, "f");
        Imported capture(running(lines));
        QVERIFY(calls(capture).startsWith("f 10 490; f 11 488; "));
        QVERIFY(capture.problems().contains("UnbalancedRunnable"));
    }
};

CPT_TEST(ProbesTest)

} // namespace probes_test

#include "probes_test.moc"
