// Tests critical paths and their roots on hand-made traces, whose answers follow from how they are
// made.

#include "model/analysis/explain/misses.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/tables/miss_tables.h"
#include "model/core/error_codes.h"
#include "tests/support/runner.h"
#include "tests/support/terse_btf.h"

namespace critical_path_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

/// A waits for M, which B holds on another core. B waits for N, which C holds on a third core,
/// where Hog preempts it.
constexpr const char *kThreeDeep =
    "0 S T C activate; 0 C2 T C start; 5 C SEM N assigned; "
    "10 S T B activate; 10 C1 T B start; 12 B SEM M assigned; "
    "20 S T A activate; 22 C0 T A start; 30 A SEM M waiting; 30 C0 T A wait; "
    "35 B SEM N waiting; 35 C1 T B wait; "
    "40 S T Hog activate; 40 C2 T C preempt; 40 C2 T Hog start; 140 C2 T Hog terminate; "
    "140 C2 T C resume; 150 C SEM N released; 150 C T B release; 150 C1 T B resume; "
    "150 B SEM N assigned; 155 C2 T C terminate; 158 B SEM N released; "
    "160 B SEM M released; 160 B T A release; 160 C0 T A resume; 160 A SEM M assigned; "
    "162 C1 T B terminate; 165 A SEM M released; 170 C0 T A terminate";

/// Schedules jobs on one core, a nanosecond at a time. A task earlier in the alphabet is more
/// urgent.
class Core {
public:
    void add(const QString &task, int release, int work)
    {
        m_jobs.push_back({task, release, work});
    }

    void addEvery(const QString &task, int first, int period, int work, int count)
    {
        for (int job = 0; job < count; ++job)
            add(task, first + job * period, work);
    }

    /// Changes the work of the task's job that is released at that time.
    void setWork(const QString &task, int release, int work)
    {
        for (Job &job : m_jobs)
            job.left = job.task == task && job.release == release ? work : job.left;
    }

    Imported run()
    {
        std::ranges::stable_sort(m_jobs, {},
                                 [](const Job &job) { return std::pair(job.task, job.release); });
        QStringList rows;
        Job *running = nullptr;
        for (int now = 0; std::ranges::any_of(m_jobs, &Job::left) || running; ++now) {
            const auto row = [&](const char *source, const Job &job, const char *event) {
                rows << QString("%1 %2 T %3 %4").arg(now).arg(source, job.task, event);
            };
            if (running && running->left == 0)
                row("Cpu", *std::exchange(running, nullptr), "terminate");
            Job *next = nullptr;
            for (Job &job : m_jobs) {
                if (job.release == now)
                    row("Timer", job, "activate");
                if (!next && job.release <= now && job.left > 0)
                    next = &job;
            }
            if (running && running != next)
                row("Cpu", *running, "preempt");
            if (next && running != next)
                row("Cpu", *next, std::exchange(next->started, true) ? "resume" : "start");
            if ((running = next))
                --running->left;
        }
        return importTerse(rows.join("; ").toUtf8());
    }

private:
    struct Job {
        QString task;
        int release = 0;
        int left = 0;
        bool started = false;
    };

    std::vector<Job> m_jobs;
};

/// Victim takes 30 in every 100. Its deadline is 50 unless the test sets another.
Core calmCore()
{
    Core core;
    core.addEvery("Victim", 100, 100, 30, 20);
    return core;
}

ConfiguredStore &withDeadline(Imported &capture, Duration deadline = 50ns)
{
    capture.store().configure({.tasks = {{.pattern = "Victim", .deadline = deadline}}});
    return capture.store();
}

Explanation explainAt(ConfiguredStore &store, const std::string &task, std::int64_t ns)
{
    const Job job = chooseJobAt(store, named(store, task), TimeRange::all(), timeAt(ns)).job;
    return explain(store, job, findReference(store, job.entity, basisFor(job), TimeRange::all()));
}

QString legsOf(const ConfiguredStore &store, const Explanation &explanation)
{
    return rowsOf(legsTable(explanation, store.capture())).join("; ");
}

/// Returns the cause, the root and each finding's manner.
QString answerOf(const ConfiguredStore &store, const Explanation &explanation)
{
    QStringList words{kCauseNames[indexOf(explanation.cause)].data(),
                      nameOf(store, explanation.root())};
    for (const Finding &finding : explanation.findings) {
        if (finding.manner != Manner::None)
            words << kMannerNames[indexOf(finding.manner)].data();
    }
    return words.join(' ');
}

Misses missesOf(ConfiguredStore &store)
{
    return findMisses(store, TimeRange::all(),
                      computeStatistics(store, TimeRange::all(), Detail::Brief));
}

/// Returns the task, kind, cause, root and count of each group.
QString groupsOf(ConfiguredStore &store)
{
    QStringList rows = rowsOf(groupTable(missesOf(store), store.capture()));
    for (QString &row : rows)
        row = row.section(' ', 0, 4);
    return rows.join("; ");
}

} // namespace

class CriticalPathTest : public QObject {
    Q_OBJECT

private slots:
    void followsLocksAcrossThreeCores()
    {
        Imported capture = importTerse(kThreeDeep);
        const Explanation result = explainAt(capture.store(), "A", 100);
        QCOMPARE(legsOf(capture.store(), result),
                 "20 22 - unknown -; 22 30 A running -; 30 35 B running -; 35 40 C running B; "
                 "40 140 Hog running B → C; 140 150 C running B; 150 160 B running -; "
                 "160 170 A running -");
        QCOMPARE(answerOf(capture.store(), result), "mutex Hog unknown");
    }

    void followsNothingAcrossALoss()
    {
        Imported capture =
            importTerse(QByteArray(kThreeDeep)
                            .replace("140 C2 T Hog",
                                     "60 C2 STI counterpoint_loss_begin trigger; "
                                     "70 C2 STI counterpoint_loss_end trigger; 140 C2 T Hog"));
        QCOMPARE(capture.answer("SELECT count(*) FROM loss"), "1");
        const Explanation result = explainAt(capture.store(), "A", 100);
        QVERIFY2(!legsOf(capture.store(), result).contains("Hog"),
                 qPrintable(legsOf(capture.store(), result)));
        QCOMPARE(nameOf(capture.store(), result.root()), "-");
    }

    void endsAtADeadlock()
    {
        Imported capture =
            importTerse("0 S T A activate; 0 C0 T A start; 0 S T B activate; 0 C1 T B start; 1 A "
                        "SEM M assigned; "
                        "2 B SEM N assigned; 10 A SEM N waiting; 10 C0 T A wait; 20 B SEM M "
                        "waiting; 20 C1 T B wait; "
                        "90 S T Other activate; 90 C0 T Other start; 100 C0 T Other terminate");
        const Explanation result = explainAt(capture.store(), "A", 50);
        QCOMPARE(legsOf(capture.store(), result),
                 "0 10 A running -; 10 20 B running -; 20 100 B sleeping -");
    }

    void asksHowThePreemptorDiffered_data()
    {
        QTest::addColumn<int>("change");
        QTest::addColumn<QString>("answer");
        QTest::newRow("longer") << 0 << "preemption Busy longer";
        QTest::newRow("more frequent") << 1 << "preemption Busy more-frequent";
        QTest::newRow("at another time") << 2 << "preemption Early phase";
        QTest::newRow("held up itself") << 3 << "preemption Block delayed unknown";
    }

    void asksHowThePreemptorDiffered()
    {
        QFETCH(int, change);
        QFETCH(QString, answer);
        Core core = calmCore();
        core.addEvery("Busy", 105, 200, 6, 10);
        core.addEvery("Early", 55, 100, 35, 10);
        if (change == 0)
            core.setWork("Busy", 905, 30);
        else if (change == 1)
            core.addEvery("Busy", 913, 8, 6, 4);
        else if (change == 2)
            core.add("Early", 915, 35);
        else
            core.add("Block", 850, 45);
        Imported capture = core.run();
        QCOMPARE(answerOf(capture.store(), explainAt(withDeadline(capture), "Victim", 901)),
                 answer);
    }

    void noticesALastingOrSmallChangeInThePreemptor_data()
    {
        QTest::addColumn<int>("usual");
        QTest::addColumn<int>("changed");
        QTest::addColumn<int>("until");
        QTest::newRow("for most of the capture") << 5 << 30 << 2100;
        QTest::newRow("by a fifth") << 20 << 24 << 1000;
    }

    void noticesALastingOrSmallChangeInThePreemptor()
    {
        QFETCH(int, usual);
        QFETCH(int, changed);
        QFETCH(int, until);
        Core core = calmCore();
        for (int at = 105; at < 2100; at += 100)
            core.add("Busy", at, at > 900 && at < until ? changed : usual);
        Imported capture = core.run();
        const Explanation result = explainAt(withDeadline(capture), "Victim", 901);
        QCOMPARE(answerOf(capture.store(), result), "preemption Busy longer");
        QCOMPARE(result.findings.front().usualLength, Duration(usual));
    }

    void noticesOneJobTooMany()
    {
        Core core = calmCore();
        core.addEvery("Busy", 105, 100, 15, 20);
        core.add("Busy", 922, 15);
        Imported capture = core.run();
        QCOMPARE(answerOf(capture.store(), explainAt(withDeadline(capture), "Victim", 901)),
                 "preemption Busy more-frequent");
    }

    void blamesAnOverrunIntoATaskThatDidNotChange()
    {
        Core core = calmCore();
        core.addEvery("Busy", 132, 100, 40, 20);
        core.setWork("Victim", 900, 36);
        Imported capture = core.run();
        const Explanation result = explainAt(withDeadline(capture), "Victim", 901);
        QCOMPARE(answerOf(capture.store(), result), "execution Victim");
        QCOMPARE(nameOf(capture.store(), result.findings.front().met), "Busy");
        QCOMPARE(result.findings.front().metFor, 40ns);
    }

    void weighsAPreemptorAgainstAllOnTimeJobs()
    {
        // Busy takes 15 of nine jobs in twenty, but not of the median one. Only the 12 are news.
        Core core = calmCore();
        core.addEvery("Busy", 105, 200, 15, 9);
        core.setWork("Victim", 900, 42);
        Imported capture = core.run();
        const Explanation result = explainAt(withDeadline(capture), "Victim", 901);
        QCOMPARE(result.part(Parameter::Preempted).extra(), 15ns);
        QCOMPARE(answerOf(capture.store(), result), "execution Victim");
        const auto busy = std::ranges::find(result.shares, PathEnd{named(capture.store(), "Busy")},
                                            &PathShare::end);
        QCOMPARE(std::tuple(busy->usual.jobs, busy->usual.jobsWithAny, busy->usual.greatest),
                 std::tuple(19, 8, 15ns));
    }

    void doesNotBlameWhatALongerJobMerelyMeets()
    {
        // Busy has three fifths of the core, so it takes more of the extra time than Victim does.
        Core core;
        core.addEvery("Victim", 100, 100, 12, 12);
        core.addEvery("Busy", 0, 10, 6, 130);
        core.setWork("Victim", 900, 32);
        Imported capture = core.run();
        QCOMPARE(answerOf(capture.store(), explainAt(withDeadline(capture), "Victim", 901)),
                 "execution Victim");
    }

    void givesABacklogTheRootOfTheJobThatBuiltIt()
    {
        Core core = calmCore();
        core.add("Hog", 910, 290);
        Imported capture = core.run();
        // The job of 900 ends at 1220, and those of 1000, 1100 and 1200 at 1250, 1280 and 1310.
        QCOMPARE(groupsOf(withDeadline(capture)),
                 "Victim deadline backlog Hog 3; Victim deadline preemption Hog 1");
        QCOMPARE(answerOf(capture.store(), explainAt(capture.store(), "Victim", 1290)),
                 "backlog Hog overran unknown");
    }

    void saysWhenJobsComeFasterThanTheyAreDone()
    {
        Core core = calmCore();
        core.addEvery("Victim", 910, 10, 30, 4);
        Imported capture = core.run();
        const Explanation result = explainAt(withDeadline(capture), "Victim", 1025);
        QCOMPARE(result.job.release(), timeAt(940));
        QCOMPARE(answerOf(capture.store(), result), "backlog Victim outpaced");
    }

    void groupsOutliersWhereThereIsNoDeadline()
    {
        Core core = calmCore();
        core.add("Hog", 510, 40);
        core.add("Hog", 1510, 45);
        core.setWork("Victim", 900, 60);
        core.setWork("Victim", 1100, 40); // This is not half as long again.
        Imported capture = core.run();
        QCOMPARE(groupsOf(capture.store()),
                 "Victim outlier preemption Hog 2; Victim outlier execution Victim 1");
        const Distinction found = missesOf(capture.store()).groups.at(0).distinctions.at(0);
        QCOMPARE(std::tuple(found.jobs, found.least, found.usual, found.usualTried),
                 std::tuple(2, 40ns, 0, 17));
    }

    void seeksTheCauseOfABrokenBudgetInItsOwnPart()
    {
        Core core = calmCore();
        core.add("Hog", 910, 50);
        core.setWork("Victim", 900, 36);
        Imported capture = core.run();
        const auto atMost = [](const char *metric, Statistic statistic, double ns) {
            return Budget{.pattern = "Victim",
                          .metric = metric,
                          .statistic = statistic,
                          .max = Quantity{ns, Quantity::Kind::Nanoseconds}};
        };
        capture.store().configure(
            {.budgets = {atMost("cet", Statistic::Every, 35), atMost("rt", Statistic::Mean, 30)}});
        QCOMPARE(groupsOf(capture.store()),
                 "Victim budget execution Victim 1; Victim budget - - -");
        QCOMPARE(answerOf(capture.store(), explainAt(capture.store(), "Victim", 901)),
                 "execution Victim");
    }

    void choosesTheOldestJobUnderWay()
    {
        Core core = calmCore();
        core.setWork("Victim", 900, 150);
        Imported capture = core.run();
        ConfiguredStore &store = capture.store();
        const auto numberAt = [&](std::int64_t ns) {
            return chooseJobAt(store, named(store, "Victim"), TimeRange::all(), timeAt(ns)).number;
        };
        QCOMPARE(numberAt(900), 9);
        QCOMPARE(numberAt(1020), 9);
        QCOMPARE(numberAt(1050), 10);
        QCOMPARE(errorOf([&] { numberAt(850); }), ErrorCode::NoJobAt);
    }
};

CPT_TEST(CriticalPathTest)

} // namespace critical_path_test

#include "critical_path_test.moc"
