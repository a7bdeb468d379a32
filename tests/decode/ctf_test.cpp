#include "decode/ctf/layout.h"
#include "model/core/error_codes.h"
#include "tests/decode/findings.h"
#include "tests/support/ctf_writer.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QStandardPaths>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ctf_test {

using namespace cpt;
using namespace cpt::test;
namespace fs = std::filesystem;

namespace {

constexpr CtfWriter::Thread kIdle{0, "swapper"};
constexpr CtfWriter::Thread kWork{7, "work", -51};
constexpr CtfWriter::Thread kOther{8, "other"};
constexpr std::size_t kPacketBytes = 512;

constexpr const char *kSlices = "SELECT name, start_ns, end_ns FROM slice JOIN entity ON id = "
                                "entity_id WHERE kind != 'idle' ORDER BY 2";
constexpr const char *kIsrJobs =
    "SELECT core.name, count(*) FROM job JOIN core ON core.id = core_id WHERE complete GROUP BY 1";

/// Writes a trace in which each CPU has 100 interrupts.
void writeInterrupts(const Path &folder, const std::string &host = "bench", std::uint64_t start = 0)
{
    CtfWriter writer(folder, {.cpus = 2, .packetBytes = kPacketBytes, .host = host});
    for (std::uint64_t at = 0; at < 200; ++at) {
        writer.enterIrq({start + 10 * at, at % 2}, 5, "timer");
        writer.exitIrq({start + 10 * at + 3, at % 2}, 5);
    }
    writer.finish();
}

void overwrite(const Path &path, std::streamoff offset, const std::string &bytes)
{
    std::fstream(path, std::ios::in | std::ios::out | std::ios::binary).seekp(offset) << bytes;
}

Imported imported(const Path &input)
{
    return Imported(ImportRequest{{input}});
}

} // namespace

class CtfTest : public QObject {
    Q_OBJECT

private slots:
    void init() { fs::remove_all(m_folder); }

    void keepsTheFieldsOfUserSpace()
    {
        const Scratch scratch;
        scratch.write("metadata", R"(/* CTF 1.8 */
typealias integer { size = 8; align = 8; signed = false; } := u8;
typealias integer { size = 8; align = 8; signed = true; } := i8;
typealias integer { size = 32; align = 8; signed = false; } := u32;
trace { major = 1; minor = 8; byte_order = le; packet.header := struct { u32 magic; }; };
env { domain = "ust"; };
clock { name = c; freq = 1000000000; };
typealias integer { size = 8; align = 8; signed = false; map = clock.c.value; } := t8;
stream { packet.context := struct { u8 cpu_id; }; event.header := struct { t8 timestamp; };
         event.context := struct { u8 vtid; string procname; }; };
event { name = "app:step"; fields := struct { i8 error;
        floating_point { exp_dig = 8; mant_dig = 24; align = 8; } gain; string mode;
        struct { u8 x; i8 list[2]; } nested; }; };
)");
        scratch.write(
            "chan_3",
            QByteArray::fromHex("c11ffcc1 03  09 2a 61707000  ff 0000c03f 6f6e00 07 01fe"));
        Imported capture(ImportRequest{{scratch.path("metadata")}});
        QCOMPARE(capture.answer(kEventsWithFields),
                 "app:step app CPU 3 error=-1 gain=1.5 mode='on' nested='{x=7 list={1 -2}}' "
                 "vtid=42 procname='app'");
    }

    void aLossInUserSpaceIsOnItsChannels()
    {
        const Scratch scratch;
        scratch.write("metadata", R"(/* CTF 1.8 */
typealias integer { size = 8; align = 8; signed = false; } := u8;
typealias integer { size = 32; align = 8; signed = false; } := u32;
trace { major = 1; minor = 8; byte_order = le; packet.header := struct { u32 magic; }; };
env { domain = "ust"; };
clock { name = c; freq = 1000000000; };
typealias integer { size = 8; align = 8; signed = false; map = clock.c.value; } := t8;
stream { packet.context := struct { t8 timestamp_begin; t8 timestamp_end; u8 content_size;
                                    u8 packet_size; u8 events_discarded; u8 cpu_id; };
         event.header := struct { t8 timestamp; }; };
event { name = "app:step"; fields := struct { u8 n; }; };
)");
        // Each packet has one event, at 10, 30 and 90 ns. The second ends at 80, and lacks five.
        scratch.write("chan_0",
                      QByteArray::fromHex("c11ffcc1 0a 14 60 60 00 00  0a 01"
                                          "c11ffcc1 14 50 60 60 05 00  1e 02"
                                          "c11ffcc1 50 5a 60 60 05 00  5a 03"));
        Imported capture(ImportRequest{{scratch.path("metadata")}});
        QCOMPARE(capture.answer("SELECT name, min(start_ns) <= 30, max(end_ns) FROM channel_loss "
                                "JOIN channel ON id = channel_id GROUP BY 1"),
                 "app:step 1 80");
    }

    void babeltraceReadsTheWriter()
    {
        if (QStandardPaths::findExecutable("babeltrace2").isEmpty())
            QSKIP("babeltrace2 is not installed.");
        CtfWriter writer(m_folder, {.cpus = 2, .counters = {"perf_cpu_cycles"}});
        const std::array<std::uint64_t, 1> totals{99};
        writer.wake({5, 1}, kWork);
        writer.switchThreads({9'000'000'000, 1, totals}, kIdle, 0, kWork);
        writer.finish();
        QProcess tool;
        tool.start("babeltrace2", {"--clock-cycles", "--no-delta", m_folder.c_str()});
        QVERIFY(tool.waitForFinished());
        QCOMPARE(
            tool.readAllStandardOutput().split('\n').value(1),
            "[00000000009000000000] bench sched_switch: { cpu_id = 1 }, { perf_cpu_cycles = 99 }, "
            R"({ prev_comm = "swapper", prev_tid = 0, prev_prio = 20, prev_state = 0, )"
            R"(next_comm = "work", next_tid = 7, next_prio = -51 })");
    }

    void statesShapeJobs_data()
    {
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<int>("state");
        QTest::addColumn<QString>("firstJob"); // Its end, and the time that it waited.
        QTest::newRow("preempted") << "6.1.0" << 256 << "50 0";
        QTest::newRow("preempted, 3.10") << "3.10.31-ltsi" << 1024 << "50 0";
        QTest::newRow("preempted, 3.2") << "3.2.0" << 512 << "50 0";
        QTest::newRow("parked, 3.10") << "3.10.0" << 512 << "30 0";
        QTest::newRow("sleeping") << "6.1.0" << 1 << "30 0";
        QTest::newRow("idle worker") << "6.1.0" << 128 << "30 0";
        QTest::newRow("idle worker, 4.4") << "4.4.0" << 1026 << "30 0";
        QTest::newRow("disk") << "6.1.0" << 2 << "50 5";
    }

    void statesShapeJobs()
    {
        QFETCH(QString, kernel);
        QFETCH(int, state);
        CtfWriter writer(m_folder, {.kernelRelease = kernel.toStdString()});
        writer.fork({5}, kWork);
        writer.switchThreads({6}, kIdle, 0, kWork); // Its start-up is no job.
        writer.switchThreads({7}, kWork, CtfWriter::kSleeping, kIdle);
        writer.wake({10}, kWork);
        writer.switchThreads({20}, kIdle, 0, kWork);
        writer.switchThreads({30}, kWork, state, kOther);
        writer.wake({35}, kWork);
        writer.switchThreads({40}, kOther, CtfWriter::kSleeping, kWork);
        writer.switchThreads({50}, kWork, CtfWriter::kSleeping, kIdle);
        writer.finish();
        auto capture = imported(m_folder);
        QCOMPARE(capture.answer(kSlices), "work 6 7; work 20 30; other 30 40; work 40 50");
        QTEST(capture.answer("SELECT end_ns, waiting_ns FROM job WHERE activate_ns = 10"),
              "firstJob");
        QCOMPARE(capture.answer("SELECT priority FROM entity WHERE os_id = 7"), "50");
        QCOMPARE(capture.problems(), "");
    }

    void interruptsAndDumpedNames()
    {
        for (const char *prefix : {"", "irq_"}) {
            CtfWriter writer(m_folder, {.softirqPrefix = prefix});
            writer.dumpState({1}, kWork);
            writer.dumpState({2}, kOther);
            writer.switchThreads({10}, kIdle, 0, {kWork.id, ""});
            writer.enterSoftirq({20}, 1);
            writer.enterIrq({22}, 9, "eth0");
            writer.exitIrq({25}, 9);
            writer.exitSoftirq({30}, 1);
            writer.finish();
            auto capture = imported(m_folder);
            QCOMPARE(capture.answer(kSlices),
                     "work 10 20; softirq TIMER 20 22; irq 9 eth0 22 25; softirq TIMER 25 30");
            QCOMPARE(capture.answer("SELECT count(*) FROM entity WHERE kind = 'task'"), "1");
        }
    }

    void perfContextsAreCounters()
    {
        CtfWriter writer(
            m_folder,
            {.cpus = 2,
             .counters = {"perf_cpu_cpu_cycles", "perf_instructions", "perf_thread_faults"}});
        using Totals = std::array<std::uint64_t, 3>;
        writer.switchThreads({10, 0, Totals{100, 50, 1}}, kIdle, 0, kWork);
        writer.switchThreads({15, 1, Totals{9000, 7000, 1}}, kIdle, 0, kOther);
        writer.switchThreads({20, 0, Totals{130, 70, 2}}, kWork, 1, kIdle);
        writer.switchThreads({25, 1, Totals{9004, 0, 2}}, kOther, 1, kIdle); // A counter is off.
        writer.finish();
        QCOMPARE(
            imported(m_folder).answer("SELECT name, counter, delta FROM slice_counter JOIN entity "
                                      "ON id = entity_id WHERE kind = 'task' ORDER BY 1, 2"),
            "other cycles 4; work cycles 30; work instructions 20");
    }

    void discardsAreLosses()
    {
        CtfWriter writer(m_folder, {});
        writer.switchThreads({10}, kIdle, 0, kWork);
        writer.wake({20}, kOther);
        writer.discardEvents({50});
        writer.switchThreads({60}, kOther, 1, kWork);
        writer.wake({70}, kOther);
        writer.discardPacket({90});
        writer.switchThreads({95}, kOther, 1, kIdle);
        writer.finish();
        auto capture = imported(m_folder);
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM loss"), "20 50; 70 90");
        QCOMPARE(capture.answer(kSlices), "work 10 20; work 60 70");
        QCOMPARE(capture.problems(), "KernelDropped");
    }

    void aSessionOpensByAnyOfItsParts()
    {
        const Path kernel = m_folder / "session/kernel";
        writeInterrupts(kernel);
        std::ofstream(kernel / "notes.bin") << "\1\2\3";
        for (const Path &input : {m_folder, kernel, kernel / "metadata", kernel / "channel0_1"}) {
            QCOMPARE(imported(input).answer(kIsrJobs), "CPU 0 100; CPU 1 100");
            QCOMPARE(
                ctf::filesOf(input),
                (std::vector{kernel / "metadata", kernel / "channel0_0", kernel / "channel0_1"}));
        }
        writeInterrupts(m_folder / "session/later", "bench", 5000);
        QCOMPARE(imported(m_folder).answer(kIsrJobs), "CPU 0 200; CPU 1 200");
        writeInterrupts(m_folder / "session/remote", "remote");
        auto capture = imported(m_folder);
        QCOMPARE(capture.answer("SELECT count(*) FROM core"), "4");
        QVERIFY(capture.problems().contains("InputKeptApart"));
    }

    void damageCostsOnlyTheRestOfItsStream_data()
    {
        QTest::addColumn<int>("offset"); // Within the third packet.
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problem");
        QTest::newRow("cut") << 100 << QByteArray() << "BadRecords";
        QTest::newRow("magic") << 0 << QByteArray("junk") << "BadRecords";
        QTest::newRow("a packet of no size") << 32 << QByteArray(16, '\0') << "BadRecords";
        QTest::newRow("event id") << 68 << QByteArray("\x77") << "BadTail";
    }

    void damageCostsOnlyTheRestOfItsStream()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, problem);
        writeInterrupts(m_folder);
        const Path stream = m_folder / "channel0_0";
        const std::size_t at = 2 * kPacketBytes + static_cast<std::size_t>(offset);
        if (bytes.isEmpty())
            fs::resize_file(stream, at);
        else
            overwrite(stream, static_cast<std::streamoff>(at), bytes.toStdString());
        const auto size = fs::file_size(stream);

        // An interrupt takes 30 bytes, and the writer puts 12 in a packet.
        auto capture = imported(m_folder);
        QCOMPARE(capture.answer(kIsrJobs), "CPU 0 24; CPU 1 100");
        QCOMPARE(doubtsOf(capture), problem + " 463..end");
        QCOMPARE(fs::file_size(stream), size);
    }

    void runningOutOfDescriptorsLeavesNoStore()
    {
        constexpr std::uint64_t cpus = 100;
        CtfWriter writer(m_folder, {.cpus = cpus});
        for (std::uint64_t cpu = 0; cpu < cpus; ++cpu)
            writer.switchThreads({10 + cpu, cpu}, kIdle, 0, kWork);
        writer.finish();

        // This needs a child: the reader would raise a soft limit, and a hard one cannot be undone.
        const pid_t child = fork();
        if (child == 0) {
            const rlimit limit{cpus / 2, cpus / 2};
            setrlimit(RLIMIT_NOFILE, &limit);
            _exit(errorOf([&] { imported(m_folder); }) == ErrorCode::ReaderStopped ? 0 : 1);
        }
        int status = 1;
        waitpid(child, &status, 0);
        QCOMPARE(status, 0);
    }

    void whatCannotBeReadIsRefused()
    {
        writeInterrupts(m_folder);
        const auto code = [](const Path &input) { return errorOf([&] { imported(input); }); };
        overwrite(m_folder / "metadata", 30, "}}}");
        QCOMPARE(code(m_folder), ErrorCode::BadHeader);
        fs::remove(m_folder / "metadata");
        QCOMPARE(code(m_folder / "channel0_0"), ErrorCode::BadHeader);
        QCOMPARE(code(m_folder), ErrorCode::UnknownFolder);

        CtfWriter(m_folder, {}).finish();
        fs::remove(m_folder / "channel0_0");
        fs::remove(m_folder / "channel0_1");
        QCOMPARE(code(m_folder), ErrorCode::NoEvents);
    }

    void canBeCancelled()
    {
        writeInterrupts(m_folder);
        Progress progress;
        progress.listener = [&](double) { progress.cancellation.cancel(); };
        QCOMPARE(
            errorOf([&] { importCapture({{m_folder}}, m_scratch.path("store"), progress, {}); }),
            ErrorCode::Cancelled);
    }

    void realKernelTrace()
    {
        const Path folder = CPT_SOURCE_DIR "/../shared/corpus/ctf/lttng_kernel_bug446190";
        if (!fs::exists(folder))
            QSKIP("The public captures are absent.");
        // babeltrace2 prints 1,357 IRQs and 893 softirqs.
        auto capture = imported(folder);
        QCOMPARE(capture.answer("SELECT start_ns, end_ns FROM capture"),
                 "7633688544089 7639695034389");
        QCOMPARE(capture.answer(
                     "SELECT count(*) FROM job JOIN entity ON id = entity_id WHERE kind = 'isr'"),
                 "2250");
        QCOMPARE(capture.problems(), "");
    }

private:
    Scratch m_scratch;
    Path m_folder = m_scratch.path("trace");
};

CPT_TEST(CtfTest)

} // namespace ctf_test

#include "ctf_test.moc"
