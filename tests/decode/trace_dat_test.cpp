#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"
#include "tests/support/trace_dat_writer.h"

#include <QProcess>
#include <QStandardPaths>

#include <random>

namespace trace_dat_test {

using namespace cpt;
using namespace cpt::test;

namespace {

using Writer = TraceDatWriter;
constexpr Writer::Task kIdle;
constexpr Writer::Task kControl{10, "control", 19};
constexpr Writer::Task kLogger{11, "logger"};
constexpr qsizetype kPage = Writer::kPageBytes;

constexpr const char *kSlices = "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = "
                                "entity_id WHERE kind != 'idle' ORDER BY 2, 1";
constexpr const char *kJobs = "SELECT name, activate_ns, end_ns FROM job JOIN entity ON id = "
                              "entity_id WHERE kind = 'task' AND complete ORDER BY 2";
constexpr const char *kControlTime =
    "SELECT count(*), sum(end_ns - start_ns) FROM slice JOIN entity ON id = entity_id WHERE name = "
    "'control'";

QByteArray contentOf(const Path &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray written(const TraceDatTarget &target, const std::function<void(Writer &)> &write)
{
    const Scratch scratch;
    Writer writer(scratch.path("trace.dat"), target);
    write(writer);
    writer.finish();
    return contentOf(scratch.path("trace.dat"));
}

QByteArray preemption(const TraceDatTarget &target)
{
    return written(target, [&](Writer &trace) {
        trace.switchTasks(100, 0, kControl, Writer::kSleeping, kLogger);
        trace.switchTasks(110, 0, kLogger, Writer::kSleeping, kIdle);
        trace.wake(150, 0, kLogger, false);
        trace.wake(200, 0, kLogger);
        trace.switchTasks(210, 0, kIdle, Writer::kRunnable, kLogger);
        trace.enterIrq(300, 0, 7, "uart");
        trace.wake(305, 0, kControl);
        trace.exitIrq(310, 0, 7);
        trace.switchTasks(320, 0, kLogger, target.preemptedBit, kControl);
        trace.marker(330, 0, "B|10|filter");
        trace.marker(340, 0, "E|10");
        trace.switchTasks(400, 0, kControl, Writer::kSleeping, kLogger);
        trace.switchTasks(5'000'000'000, 0, kLogger, Writer::kSleeping, kIdle);
    });
}

/// On each CPU a thread called "control" runs `count` times for 30 ns.
QByteArray periodic(unsigned cpus, std::uint64_t count)
{
    return written({.cpus = cpus}, [&](Writer &trace) {
        for (std::uint64_t time = 100; time <= 100 * count; time += 100) {
            for (unsigned cpu = 0; cpu < cpus; ++cpu) {
                const Writer::Task task{static_cast<std::int32_t>(10 + cpu), "control"};
                trace.switchTasks(time, cpu, kIdle, Writer::kRunnable, task);
                trace.switchTasks(time + 30, cpu, task, Writer::kSleeping, kIdle);
            }
        }
    });
}

bool hasTraceCmd()
{
    return !QStandardPaths::findExecutable("trace-cmd").isEmpty();
}

QByteArray traceCmd(const QStringList &arguments)
{
    QProcess process;
    process.start("trace-cmd", arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

} // namespace

class TraceDatTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (errorOf([] { Imported{preemption({})}; }) == ErrorCode::LibraryMissing)
            QSKIP("Built without libtracecmd");
    }

    void keepsTheFieldsOfOtherEvents()
    {
        for (const bool bigEndian : {false, true}) {
            Imported capture(written({.bigEndian = bigEndian}, [](Writer &trace) {
                trace.switchTasks(100, 0, kIdle, Writer::kRunnable, kLogger);
                trace.sample(110, 0, -300, "low");
            }));
            QCOMPARE(capture.answer(kEventsWithFields),
                     "sample logger CPU 0 level=-300 pair[0]=1 pair[1]=2 label='low'");
        }
    }

    void readsAnyTarget_data()
    {
        QTest::addColumn<TraceDatTarget>("target");
        QTest::newRow("64-bit") << TraceDatTarget{};
        QTest::newRow("32-bit") << TraceDatTarget{.longBytes = 4};
        QTest::newRow("big-endian") << TraceDatTarget{.bigEndian = true, .preemptedBit = 4096};
        QTest::newRow("32-bit big-endian")
            << TraceDatTarget{.longBytes = 4, .bigEndian = true, .preemptedBit = 1024};
        QTest::newRow("boot clock") << TraceDatTarget{.clock = "boot"};
    }

    void readsAnyTarget()
    {
        QFETCH(TraceDatTarget, target);
        Imported trace(preemption(target));
        QCOMPARE(trace.answer(kSlices),
                 "logger 100 110; logger 210 300; irq 7 uart 300 310; logger 310 320; "
                 "control 320 400; filter 330 340; logger 400 5000000000");
        QCOMPARE(trace.answer(kJobs), "logger 200 5000000000; control 305 400");
        QCOMPARE(trace.answer("SELECT priority FROM entity WHERE os_id = 10"), "80");
        QCOMPARE(trace.problems(), "");
    }

    void agreesWithTraceCmd_data() { readsAnyTarget_data(); }

    void agreesWithTraceCmd()
    {
        if (!hasTraceCmd())
            QSKIP("No trace-cmd");
        QFETCH(TraceDatTarget, target);
        const Scratch scratch;
        const QString file = scratch.write("trace.dat", preemption(target)).c_str();
        const QByteArray text = traceCmd({"report", "-t", "-N", file});
        QVERIFY2(text.contains("prev_comm=logger prev_pid=11 prev_prio=120 prev_state=R+ ==> "
                               "next_comm=control next_pid=10 next_prio=19"),
                 text.constData());
        QCOMPARE(Imported(text).answer(kSlices), Imported(preemption(target)).answer(kSlices));
    }

    void takesThePreemptedBitFromThePrintFormat()
    {
        const auto jobsWith = [](unsigned preemptedBit) {
            const QByteArray file = written({.preemptedBit = preemptedBit}, [](Writer &trace) {
                trace.switchTasks(10, 0, kControl, Writer::kSleeping, kIdle);
                trace.wake(20, 0, kControl);
                trace.switchTasks(30, 0, kIdle, Writer::kRunnable, kControl);
                trace.switchTasks(40, 0, kControl, 256, kLogger);
                trace.wake(50, 0, kControl);
                trace.switchTasks(60, 0, kLogger, Writer::kRunnable, kControl);
                trace.switchTasks(70, 0, kControl, Writer::kSleeping, kLogger);
            });
            return Imported(file).answer(kJobs);
        };
        QCOMPARE(jobsWith(256), "control 20 70");
        QCOMPARE(jobsWith(4096), "control 20 40; control 50 70");
    }

    void correctsShiftedStatesBeforeTheCpuFirstIdles()
    {
        constexpr unsigned runnable = 1;
        constexpr unsigned sleeping = 2;
        Imported trace(written({}, [&](Writer &out) {
            out.switchTasks(10, 0, kControl, sleeping, kLogger);
            out.wake(20, 0, kControl);
            out.switchTasks(30, 0, kLogger, runnable, kControl);
            out.switchTasks(32, 0, kControl, runnable, kLogger);
            out.switchTasks(34, 0, kLogger, sleeping, kControl);
            out.switchTasks(40, 0, kControl, sleeping, kIdle);
            out.switchTasks(50, 0, kIdle, runnable, kLogger);
        }));
        QCOMPARE(trace.answer(kJobs), "control 20 40");
    }

    void mergesInstancesWithoutRepeats()
    {
        Imported trace(written({.hasInstance = true}, [](Writer &out) {
            const auto switchInBoth = [&](std::uint64_t time, auto previous, auto next) {
                for (const bool instance : {false, true}) {
                    out.useInstance(instance);
                    out.switchTasks(time, 0, previous, Writer::kRunnable, next);
                }
            };
            switchInBoth(10, kIdle, kControl);
            out.enterIrq(20, 0, 7, "uart");
            out.exitIrq(30, 0, 7);
            switchInBoth(40, kControl, kIdle);
        }));
        QCOMPARE(trace.answer(kSlices), "control 10 20; irq 7 uart 20 30; control 30 40");
        QCOMPARE(trace.problems(), "NoWakeups");
    }

    void showsMissedEventsAsALoss()
    {
        Imported trace(written({}, [](Writer &out) {
            out.dropEvents(0);
            out.switchTasks(10, 0, kIdle, Writer::kRunnable, kControl);
            out.wake(20, 0, kLogger);
            out.dropEvents(0);
            out.switchTasks(90, 0, kControl, Writer::kSleeping, kLogger);
            out.switchTasks(95, 0, kLogger, Writer::kSleeping, kIdle);
        }));
        QCOMPARE(trace.answer(kSlices), "control 10 20; logger 90 95");
        QCOMPARE(trace.problems(), "KernelDropped; RingWrapped");
    }

    void needsTheRateOfACounter()
    {
        const QByteArray file = preemption({.clock = "x86-tsc"});
        QCOMPARE(Imported(file).problems(), "ClockRateUnknown");
        Imported scaled(file, {.tick = TickScale::ofRate(500'000'000)});
        QCOMPARE(scaled.answer(kControlTime), "1 160");
        QCOMPARE(scaled.problems(), "");
    }

    void keepsItsPlaceInALargeFile()
    {
        const QByteArray file = periodic(3, 90'000);
        QVERIFY(file.size() > 34 << 20); // This makes the reader release pages on the way.
        QCOMPARE(Imported(file).answer(kControlTime), "270000 8100000");
        if (!hasTraceCmd())
            return;
        const Scratch scratch;
        traceCmd({"convert", "--file-version", "7", "--compression", "any", "-i",
                  scratch.write("6.dat", file).c_str(), "-o", scratch.path("7.dat").c_str()});
        QCOMPARE(Imported(contentOf(scratch.path("7.dat"))).answer(kControlTime), "270000 8100000");
    }

    // A page holds 59 switches of 68 bytes, so 118 runs fill four.
    void keepsWhatPrecedesACut()
    {
        Imported trace(periodic(1, 118).chopped(kPage + 100));
        QCOMPARE(trace.answer(kControlTime), "59 1770");
        QCOMPARE(trace.problems(), "CutShort");
    }

    void skipsABadPage()
    {
        QByteArray file = periodic(1, 118);
        file.replace(file.size() - 2 * kPage + 8, 3, "\xff\xff\xff"); // The third page's length.
        Imported trace(file);
        QCOMPARE(trace.answer(kControlTime), "88 2640");
        QCOMPARE(doubtsOf(trace),
                 "BadRecords " + trace.answer("SELECT start_ns || '..' || end_ns FROM loss"));
    }

    void refusesWithTheReason()
    {
        QByteArray file = periodic(1, 1);
        QCOMPARE(errorOf([&] { Imported{file.first(12)}; }), ErrorCode::BadHeader);
        QCOMPARE(errorOf([&] { Imported{file.first(500)}; }), ErrorCode::BadHeader);
        file[10] = '8';
        QCOMPARE(errorOf([&] { Imported{file}; }), ErrorCode::UnknownVersion);
    }

    void survivesDamage()
    {
        const QByteArray whole = periodic(2, 100);
        std::mt19937 random(1);
        int opened = 0;
        for (int round = 0; round < 60; ++round) {
            QByteArray file = whole;
            const auto reach = static_cast<unsigned>(round % 2 == 0 ? kPage : file.size());
            for (int flip = 0; flip < 8; ++flip)
                file[static_cast<qsizetype>(random() % reach)] = static_cast<char>(random());
            opened += errorOf([&] { Imported{file}; }) ? 0 : 1;
        }
        QVERIFY(opened >= 20);
    }

    void readsPublicFilesAsTraceCmdPrintsThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("lisa_sched_load.dat") << "lisa_sched_load.report-t.txt";
        QTest::newRow("lisa_sched_load.v7-zstd.dat") << "lisa_sched_load.report-t.txt";
        QTest::newRow("trappy_raw_trace.dat") << "trappy_raw_trace.report-t.txt";
    }

    void readsPublicFilesAsTraceCmdPrintsThem()
    {
        QFETCH(QString, text);
        const Path corpus = CPT_SOURCE_DIR "/../shared/corpus";
        if (!exists(corpus))
            QSKIP("No public captures");
        Imported binary(contentOf(corpus / "tracedat" / QTest::currentDataTag()));
        Imported printed(contentOf(corpus / "ftrace" / text.toStdString()));
        QVERIFY(binary.rows(kSlices).size() > 100);
        QCOMPARE(binary.rows(kSlices), printed.rows(kSlices));
        QCOMPARE(binary.problems(), printed.problems());
    }
};

CPT_TEST(TraceDatTest)

} // namespace trace_dat_test

#include "trace_dat_test.moc"
