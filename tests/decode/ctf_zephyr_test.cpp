#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"
#include "tests/support/zephyr_ctf.h"

#include <random>

namespace ctf_zephyr_test {

using namespace cpt;
using namespace cpt::test;
using Z = ZephyrCtf;

namespace {

constexpr std::uint32_t kMain = 0x2000'0100;
constexpr std::uint32_t kWork = 0x2000'0200;
constexpr std::uint32_t kIdle = 0x2000'0300;
constexpr std::uint64_t kSecond = 1'000'000'000;
constexpr Duration kMs = std::chrono::milliseconds(1);

constexpr const char *kSlices =
    "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = entity_id ORDER BY 2, 3 DESC";
constexpr const char *kJobs =
    "SELECT name, activate_ns, start_ns, end_ns, waiting_ns FROM job JOIN "
    "entity ON id = entity_id WHERE complete ORDER BY 3";
constexpr const char *kPoints =
    "SELECT name, ts_ns, value FROM point JOIN channel ON id = channel_id ORDER BY 2, 1";

Imported imported(const QByteArray &metadata, const QByteArray &stream,
                  const DecodeOptions &options = {})
{
    const Scratch scratch;
    scratch.write("channel0_0", stream);
    return Imported(ImportRequest{{scratch.write("metadata", metadata).parent_path()}, options});
}

Imported imported(const Z &trace, const QByteArray &tail = {})
{
    return imported(trace.metadata(), trace.bytes() + tail);
}

QString decoded(const Z &trace, EventKind kind)
{
    const Scratch scratch;
    scratch.write("channel0_0", trace.bytes());
    return eventsIn(scratch.write("metadata", trace.metadata()), kind);
}

/// Leaves out ClockMayWrap, since few of these traces are long enough to rule out a wrap, and
/// NoWakeups, since few have any.
QString problemKindsOf(Imported &capture)
{
    return capture.answer(
        "SELECT kind FROM problem WHERE kind NOT IN ('ClockMayWrap', 'NoWakeups') ORDER BY 1");
}

/// An interrupt wakes `thread` from idleness at `ms`, and it runs for 100 ns.
void addJob(Z &trace, std::uint64_t ms, std::uint32_t thread, const QByteArray &name)
{
    const std::uint64_t at = ms * 1'000'000;
    trace.add(at, Z::IsrEnter).add(at, Z::Ready, thread, name).add(at, Z::IsrExit);
    trace.add(at, Z::Out, kIdle, "idle").add(at, Z::In, thread, name);
    trace.add(at + 100, Z::Pend, thread, name).add(at + 100, Z::Out, thread, name);
    trace.add(at + 100, Z::In, kIdle, "idle");
}

/// Shows the thread "work" going to sleep at time 0, so that its next run is a job.
Z sleepingWorker(bool isWide)
{
    Z trace(isWide);
    trace.add(0, Z::In, kWork, "work").add(0, Z::Pend, kWork, "work").add(0, Z::Out, kWork, "work");
    return trace;
}

/// Two threads take turns, with a job each millisecond from `first` to `last`.
void addTurns(Z &trace, std::uint64_t first, std::uint64_t last)
{
    for (std::uint64_t ms = first; ms <= last; ++ms)
        addJob(trace, ms, ms % 2 == 0 ? kMain : kWork, ms % 2 == 0 ? "main" : "work");
}

QByteArray noise(unsigned seed, int count)
{
    std::mt19937 random(seed);
    QByteArray bytes(count, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    return bytes;
}

/// Returns a trace that ends, after a long sleep, in events that have no fields to check.
Z sleeper()
{
    Z trace;
    trace.add(100, Z::In, kMain, "main").add(200, Z::Out, kMain, "main");
    trace.add(210, Z::In, kIdle, "idle").add(kSecond, Z::IsrEnter).add(kSecond + 50, Z::IsrExit);
    return trace;
}

constexpr const char *kSleeperSlices =
    "main 100 200; idle 210 1000000000; ISR 1 1000000000 1000000050";

} // namespace

class CtfZephyrTest : public QObject {
    Q_OBJECT

private slots:
    void switchesAloneGiveSlicesButNoJobs()
    {
        Z trace;
        trace.add(5, Z::Out, 0x2000'0900, "dummy").add(10, Z::In, kWork, "unknown");
        trace.add(20, Z::IsrEnter).add(22, Z::IsrEnter).add(25, Z::IsrExit).add(30, Z::IsrExit);
        trace.add(40, Z::Out, kWork, "unknown").add(42, Z::In, kIdle, "unknown").add(43, Z::Idle);
        trace.add(60, Z::NameSet, kWork, "late");
        auto capture = imported(trace);
        QCOMPARE(capture.answer(kSlices),
                 "late 10 20; ISR 1 20 22; ISR 2 22 25; ISR 1 25 30; late 30 40; idle 42 60");
        QCOMPARE(capture.answer(kJobs), "ISR 1 - 20 30 0; ISR 2 - 22 25 0");
        QCOMPARE(capture.answer("SELECT os_id FROM entity WHERE kind = 'idle'"),
                 QString::number(kIdle));
        QCOMPARE(capture.problems(), "NoWakeups");
    }

    void readinessGivesJobs()
    {
        for (const bool isWide : {false, true}) {
            Z trace(isWide);
            trace.add(1, Z::In, kIdle, "idle").add(2, Z::Create, kWork, "work");
            const auto run = [&](std::uint64_t at, Z::Id start, Z::Id end) {
                trace.add(at, start, kWork, "work").add(at + 1, Z::Out, kIdle, "idle");
                trace.add(at + 2, Z::In, kWork, "work").add(at + 5, end, kWork, "work");
                trace.add(at + 6, Z::Out, kWork, "work").add(at + 7, Z::In, kIdle, "idle");
            };
            run(3, Z::Ready, Z::Pend); // This is its start-up.
            run(10, Z::Ready, Z::Pend);
            trace.add(19, Z::Resume, kWork, "work"); // It is not suspended.
            run(20, Z::Ready, Z::Suspend);
            run(30, Z::Resume, Z::Abort);
            auto capture = imported(trace);
            QCOMPARE(capture.answer(kJobs), "work 10 12 16 0; work 20 22 26 0; work 30 32 36 0");
            QCOMPARE(capture.problems(), isWide ? "" : "ClockMayWrap");
            QCOMPARE(decoded(trace, EventKind::Dormant), "work 26");
            QCOMPARE(decoded(trace, EventKind::Delete), "work 36");
        }
    }

    void mutexesAreHeldAndAwaited()
    {
        Z trace = sleepingWorker(false);
        trace.add(1, Z::In, kMain, "main").add(2, Z::MutexLocked).put(0x40).put(0, 1);
        trace.add(3, Z::MutexLocked).put(0x40).put(0, 1).add(4, Z::MutexUnlocks).put(0x40);
        trace.add(6, Z::Ready, kWork, "work");
        trace.add(7, Z::Out, kMain, "main").add(8, Z::In, kWork, "work");
        trace.add(9, Z::MutexLocked).put(0x40).put(0xF0, 1); // The mutex is busy.
        trace.add(10, Z::MutexBlocks).put(0x40).add(11, Z::Pend, kWork, "work");
        trace.add(12, Z::Out, kWork, "work").add(13, Z::In, kMain, "main");
        trace.add(20, Z::MutexUnlocks).put(0x40).add(21, Z::Ready, kWork, "work");
        trace.add(22, Z::Out, kMain, "main").add(23, Z::In, kWork, "work");
        trace.add(24, Z::MutexLocked).put(0x40).put(0, 1).add(26, Z::MutexUnlocks).put(0x40);
        trace.add(27, Z::Pend, kWork, "work").add(28, Z::Out, kWork, "work");
        auto capture = imported(trace);
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM mutex_hold ORDER BY 1"),
                 "2 20; 24 26");
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM mutex_wait"), "10 21");
        QCOMPARE(capture.answer(kJobs), "work 6 8 28 9");
    }

    void prioritiesValuesAndOtherEvents()
    {
        Z trace;
        trace.add(1, Z::Priority, kWork, "work").put(5, 1);
        trace.add(2, Z::Priority, kWork, "work").put(0xFE, 1);
        trace.add(3, Z::Named).text("level").put(7).put(0);
        trace.add(4, Z::Named).text("level").put(8).put(9).add(5, Z::BusyWait).put(1);
        auto capture = imported(trace);
        QCOMPARE(capture.answer("SELECT priority FROM entity"), "-5");
        QCOMPARE(
            capture.answer(kPoints),
            "work priority 2 2; level 3 7; level 4 8; level arg1 4 9; thread_busy_wait_enter 5 -");
        QCOMPARE(capture.answer("SELECT name, value FROM event_field WHERE name <> 'value'"),
                 "usec_to_wait 1");
    }

    void timeIsUnwrapped()
    {
        Z trace;
        trace.add(4 * kSecond, Z::In, kMain, "main").add(7 * kSecond, Z::BusyWait).put(1);
        trace.add(7 * kSecond - 20, Z::BusyWait).put(1); // This is overtaken, and not a wrap.
        trace.add(10 * kSecond, Z::Out, kMain, "main");
        QCOMPARE(imported(trace).answer(kSlices), "main 4000000000 10000000000");
        QCOMPARE(
            imported(trace.metadata(), trace.bytes(), {.tick = TickScale{2, 1}}).answer(kSlices),
            "main 8000000000 20000000000");

        Z wide(true);
        wide.add(8 * kSecond, Z::In, kMain, "main").add(~std::uint64_t{0}, Z::Idle);
        wide.add(5, Z::Out, kMain, "main");
        auto restarted = imported(wide);
        QCOMPARE(restarted.answer(kSlices), ""); // How long it ran is unknown.
        QVERIFY(doubtsOf(restarted).contains("TimeBackwards 8000000000..8000000005"));
    }

    void aSilenceMayHideAWrapUnlessSomethingWouldBreakIt()
    {
        const auto doubts = [](bool isWide, const std::function<void(Z &)> &fill) {
            Z trace(isWide);
            fill(trace.add(0, Z::In, kIdle, "idle"));
            auto capture = imported(trace);
            return doubtsOf(capture, kMs);
        };
        const auto alone = [](Z &trace) {
            for (std::uint64_t ms = 1; ms <= 4; ++ms)
                addJob(trace, ms, kWork, "work");
        };
        QCOMPARE(doubts(false, alone), "ClockMayWrap 0..4");
        QCOMPARE(doubts(true, alone), "");
        QCOMPARE(
            doubts(false,
                   [&](Z &trace) { alone(trace.add(1, Z::TimerStart).put(8).put(10).put(10)); }),
            "");
        QCOMPARE(
            doubts(false,
                   [&](Z &trace) { alone(trace.add(1, Z::TimerStart).put(8).put(10).put(0)); }),
            "ClockMayWrap 0..4");
        QCOMPARE(
            doubts(false, [&](Z &trace) { alone(trace.add(1, Z::IsrEnter).add(2, Z::IsrExit)); }),
            "");
        QCOMPARE(doubts(false, [](Z &trace) { addTurns(trace, 1, 4); }), "");
        QCOMPARE(doubts(false,
                        [](Z &trace) {
                            addTurns(trace, 1, 4);
                            addTurns(trace, 3001, 3004);
                        }),
                 "ClockMayWrap 4..3001");
    }

    void aCounterThatWrapsAddsNoGap()
    {
        Z trace;
        addTurns(trace.add(0, Z::In, kIdle, "idle"), 1, 20);
        addTurns(trace, 1, 4);
        auto capture = imported(trace);
        QCOMPARE(doubtsOf(capture, kMs), "TimeBackwards 20..21");
        QCOMPARE(capture.answer("SELECT end_ns / 1000000 FROM capture"), "24");
    }

    void aResetStartsANewRun()
    {
        for (const bool isWide : {false, true}) {
            Z trace(isWide);
            for (int run = 0; run < 2; ++run)
                addTurns(trace.add(10, Z::Create, kWork, "work").add(20, Z::In, kIdle, "idle"), 1,
                         20);
            QCOMPARE(decoded(trace, EventKind::Restart), "- 20000110");
            auto capture = imported(trace);
            QCOMPARE(doubtsOf(capture), "");
            QCOMPARE(namesOf(capture), "work; main");
        }
    }

    void aThreadThatAnotherSuspendsWaits()
    {
        Z trace = sleepingWorker(true);
        trace.add(1, Z::In, kIdle, "idle");
        trace.add(10, Z::Ready, kWork, "work").add(11, Z::Out, kIdle, "idle");
        trace.add(11, Z::In, kWork, "work").add(15, Z::Out, kWork, "work");
        trace.add(15, Z::In, kMain, "main").add(20, Z::Suspend, kWork, "work");
        trace.add(50, Z::Resume, kWork, "work").add(52, Z::Out, kMain, "main");
        trace.add(52, Z::In, kWork, "work").add(60, Z::Pend, kWork, "work");
        trace.add(60, Z::Out, kWork, "work").add(60, Z::In, kMain, "main");
        // The thread still pends afterwards, so this is not an activation.
        trace.add(70, Z::Suspend, kWork, "work").add(80, Z::Resume, kWork, "work");
        QCOMPARE(decoded(trace, EventKind::Dormant), "work 20; work 70");
        QCOMPARE(decoded(trace, EventKind::Wake), "work 10; work 50");
        QCOMPARE(imported(trace).answer(kJobs), "work 10 11 60 30");
    }

    void keepsEarlierNames()
    {
        Z trace;
        trace.add(1, Z::In, kWork, "unknown").add(2, Z::NameSet, kWork, "first");
        auto capture = imported(trace.add(3, Z::NameSet, kWork, "second"));
        QCOMPARE(namesOf(capture), "first > second");
    }

    void threadsAtOneAddressKeepTheirOwnNames()
    {
        Z trace;
        for (const QByteArray name : {"1", "2", "3"}) {
            const std::uint64_t at = 10 * name.toULongLong();
            trace.add(at, Z::Create, kWork, "unknown").add(at, Z::NameSet, kWork, "life" + name);
            trace.add(at + 1, Z::In, kWork, "life" + name);
            if (name == "1") // Not every version logs this.
                trace.add(at + 2, Z::Abort, kWork, "life" + name);
            trace.add(at + 3, Z::Out, kWork, "life" + name);
        }
        QCOMPARE(imported(trace).answer(kSlices), "life1 11 13; life2 21 23; life3 31 33");
    }

    void eventsBeyondDamageLeaveADoubt()
    {
        Z before;
        addTurns(before.add(0, Z::In, kIdle, "idle"), 1, 4);
        Z after;
        addTurns(after, 5, 6);
        auto capture = imported(before, QByteArray(7, '\xFF') + after.bytes());
        QCOMPARE(doubtsOf(capture, kMs), "BadTail 4..end");
    }

    void everyEventBeforeTheTailIsKept_data()
    {
        QTest::addColumn<QByteArray>("tail");
        QTest::addColumn<QString>("problems");
        for (const int count : {0, 1, 4, 5, 100'000})
            QTest::addRow("%d zeros", count) << QByteArray(count, '\0') << "";
        QTest::newRow("zeros, then memory") << QByteArray(40, '\0') + noise(1, 99) << "StrayTail";
        QTest::newRow("a fill that parses") << QByteArray(90'000, '\xAA') << "StrayTail";
        QTest::newRow("a fill that parses to the end") << QByteArray(900, '\xAA') << "StrayTail";
        QTest::newRow("a cut event")
            << Z().add(kSecond + 60, Z::In, kMain, "main").bytes().left(20) << "EndsInRecord";
        QTest::newRow("noise that parses")
            << Z().add(3 * kSecond, Z::IsrEnter).add(77, Z::In, 0x1234'5678, "\x01\xFF").bytes()
                + noise(2, 99)
            << "StrayTail";
        for (unsigned seed = 0; seed < 10; ++seed)
            QTest::addRow("noise %u", seed) << noise(seed, 999) << "StrayTail";
    }

    void everyEventBeforeTheTailIsKept()
    {
        QFETCH(QByteArray, tail);
        auto capture = imported(sleeper(), tail);
        QCOMPARE(capture.answer(kSlices), kSleeperSlices);
        QTEST(problemKindsOf(capture), "problems");
    }

    void noEventIsLostWithItsBatch()
    {
        Z trace;
        for (std::uint64_t count = 1; count <= 32; ++count) {
            trace.add(count, Z::BusyWait).put(1);
            QCOMPARE(imported(trace, QByteArray(9, '\xFF')).answer("SELECT count(*) FROM point"),
                     QString::number(count));
        }
    }

    void otherFilesDoNotMatter()
    {
        const Scratch scratch;
        const Path metadata = scratch.write("metadata", sleeper().metadata());
        const Path stream = scratch.write("dump.bin", sleeper().bytes() + QByteArray(99, '\0'));
        scratch.write("README", "A capture.\n");
        scratch.write("zephyr.elf", "\177ELF\x1A" + noise(3, 999));
        scratch.write("app.bin", QByteArray(999, '\xAA') + '\0');
        for (const Path &input : {metadata.parent_path(), metadata, stream}) {
            Imported capture(ImportRequest{{input}});
            QCOMPARE(capture.answer(kSlices), kSleeperSlices);
            QCOMPARE(problemKindsOf(capture), "");
        }
        QCOMPARE(errorOf([&] { Imported(ImportRequest{{scratch.path("README")}}); }),
                 ErrorCode::UnknownFormat);
    }

    void functionsAreRunnables()
    {
        const QByteArray fields =
            "u32 callee; u64 timestamp; u8 cpu; u32 thread_id; letter thread_name[32];";
        const QByteArray metadata = Z::preamble("u8 id;")
            + Z::declare(0, "func_entry_with_context", fields)
            + Z::declare(1, "func_exit_with_context", fields);
        Z trace;
        const auto add = [&](std::uint64_t exits, std::uint64_t callee, std::uint64_t ns) {
            trace.put(exits, 1).put(callee).put(ns, 8).put(0, 1).put(kMain).text("main", 32);
        };
        add(0, 0x101, 10);
        add(0, 0x901, 20);
        add(1, 0x901, 30);
        add(1, 0x101, 45);
        const Scratch scratch;
        const Path symbols = scratch.write("map", "00000100 T outer\n00000200 D data\n");
        auto capture =
            imported(metadata, trace.bytes() + QByteArray(999, '\0'), {.symbolFiles = {symbols}});
        QCOMPARE(capture.answer(kJobs), "outer - 10 45 0; 0x901 - 20 30 0");
        QCOMPARE(capture.problems(), "NoIdle; NoWakeups");
    }

    void anotherDialectGivesMarks()
    {
        const QByteArray events = Z::declare(1, "tick", "u8 vtid; u8 perf_thread_cycles;");
        auto capture = imported(Z::preamble("u32 timestamp; u8 id;") + events,
                                Z().put(9).put(1, 1).put(3, 1).put(70, 1).bytes());
        QCOMPARE(capture.answer(kPoints), "Thread 3 cycles 9 70; tick 9 -");
        QCOMPARE(capture.answer("SELECT count(*) FROM counter"), "0");
        QCOMPARE(errorOf([&] { imported(Z::preamble("u8 id;") + events, "\1\2\3"); }),
                 ErrorCode::BadHeader);
    }

    void realInstrumentation()
    {
        const Path folder = CPT_SOURCE_DIR "/../shared/corpus/ctf/zephelin_instrumentation";
        if (!std::filesystem::exists(folder))
            QSKIP("The public captures are absent.");
        // babeltrace2 prints 212 entries and 205 exits.
        Imported capture(ImportRequest{{folder}});
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM capture"), "6997446 27877547");
        QCOMPARE(capture.answer("SELECT count(*), sum(complete) FROM job"), "212 205");
    }
};

CPT_TEST(CtfZephyrTest)

} // namespace ctf_zephyr_test

#include "ctf_zephyr_test.moc"
