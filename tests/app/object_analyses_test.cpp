// Tests the tables of objects, flows and job rules, and what `explain` says a job waited for. Every
// expected figure follows from the script that makes the capture.

#include "tests/app/program.h"
#include "tests/support/scripted_kernel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "tests/support/runner.h"

namespace object_analyses_test {

using namespace cpt;
using namespace std::chrono_literals;
using test::ScriptedKernel;

namespace {

constexpr auto kBlocked = ObjectOutcome::Blocked;
constexpr auto kTake = ObjectOperation::Take;
constexpr auto kGive = ObjectOperation::Give;

/// Main starts at 100 µs, blocks at 200 after `call`, is woken at 700 after `end`, and finishes at
/// 800. Its deadline is 500 µs.
struct OneWait {
    using Step = std::function<void(ScriptedKernel &, ObjectId, EntityId main)>;

    ObjectKind kind;
    Step call;
    Step end;
    Step result;

    ScriptedKernel script() const
    {
        ScriptedKernel kernel;
        const EntityId main = kernel.task("Main", 2, 500us);
        const EntityId irq = kernel.isr("Irq");
        const ObjectId object = kernel.object("Dma", kind);
        call(kernel.at(100).start(main).at(200), object, main);
        end(kernel.run(kernel.idle, LeaveReason::Blocked).at(690).enter(irq).at(700), object, main);
        result(kernel.wake(main).exit().run(main).at(710), object, main);
        return kernel.at(800).run(kernel.idle, LeaveReason::Finished).at(900).add(EventKind::Tick);
    }
};

OneWait::Step doing(ObjectOperation operation, ObjectOutcome outcome = ObjectOutcome::Done)
{
    return [=](ScriptedKernel &kernel, ObjectId object, EntityId) {
        kernel.does(operation, object, outcome);
    };
}

OneWait::Step reporting(EventKind kind)
{
    return [=](ScriptedKernel &kernel, ObjectId, EntityId main) { kernel.add(kind, main); };
}

/// High waits for Lock from 300 to 900 µs. Low holds it, but Middle runs from 400 to 800.
ScriptedKernel invertedOnASemaphore()
{
    ScriptedKernel kernel;
    const EntityId low = kernel.task("Low", 1);
    const EntityId middle = kernel.task("Middle", 2);
    const EntityId high = kernel.task("High", 3, 500us);
    const ObjectId lock = kernel.object("Lock", ObjectKind::Semaphore, 1);
    kernel.at(100).start(low).at(150).does(kTake, lock);
    kernel.at(200).start(high).at(300).does(kTake, lock, kBlocked).run(low, LeaveReason::Blocked);
    kernel.at(400).start(middle).at(800).run(low, LeaveReason::Finished);
    kernel.at(900).does(kGive, lock).wake(high).run(high).at(910).does(kTake, lock);
    kernel.at(950).does(kGive, lock).at(1000).run(low, LeaveReason::Finished);
    return kernel.at(1100).run(kernel.idle, LeaveReason::Finished).at(1200).add(EventKind::Tick);
}

} // namespace

class ObjectAnalysesTest : public QObject, private test::Program {
    Q_OBJECT

    void save(const ScriptedKernel &kernel)
    {
        kernel.write(m_folder.filePath("run.cptdb").toStdString());
    }

    QString table(const QString &key, const QStringList &more = {})
    {
        const QStringList command{"stats", "run.cptdb", "--format", "csv", "--table", key};
        return QString::fromUtf8(run(command + more).out).trimmed().split("\r\n").mid(1).join("; ");
    }

    QJsonDocument json(const QStringList &arguments)
    {
        return QJsonDocument::fromJson(run(arguments + QStringList{"--format", "json"}).out);
    }

    /// Returns the headline and the evidence, with a decimal point.
    QString story(const QString &task)
    {
        const QString all = QString::fromUtf8(run({"explain", "run.cptdb", "--task", task}).out);
        return all.section("\n\n", 0, 0)
            .replace('\n', ' ')
            .replace(QRegularExpression(",(\\d)"), ".\\1");
    }

private slots:
    void cleanup() { QFile::remove(m_folder.filePath("counterpoint.toml")); }

    void sumsUpEachObjectAndEachRoute()
    {
        save(test::scriptedPipeline(20));
        // Each task waits once a round, and once more until the capture ends.
        QCOMPARE(table("objects"),
                 "Samples,queue,40,40,2,2,1.0,21,0,18840000,940000,0,2,40,19000,28000; "
                 "Commands,queue,20,20,1,4,0.25,21,0,19210000,960000,0,0,20,20000,20000; "
                 "Bus,mutex,20,20,,,,0,,0,,0,0,,,");
        QCOMPARE(table("flows"),
                 "Adc,Samples,queue,Filter,40,19000,28000; "
                 "Filter,Commands,queue,Motor,20,20000,20000");
    }

    void aRangeInheritsTheLevelAndClipsTheWaits()
    {
        save(test::scriptedPipeline(20));
        const QStringList range{"--from", "1020us", "--to", "1040us"};
        QCOMPARE(table("objects", range),
                 "Samples,queue,0,1,1,2,0.5,0,0,0,,0,0,1,28000,28000; "
                 "Commands,queue,0,0,0,4,0.0,1,0,20000,20000,0,0,0,,");
        QCOMPARE(table("flows", range), "Adc,Samples,queue,Filter,1,28000,28000");
    }

    void aLossMakesCountsLowerBounds()
    {
        ScriptedKernel kernel = test::scriptedPipeline(20);
        kernel.at(21'000).add(EventKind::LossBegin).at(22'000).add(EventKind::LossEnd);
        save(kernel);
        const QStringList command{"stats", "run.cptdb", "--table", "flows"};
        QVERIFY(QString::fromUtf8(run(command).out).contains("≥40"));
        QVERIFY(
            !QString::fromUtf8(run(command + QStringList{"--to", "20500us"}).out).contains("≥4"));
    }

    void theReportHasTheTablesAndNamesStayText()
    {
        save(test::scriptedPipeline(20, test::kMarkupName));
        QCOMPARE(run({"report", "run.cptdb", "-o", "run.html"}).status, 0);
        const QByteArray html = read("run.html");
        for (const char *title : {"Traffic by object", "Who talks to whom", "Job rules", "&lt;img"})
            QVERIFY2(html.contains(title), title);
        QVERIFY(!html.contains(test::kMarkupName));
    }

    void infoGivesEachTasksRuleAndTheObjects()
    {
        save(test::scriptedPipeline(20));
        QCOMPARE(table("job-rules"),
                 "Filter,wait,,Samples,,loops-on-object; Motor,wait,,Commands,,loops-on-object");
        write("counterpoint.toml", "[[task]]\nname = 'Motor'\njobs = 'wakeups'\npriority = 9\n");
        const QJsonDocument info = json({"info", "run.cptdb"});
        QCOMPARE(info["job_rules"][0]["name"], "Motor");
        QCOMPARE(info["job_rules"][0]["job_rule"], "wakeups");
        QCOMPARE(info["job_rules"][0]["why"], "set");
        QCOMPARE(info["objects"][1]["name"], "Commands");
        QCOMPARE(info["objects"][1]["operations"], 61);
        QVERIFY(run({"info", "run.cptdb"}).out.contains("Its loop comes back to that object."));
    }

    void saysWhatAJobWaitedFor()
    {
        const OneWait::Step nothing = [](ScriptedKernel &, ObjectId, EntityId) {};
        const auto storyOf = [&](const OneWait &wait) {
            save(wait.script());
            return story("Main").remove("Late by 200.0 µs: ");
        };
        QCOMPARE(
            storyOf({ObjectKind::Semaphore, doing(kTake, kBlocked), doing(kGive), doing(kTake)}),
            "it waited 500.0 µs for the semaphore Dma, until Irq ended the wait.");
        QCOMPARE(storyOf({ObjectKind::StreamBuffer, doing(ObjectOperation::Send, kBlocked),
                          doing(ObjectOperation::Receive), doing(ObjectOperation::Send)}),
                 "it waited 500.0 µs for room in the stream buffer Dma, until Irq ended the wait.");
        QCOMPARE(storyOf({ObjectKind::Timer, reporting(EventKind::Delay), nothing, nothing}),
                 "it slept in a delay for 500.0 µs.");
        QCOMPARE(storyOf({ObjectKind::Timer, reporting(EventKind::Dormant), nothing, nothing}),
                 "it was suspended for 500.0 µs until Irq resumed it.");
        QCOMPARE(storyOf({ObjectKind::Semaphore, doing(kTake, kBlocked), nothing,
                          doing(kTake, ObjectOutcome::TimedOut)}),
                 "it waited 500.0 µs for the semaphore Dma, and timed out.");

        const QJsonDocument result = json({"explain", "run.cptdb", "--task", "Main"});
        QCOMPARE(result["cause"], "blocked");
        QCOMPARE(result["object"], "Dma");
        QCOMPARE(result["waited_for"], "input");
        QCOMPARE(result["timed_out"], 1);
        QVERIFY(result["mutex"].isNull());
        QCOMPARE(table("objects"), "Dma,semaphore,0,0,0,,,1,,500000,500000,1,0,0,,");
    }

    void findsInversionOnASemaphore()
    {
        save(invertedOnASemaphore());
        QCOMPARE(story("High"),
                 "Late by 300.0 µs: it waited 600.0 µs for the semaphore Lock, held by Low. "
                 "Meanwhile Low was kept off its core by Middle, for 400.0 µs. Middle has too few "
                 "jobs to tell what is usual for it. "
                 "Priority inversion: Middle, of lower priority, kept the semaphore's holder off "
                 "its core for 400.0 µs.");
        QCOMPARE(table("mutexes"),
                 "Lock,High,1,0,600000,600000,Low,200000,400000,Middle,semaphore");
    }

    void aJobStartsLateBehindOneThatIsBlocked()
    {
        ScriptedKernel kernel;
        const EntityId main = kernel.task("Main", 2, 620us);
        kernel.at(100).start(main).at(110).add(EventKind::Activate, main);
        kernel.at(120).add(EventKind::Delay).run(kernel.idle, LeaveReason::Blocked);
        kernel.at(700).wake(main).run(main).at(710).run(main, LeaveReason::Finished);
        kernel.at(740).run(kernel.idle, LeaveReason::Finished).at(1000).add(EventKind::Tick);
        save(kernel);
        QCOMPARE(
            story("Main"),
            "Late by 10.00 µs: its start was delayed for 600.0 µs (typically not at all) "
            "because the task's previous job had not ended. Most of the backlog comes from the job "
            "of 100 µs, which took 610.0 µs. There Main slept in a delay, for 580.0 µs.");
        QCOMPARE(json({"explain", "run.cptdb", "--task", "Main"})["cause"], "backlog");
    }

    void aMessageWaitsBehindThoseBeforeIt()
    {
        // In the last of its rounds, four messages of 100 µs each arrive at once.
        ScriptedKernel kernel;
        const EntityId irq = kernel.isr("Irq");
        const EntityId main = kernel.task("Main", 2, 250us);
        const ObjectId queue = kernel.object("Work", ObjectKind::Queue, 8);
        const auto awaitMore = [&] {
            kernel.does(ObjectOperation::Receive, queue, kBlocked, 0);
            kernel.run(kernel.idle, LeaveReason::Finished);
        };
        kernel.at(10).wake(main).run(main).at(20);
        awaitMore();
        for (std::int64_t round = 1; round <= 10; ++round) {
            const std::int64_t count = round == 10 ? 4 : 1;
            kernel.at(round * 1000 - 1).enter(irq).at(round * 1000);
            for (std::int64_t sent = 1; sent <= count; ++sent)
                kernel.does(ObjectOperation::Send, queue, ObjectOutcome::Done, sent);
            kernel.wake(main).at(round * 1000 + 1).exit().run(main);
            for (std::int64_t taken = 1; taken <= count; ++taken) {
                kernel.does(ObjectOperation::Receive, queue, ObjectOutcome::Done, count - taken);
                kernel.at(round * 1000 + 1 + taken * 100);
            }
            awaitMore();
        }
        save(kernel.at(11'000).add(EventKind::Tick));
        QCOMPARE(
            story("Main"),
            "Late by 151.0 µs: its start was delayed for 300.0 µs (typically not at all) behind "
            "earlier messages in the queue Work (3 before it). Its jobs took no longer than usual, "
            "100.3 µs each, but came all at once.");
    }

    void aSkippedPeriodIsToldWithTheJobThatOverran()
    {
        // The job that is due at 5,000 µs runs until 7,500, and the next is due at 8,000.
        ScriptedKernel kernel;
        const EntityId main = kernel.task("Main", 2, 500us);
        kernel.at(10).wake(main).run(main).at(20);
        for (const std::int64_t due : {1000, 2000, 3000, 4000, 5000, 8000, 9000, 10'000}) {
            kernel.awaitPeriod(due, 1000).run(kernel.idle, LeaveReason::Finished);
            kernel.at(due).wake(main).run(main).at(due + (due == 5000 ? 2500 : 100));
        }
        save(kernel.awaitPeriod(11'000, 1000).run(kernel.idle, LeaveReason::Finished));
        const char *skipped = "The task skipped 2 period";
        QVERIFY2(story("Main").contains(skipped), qPrintable(story("Main")));
        QCOMPARE(run({"report", "run.cptdb", "--sections", "jobs", "-o", "run.html"}).status, 0);
        QVERIFY(read("run.html").contains(skipped));
    }

    void aTaskIsDueWhileAnotherHasTheSchedulerLocked()
    {
        // Main is due every 1,000 µs. Hog keeps the kernel from waking it until 5,600.
        ScriptedKernel kernel;
        const EntityId main = kernel.task("Main", 2, 500us);
        const EntityId hog = kernel.task("Hog", 1);
        kernel.at(10).wake(main).run(main).at(20).awaitPeriod(1000, 1000);
        kernel.run(kernel.idle, LeaveReason::Finished);
        for (std::int64_t due = 1000; due <= 9000; due += 1000) {
            const std::int64_t start = due == 5000 ? 5600 : due;
            if (due == 5000)
                kernel.at(4900).wake(hog).run(hog).at(start).wake(main).run(main,
                                                                            LeaveReason::Finished);
            else
                kernel.at(start).wake(main).run(main);
            kernel.at(start + 100).awaitPeriod(due + 1000, 1000);
            kernel.run(kernel.idle, LeaveReason::Finished);
        }
        save(kernel.at(9500).add(EventKind::Tick));
        QCOMPARE(story("Main"),
                 "Late by 200.0 µs: its start was delayed while Hog, of lower priority, held the "
                 "core for 600.0 µs (typically not at all). Hog has too few jobs to tell what is "
                 "usual for it. The kernel made it ready only 600.0 µs "
                 "after it was due. Hog probably had the scheduler or interrupts locked.");
    }
};

CPT_TEST(ObjectAnalysesTest)

} // namespace object_analyses_test

#include "object_analyses_test.moc"
