// However a capture is damaged, whatever the viewer shows of it must really have happened.
#include "tests/agent/audit.h"
#include "tests/agent/target.h"

#include <QProcess>

#include "tests/support/runner.h"

namespace properties_test {

using namespace cpt::test;
using cpt::sim::Random;

namespace {

constexpr const char *kOtherProblems = "SELECT kind FROM problem WHERE code != 'data-lost'";

// Runs workloads on a target's first cores, and interleaves their events in order of time.
struct Run : Target {
    Run(cpt_mode mode, std::size_t blocks, unsigned coreCount, std::uint64_t seed)
        : Target(mode, blocks)
    {
        cores.reserve(coreCount);
        for (unsigned core = 0; core < coreCount; ++core)
            cores.emplace_back(core, seed).start();
    }

    void step(std::uint64_t count = 1)
    {
        while (count-- > 0)
            std::ranges::min_element(cores, {}, &Workload::nextEvent)->step();
    }

    // Takes a step, and returns every state that the memory goes through.
    QList<QByteArray> statesDuringStep()
    {
        QList<QByteArray> states{dump()};
        whenHalted([&] {
            if (memory != states.back())
                states << dump();
        });
        step();
        whenHalted({});
        return states;
    }

    // The reader averages `pace` bytes per event, and takes the rest once all cores have stopped.
    void streamEvents(int count, std::uint64_t pace, Random &random)
    {
        while (count-- > 0) {
            step();
            drain(random.between(0, 19) == 0 ? 20 * pace : 0);
        }
        for (unsigned core = 0; core < cores.size(); ++core) {
            onCore(core);
            cpt_stop();
        }
        drain();
    }

    std::vector<Workload> cores;
};

qsizetype between(Random &random, qsizetype low, qsizetype high)
{
    return static_cast<qsizetype>(
        random.between(static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(high)));
}

// Adds a row for each seed. CPT_MORE_SEEDS=9 tries ten times as many.
void addSeeds(std::uint64_t count)
{
    QTest::addColumn<std::uint64_t>("seed");
    for (std::uint64_t seed = 1;
         seed <= count * (1 + qEnvironmentVariable("CPT_MORE_SEEDS").toULongLong()); ++seed)
        QTest::addRow("seed %d", static_cast<int>(seed)) << seed;
}

} // namespace

#define VERIFY_TRUE_PART(audit)                                                                    \
    QVERIFY2((audit).falsehoods.isEmpty(), qPrintable((audit).falsehoods.join("; ")))

#define VERIFY_TRUE_AND_NAMED(audit)                                                               \
    VERIFY_TRUE_PART(audit);                                                                       \
    QCOMPARE((audit).unnamed, QStringList())

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void anUndisturbedRunIsAllThere()
    {
        Random random(1);
        Run run(CPT_STREAM, 4, 1, 1);
        run.streamEvents(2000, 1000, random);
        const Truth &truth = run.cores[0].truth();
        std::size_t jobs = 0;
        for (const auto &[entity, finished] : truth.jobs)
            jobs += finished.size();

        for (const QByteArray &bytes : {run.stream, run.link}) {
            Imported capture(bytes);
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QCOMPARE(capture.problems(), "");
            const bool lastIsEmpty = truth.slices.contains(run.cores[0].now());
            QCOMPARE(audit.slices, truth.slices.size() - lastIsEmpty);
            QCOMPARE(audit.deltas, 2 * audit.slices);
            QCOMPARE(audit.completeJobs, jobs);
        }
    }

    void theAuditSeesAnotherRunAsFalse()
    {
        Run other(CPT_OVERWRITE, 4, 1, 2);
        other.step(100);
        Run run(CPT_OVERWRITE, 4, 1, 1);
        run.step(100);
        Imported capture(run.dump());
        QVERIFY(!Audit(capture, other.cores).falsehoods.isEmpty());
    }

    void aRingDumpedBetweenHooks_data() { addSeeds(8); }
    void aRingDumpedBetweenHooks()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(seed % 4 == 0 ? CPT_STOP_WHEN_FULL : CPT_OVERWRITE, random.between(2, 5),
                static_cast<unsigned>(1 + seed % 3), seed);
        for (int dump = 0; dump < 4; ++dump) {
            run.step(random.between(40, 400));
            Imported capture(run.dump());
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 5 && audit.deltas > 5);
            QCOMPARE(capture.answer(kOtherProblems), "");
            if (run.setup.mode == CPT_OVERWRITE)
                QCOMPARE(capture.answer("SELECT end_ns FROM capture").toULongLong(),
                         std::ranges::max_element(run.cores, {}, &Workload::now)->now());
        }
    }

    void aRingDumpedInsideAHook_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<unsigned>("eventsBefore");
        QTest::newRow("filling") << int{CPT_OVERWRITE} << 100U;
        QTest::newRow("wrapped") << int{CPT_OVERWRITE} << 1000U;
        QTest::newRow("becoming full") << int{CPT_STOP_WHEN_FULL} << 200U;
        QTest::newRow("full") << int{CPT_STOP_WHEN_FULL} << 1000U;
    }
    void aRingDumpedInsideAHook()
    {
        QFETCH(int, mode);
        QFETCH(unsigned, eventsBefore);
        Run run(static_cast<cpt_mode>(mode), 3, 2, eventsBefore);
        run.step(eventsBefore);

        // The hook that goes through the most states is one that writes a block's header.
        QList<QByteArray> states;
        for (int hook = 0; hook < 150; ++hook) {
            if (QList<QByteArray> seen = run.statesDuringStep(); seen.size() > states.size())
                states = std::move(seen);
        }
        QVERIFY(states.size() > 3);
        for (const QByteArray &state : states) {
            Imported capture(state);
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 20);
            QVERIFY(mode != CPT_OVERWRITE || capture.answer(kOtherProblems).isEmpty());
        }
    }

    void recordingPausedAtAnyEvent_data() { addSeeds(4); }
    void recordingPausedAtAnyEvent()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(CPT_STREAM, 3, 2, seed);
        for (int round = 0; round < 30; ++round) {
            run.step(random.between(0, 200));
            run.drain(random.between(0, 2000));
            const auto core = static_cast<unsigned>(random.between(0, 1));
            onCore(core);
            cpt_stop();
            run.step(random.between(0, 1) * 100);
            onCore(core);
            cpt_start();
        }
        for (const QByteArray &bytes : {run.stream, run.link, run.dump()}) {
            Imported capture(bytes);
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 5);
        }
    }

    void aStreamJoinedAtAnyByte_data() { addSeeds(3); }
    void aStreamJoinedAtAnyByte()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(CPT_STREAM, 4, static_cast<unsigned>(1 + seed % 3), seed);
        run.streamEvents(1000 * static_cast<int>(run.cores.size()), 1000, random);
        for (int join = 0; join < 8; ++join) {
            const QByteArray &bytes = join % 4 == 0 ? run.link : run.stream;
            Imported capture(bytes.mid(between(random, 1, bytes.size() / 2)));
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 100 && audit.deltas > 100 && audit.completeJobs > 10);
        }
    }

    void aStreamCutAtAnyByte_data() { addSeeds(3); }
    void aStreamCutAtAnyByte()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(CPT_STREAM, 4, static_cast<unsigned>(1 + seed % 3), seed);
        run.streamEvents(1000, seed % 3 == 2 ? 5 : 1000, random);
        for (int cut = 0; cut < 8; ++cut) {
            const QByteArray &bytes = cut % 4 == 0 ? run.link : run.stream;
            Imported capture(bytes.left(between(random, 1500, bytes.size())));
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 5);
        }
    }

    void aStreamThatLosesBytes_data() { addSeeds(4); }
    void aStreamThatLosesBytes()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(CPT_STREAM, 4, static_cast<unsigned>(1 + seed % 3), seed);
        run.streamEvents(2000, seed % 4 == 0 ? 5 : 1000, random);
        for (int trial = 0; trial < 5; ++trial) {
            // A link has no checksums, so only a later header can show that bytes are missing.
            const bool link = trial % 4 == 0 && seed % 4 != 0;
            QByteArray bytes = link ? run.link : run.stream;
            for (int hole = 0; hole < 4; ++hole)
                bytes.remove(between(random, 0, bytes.size() - (link ? 3 * CPT_BLOCK_BYTES : 0)),
                             between(random, 1, 1 << 2 * trial));
            Imported capture(bytes);
            const Audit audit(capture, run.cores);
            VERIFY_TRUE_AND_NAMED(audit);
            QVERIFY(audit.slices > 100);
        }
    }

    void aLinkThatTakesOnlyPartOfWhatItIsSent_data() { addSeeds(6); }
    void aLinkThatTakesOnlyPartOfWhatItIsSent()
    {
        QFETCH(std::uint64_t, seed);
        Random random(seed);
        Run run(CPT_OVERWRITE, 4, 1, seed);
        for (int round = 0; round < 40; ++round) {
            run.linkRoom = random.between(0, round % 2 == 0 ? 1500 : 4);
            run.step(random.between(50, 150));
        }
        Imported capture(run.link);
        const Audit audit(capture, run.cores);
        VERIFY_TRUE_AND_NAMED(audit);
        QVERIFY(audit.slices > 100);
    }

    void threadsActAsCoresWithoutARace()
    {
#ifndef CPT_THREADS_PROGRAM
        QSKIP("ThreadSanitizer cannot be combined with this build's sanitizers.");
#else
        QProcess threads;
        const auto cannotStart = [&](const QString &program, const QStringList &arguments) {
            threads.start(program, arguments);
            threads.waitForFinished(120'000);
            threads.setReadChannel(QProcess::StandardError);
            const QByteArray said = threads.peek(1000);
            return threads.error() == QProcess::FailedToStart || said.contains("memory mapping")
                || said.contains("personality")
                || (threads.exitStatus() == QProcess::CrashExit && program != "setarch");
        };
        if (cannotStart(CPT_THREADS_PROGRAM, {})
            && cannotStart("setarch", {"-R", CPT_THREADS_PROGRAM}))
            QSKIP("ThreadSanitizer needs less address-space randomisation, and setarch -R failed.");
        QCOMPARE(threads.readAllStandardError(), QByteArray());
        QCOMPARE(threads.exitStatus(), QProcess::NormalExit);
        QCOMPARE(threads.exitCode(), 0);

        Run same(CPT_OVERWRITE, 2, ThreadedRun::kCores, ThreadedRun::kSeed);
        for (Workload &core : same.cores) {
            for (int step = 0; step < ThreadedRun::kMostSteps; ++step)
                core.step();
        }
        Imported capture(threads.readAllStandardOutput());
        const Audit audit(capture, same.cores);
        VERIFY_TRUE_AND_NAMED(audit);
        QVERIFY(audit.slices > 300);
        QCOMPARE(capture.answer("SELECT count(DISTINCT core_id) FROM slice"), "3");
        QCOMPARE(capture.answer("SELECT kind FROM problem WHERE kind != 'EventsDropped'"), "");
#endif
    }
};

CPT_TEST(PropertiesTest)

} // namespace properties_test

#include "properties_test.moc"
