#include "app/record/recorder.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"
#include "tests/decode/findings.h"
#include "tests/support/runner.h"

#include <QFile>
#include <QProcess>

#include <csignal>
#include <thread>

#include <grp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace record_test {

using namespace cpt;
using record::Summary;
using test::errorOf;
using test::Imported;

namespace {

/// Only the guest's tests may open events of whole CPUs.
Summary recordOwn(record::Request request)
{
    request.switchesOnly = true;
    return record::recordCommand(request);
}

std::string program()
{
    return QCoreApplication::applicationDirPath().toStdString() + "/recorded_program";
}

QByteArray contentsOf(const Path &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool has(const Summary &summary, ProblemKind kind)
{
    return std::ranges::count(summary.problems, kind, &Problem::kind) > 0;
}

qsizetype lineOf(const char *comment)
{
    const QByteArray source = contentsOf(CPT_SOURCE_DIR "/tests/record/program.cpp");
    return source.first(source.indexOf(comment)).count('\n') + 1;
}

void addBothWays()
{
    QTest::addColumn<bool>("forcesPtrace");
    QTest::newRow("as the kernel allows") << false;
    QTest::newRow("ptrace") << true;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        std::signal(SIGINT, SIG_DFL); // A shell ignores SIGINT for jobs in the background.
        try {
            m_counts = !has(recordOwn({{program()}, output()}), ProblemKind::CountersNeedPrivilege);
        } catch (const Failure &failure) {
            QCOMPARE(failure.code(), ErrorCode::CannotRecord);
            QSKIP(("The kernel allows no recording: " + failure.arguments().front()).c_str());
        }
    }

    void pageFaultsLieOnTheirThreads_data()
    {
        QTest::addColumn<bool>("forcesPtrace");
        QTest::addColumn<QString>("task");
        QTest::newRow("as the kernel allows") << false << "pages";
        QTest::newRow("ptrace") << true << "pages";
        QTest::newRow("after a thread's exec") << false << "exec";
        QTest::newRow("ptrace, after a thread's exec") << true << "exec";
    }

    void pageFaultsLieOnTheirThreads()
    {
        QFETCH(bool, forcesPtrace);
        QFETCH(QString, task);
        if (!m_counts)
            QSKIP("Counters need kernel.perf_event_paranoid 1, or CAP_PERFMON");
        recordOwn({{program(), task.toStdString()}, output(), {"faults"}, {}, forcesPtrace});
        Imported capture(contentsOf(output()));

        // Starting a thread or a program takes some faults too, but fewer than 500.
        QCOMPARE(capture.answer("SELECT name, sum(delta) / 500 * 500 FROM slice_counter "
                                "JOIN entity e ON e.id = entity_id WHERE quality = 'exact' "
                                "GROUP BY e.id HAVING sum(delta) >= 500 ORDER BY 2"),
                 "first one 1000; second 2000; third 3000; child 4000; main 5000");
        if (task == "pages")
            QCOMPARE(capture.answer("SELECT count(*) FROM slice_counter"),
                     capture.answer("SELECT count(*) FROM slice"));
        QCOMPARE(capture.answer("SELECT kind FROM problem WHERE severity <> 'note'"), "");
    }

    void samplesLieUnderTheirCallers_data() { addBothWays(); }

    void samplesLieUnderTheirCallers()
    {
        QFETCH(bool, forcesPtrace);
        recordOwn({{program(), "split"}, output(), {}, {"cpu-clock/7919Hz"}, forcesPtrace});
        Imported capture(contentsOf(output()));
        const QString pairs = " FROM sample JOIN stack s ON s.id = stack_id "
                              "JOIN code_place p ON p.id = s.place_id "
                              "JOIN stack up ON up.id = s.caller_id "
                              "JOIN code_place caller ON caller.id = up.place_id ";
        const auto weight = [&](const char *function, const char *caller) {
            return capture
                .answer("SELECT sum(weight)" + pairs
                        + QString("WHERE p.function = '%1' AND caller.function = '%2'")
                              .arg(function, caller))
                .toDouble();
        };
        const double heavy = weight("heavy", "viaLeft");
        const double share = heavy / (heavy + weight("light", "viaRight"));
        QVERIFY2(share > 0.62 && share < 0.88, qPrintable(QString::number(share)));
        QCOMPARE(weight("heavy", "viaRight") + weight("light", "viaLeft"), 0.0);

        QCOMPARE(capture.answer("SELECT p.module, p.file = 'program.cpp', "
                                "p.line - "
                                + QString::number(lineOf("heavy's loop"))
                                + " IN (0, 1), caller.line" + pairs
                                + "WHERE p.function = 'heavy' GROUP BY s.id "
                                  "ORDER BY count(*) DESC LIMIT 1"),
                 "recorded_program 1 1 " + QString::number(lineOf("heavy's call")));
    }

    void aSampleStandsForItsPeriod()
    {
        // Each CPU counts towards its own next sample, so a thread that migrates can have one less.
        const std::string cpu = std::to_string(sched_getcpu());
        recordOwn(
            {{"taskset", "-c", cpu, program(), "pages"}, output(), {}, {"page-faults/100"}, true});
        Imported capture(contentsOf(output()));
        QCOMPARE(capture.answer("SELECT min(weight), max(weight), count(*) FROM sample "
                                "JOIN entity e ON e.id = entity_id WHERE name = 'third'"),
                 "100 100 30");
    }

    void anInterruptEndsOnlyTheCommand_data() { addBothWays(); }

    void anInterruptEndsOnlyTheCommand()
    {
        QFETCH(bool, forcesPtrace);
        QCOMPARE(
            recordOwn({{program(), "interrupt"}, output(), {}, {}, forcesPtrace}).ending.signal,
            SIGINT);
        Imported capture(contentsOf(output()));
        QCOMPARE(test::doubtsOf(capture), "");
        QVERIFY(capture.answer("SELECT count(*) FROM slice").toInt() > 0);
    }

    void tellsHowTheCommandEnded_data() { addBothWays(); }

    void tellsHowTheCommandEnded()
    {
        QFETCH(bool, forcesPtrace);
        QCOMPARE(recordOwn({{program()}, output(), {}, {}, forcesPtrace}).ending.status, 3);

        const test::Scratch folder;
        QCOMPARE(errorOf([&] {
                     recordOwn({{folder.path("absent")}, folder.path("out"), {}, {}, forcesPtrace});
                 }),
                 ErrorCode::CannotRun);
        QVERIFY(std::filesystem::is_empty(folder.path(".")));
    }

    void aRunThatDidNotEndWellLeavesADoubt_data()
    {
        QTest::addColumn<QByteArrayList>("command");
        QTest::addColumn<QString>("doubts");
        const auto shell = [](const char *script) { return QByteArrayList{"sh", "-c", script}; };
        QTest::newRow("success") << shell("exit 0") << "";
        QTest::newRow("failure") << shell("exit 124") << "CommandFailed anywhere";
        QTest::newRow("crash") << shell("ulimit -c 0; kill -SEGV $$") << "CommandCrashed anywhere";
        QTest::newRow("a time limit") << QByteArrayList{"timeout", "0.05", "sleep", "60"} << "";
        QTest::newRow("a status when told to stop")
            << shell("trap 'exit 1' INT; kill -INT $PPID; while :; do :; done") << "";
        QTest::newRow("a crash when told to stop")
            << shell("ulimit -c 0; trap 'kill -ABRT $$' INT; kill -INT $PPID; while :; do :; done")
            << "CommandCrashed anywhere";
    }

    void aRunThatDidNotEndWellLeavesADoubt()
    {
        QFETCH(QByteArrayList, command);
        std::vector<std::string> words;
        std::ranges::transform(command, std::back_inserter(words), &QByteArray::toStdString);
        recordOwn({words, output()});
        Imported capture(contentsOf(output()));
        QTEST(test::doubtsOf(capture), "doubts");
    }

    void reportsAMissingEventWheneverItIsOpened()
    {
        if (!m_counts)
            QSKIP("Counters need kernel.perf_event_paranoid 1, or CAP_PERFMON");
        // No instruction cache takes stores.
        QVERIFY(has(recordOwn({{program()}, output(), {"L1-icache-stores", "task-clock"}}),
                    ProblemKind::EventUnavailable));
        Imported capture(contentsOf(output()));
        QVERIFY(capture.problems().contains("EventUnavailable"));
        QCOMPARE(capture.answer("SELECT DISTINCT counter FROM slice_counter"), "task-clock");
    }

    void attachesToAProcessAndLeavesItRunning()
    {
        QProcess process;
        process.start(QString::fromStdString(program()), {"forever"});
        QVERIFY(process.waitForStarted());
        const Summary summary = recordOwn({.output = output(),
                                           .pid = static_cast<std::int32_t>(process.processId()),
                                           .durationNs = kNsPerSecond / 2});
        QVERIFY(summary.ending.isRunning);
        QVERIFY(!process.waitForFinished(0));
        process.kill();
        process.waitForFinished();

        Imported capture(contentsOf(output()));
        QCOMPARE(test::doubtsOf(capture), "");
        QVERIFY(capture.answer("SELECT count(*) FROM entity WHERE name LIKE 'visitor%'").toInt()
                > 0);
    }

    void refusesAProcessThatIsNotThere()
    {
        for (const std::int32_t pid : {std::numeric_limits<std::int32_t>::max(), getpid()})
            QCOMPARE(errorOf([&] { recordOwn({.output = output(), .pid = pid}); }),
                     ErrorCode::CannotAttach);
    }

    void aDurationEndsEvenACommandThatResists()
    {
        const Summary summary = recordOwn({.command = {"sh", "-c", "trap '' TERM; exec sleep 60"},
                                           .output = output(),
                                           .durationNs = kNsPerSecond / 10});
        QVERIFY(summary.ending.wasStopped && summary.ending.signal != 0);
    }

    void recordsEachCallOfAFunction()
    {
        if (errorOf([&] {
                recordOwn(
                    {.command = {program(), "split"}, .output = output(), .functions = {"heavy"}});
            })
            == ErrorCode::CannotProbe)
            QSKIP("This needs root, and a kernel with uprobes");
        const QByteArray text = contentsOf(output());
        QCOMPARE(text.count(" probe_recorded_program:heavy: "), 500);
        QCOMPARE(text.count(" probe_recorded_program:heavy__return: "), 500);
    }

    void onlyTheCommandKeepsARealTimePriority()
    {
        const Path policies = m_folder.path("policies");
        bool isAllowed = false;
        int ownPolicy = SCHED_FIFO;
        std::thread([&] {
            const sched_param lowest{1};
            isAllowed = pthread_setschedparam(pthread_self(), SCHED_FIFO, &lowest) == 0;
            if (!isAllowed)
                return;
            // The field is the policy: the command's, and then those of this process's threads.
            recordOwn(
                {{"sh", "-c",
                  "cut -d' ' -f41 /proc/$$/stat /proc/$PPID/task/*/stat >" + policies.string()},
                 output()});
            ownPolicy = sched_getscheduler(0);
        }).join();
        if (!isAllowed)
            QSKIP("This needs the right to a real-time priority");
        QCOMPARE(ownPolicy, SCHED_OTHER);
        QVERIFY(contentsOf(policies).startsWith("1\n"));
        QCOMPARE(contentsOf(policies).count('1'), 1);
    }

    void readsTheFrozenFileOfVersion2()
    {
        // It holds three cycles of tests/guest/programs/ticker.c with --function step, and is never
        // made again. The figures were added up from its lines.
        Imported capture(contentsOf(CPT_SOURCE_DIR "/tests/frozen/record-v2.txt"));
        QCOMPARE(capture.answer("SELECT counter, sum(delta) FROM slice_counter JOIN entity e "
                                "ON e.id = entity_id WHERE name = 'tick' GROUP BY 1"),
                 "instructions 334601; page-faults 6");
        QCOMPARE(capture.answer("SELECT end_ns - start_ns, delta FROM job_counter JOIN entity e "
                                "ON e.id = entity_id WHERE name = 'step' AND "
                                "counter = 'instructions' ORDER BY start_ns"),
                 "76448 76442; 66176 66173; 59024 59022");
        QCOMPARE(test::doubtsOf(capture), "");
    }

    void refusesUnknownEvents()
    {
        QCOMPARE(errorOf([&] {
                     recordOwn({{program()}, output(), {"cylces"}});
                 }),
                 ErrorCode::UnknownEvent);
        QCOMPARE(errorOf([&] {
                     recordOwn({{program()}, output(), {}, {"cycles/0"}});
                 }),
                 ErrorCode::BadSampleRate);
    }

    void overwritesNothingThatTheCommandNames()
    {
        const Path kept = m_folder.write("kept", "precious");
        for (const std::vector<std::string> &command : std::vector<std::vector<std::string>>{
                 {kept}, {program(), kept}, {program(), "--in=" + kept.string()}})
            QCOMPARE(errorOf([&] { recordOwn({command, kept}); }), ErrorCode::OutputIsInput);
        QCOMPARE(contentsOf(kept), "precious");
    }

    void aPlainUserGetsSwitchesAndSamples()
    {
        if (contentsOf("/proc/sys/kernel/perf_event_paranoid").trimmed() != "2" || geteuid() != 0)
            QSKIP("This needs root, and kernel.perf_event_paranoid 2");
        namespace fs = std::filesystem;
        const test::Scratch folder;
        fs::permissions(folder.path("."), fs::perms::all);
        fs::copy_file(program(), folder.path("program"));

        const pid_t user = fork();
        if (user == 0) {
            constexpr uid_t nobody = 65534;
            if (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)
                _exit(1);
            prctl(PR_SET_DUMPABLE, 1);
            const auto code = errorOf([&] {
                recordOwn(
                    {{folder.path("program"), "pages"}, folder.path("out"), {}, {"faults/10"}});
            });
            _exit(code ? 2 : 0);
        }
        int status = 0;
        waitpid(user, &status, 0);
        if (WEXITSTATUS(status) == 1)
            QSKIP("There is no other user to become");
        QCOMPARE(status, 0);

        Imported capture(contentsOf(folder.path("out")));
        QVERIFY(capture.problems().contains("CountersNeedPrivilege"));
        QCOMPARE(capture.answer("SELECT count(DISTINCT entity_id) FROM slice"), "5");
        QCOMPARE(capture.answer("SELECT count(*) FROM slice_counter"), "0");
        QVERIFY(capture.answer("SELECT count(*) FROM sample").toInt() > 1000);
    }

private:
    Path output() const { return m_folder.path("recording.txt"); }

    test::Scratch m_folder;
    bool m_counts = false;
};

CPT_TEST(RecordTest)

} // namespace record_test

#include "record_test.moc"
