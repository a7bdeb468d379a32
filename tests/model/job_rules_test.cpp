#include "model/analysis/checks/checks.h"
#include "model/core/problem_kinds.h"
#include "tests/support/runner.h"
#include "tests/support/scripted_task.h"

#include <random>

namespace job_rules_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

using Script = ScriptedTask;

constexpr unsigned kSeeds = 100;

/// Holds a script's import under some settings for its task.
struct Judged {
    Judged(const Script &script, std::optional<Duration> period, Duration deadline,
           const char *jobs = "auto")
        : imported(script.imported())
    {
        set(period, deadline, jobs);
    }

    void set(std::optional<Duration> period, Duration deadline, const char *jobs = "auto")
    {
        imported.store().configure({.tasks = {{.pattern = "T",
                                               .period = period,
                                               .deadline = deadline,
                                               .jobs = JobSetting::parse(jobs)}}});
        check =
            computeStatistics(imported.store(), TimeRange::all(), Detail::Full).deadlines.front();
    }

    /// Returns the outcome or the obstacle, the measured jobs and the misses.
    QString verdict() const
    {
        const std::string_view outcome = check.outcome == Outcome::Unevaluated
            ? kObstacleNames[indexOf(check.obstacle)]
            : check.outcome == Outcome::Passed ? "passed"
                                               : "failed";
        return QString("%1 %2 %3")
            .arg(QLatin1String(outcome.data(), std::ssize(outcome)))
            .arg(check.jobs.value_or(0))
            .arg(check.violations);
    }

    QString column(const QString &expression, const QString &condition = "complete")
    {
        return imported
            .rows(
                QString("SELECT %1 FROM job WHERE entity_id = 0 AND %2").arg(expression, condition))
            .join(", ");
    }

    JobRule rule() { return imported.store().capture().jobs->tasks[Script::kTask].rule; }
    bool has(ProblemKind kind) { return cpt::has(imported.store().capture(), kind); }

    Imported imported;
    Check check;
};

Script started()
{
    Script script;
    script.start();
    script.sleep(2);
    return script;
}

/// Every 1,000 us the task works for 50, waits 100 for a driver and works for 50 more. In the
/// fourth of ten jobs, the driver takes 400.
Script withDriver()
{
    Script script = started();
    for (std::int64_t due = 1000; due <= 10'000; due += 1000) {
        const std::int64_t ready = due + (due == 4000 ? 450 : 150);
        script.burst(due, due + 50);
        script.burst(ready, ready + 50, Script::kDma);
    }
    script.end(10'500);
    return script;
}

/// Returns events of any kind in any order, with a wake-up every 100 us or so.
Script nonsense(unsigned seed)
{
    std::mt19937 random(seed);
    const auto below = [&](std::int64_t limit) {
        return static_cast<std::int64_t>(random()) % limit;
    };
    const std::int64_t kinds = 3 + below(9);
    Script script;
    if (below(2) == 0)
        script.start();
    for (std::int64_t now = 0; now < 6000; now += below(40)) {
        const std::int64_t kind = below(kinds);
        const auto entity = static_cast<EntityId>(below(4));
        if (kind == 0)
            script.wake(now += 100 - now % 100);
        else if (kind == 1)
            script.sleep(now);
        else if (kind == 2)
            script.wake(now, entity);
        else if (kind == 3)
            script.add(now,
                       {.entity = Script::kIdle,
                        .kind = EventKind::Switch,
                        .leave = static_cast<LeaveReason>(below(4))});
        else if (kind <= 6)
            script.use(now, below(2) == 0 ? Script::kTask : entity, static_cast<ObjectId>(below(3)),
                       static_cast<ObjectOperation>(below(10)), below(5) - 1,
                       static_cast<ObjectOutcome>(below(3)));
        else if (kind == 7)
            script.awaitPeriod(now, now / 100 * 100 + (below(5) - 2) * 100, below(2) * 100);
        else if (kind == 8)
            script.add(now, {.value = below(200'000), .kind = EventKind::Delay});
        else if (kind == 9)
            script.add(now,
                       {.entity = Script::kTask,
                        .kind = std::array{EventKind::Dormant, EventKind::Delete, EventKind::Create,
                                           EventKind::Activate}[random() % 4]});
        else
            script.add(now, {.kind = below(3) == 0 ? EventKind::LossBegin : EventKind::LossEnd});
    }
    return script;
}

} // namespace

class JobRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitBetweenTwoPeriodsIsInsideTheJob()
    {
        for (const std::optional<Duration> period :
             {std::optional<Duration>(1ms), std::optional<Duration>()}) {
            Judged judged(withDriver(), period, 300us);
            QCOMPARE(judged.verdict(), "failed 10 1");
            QCOMPARE(judged.rule().reason,
                     period ? JobRuleReason::DeclaredPeriod : JobRuleReason::Grid);
            QCOMPARE(judged.rule().period, 1ms);
            QCOMPARE(
                judged.column("activate_ns, cet_ns, waiting_ns, rt_ns, slices", "rt_ns > 200000"),
                "4000000 100000 400000 500000 2");
            QCOMPARE(judged.imported.answer("SELECT count(*), min(releaser_id) FROM wait"), "10 2");
            QCOMPARE(judged.imported.answer("SELECT DISTINCT delta, quality FROM job_counter"),
                     "300 exact");
        }
    }

    void aNewRuleAppliesToTheSameStore()
    {
        Judged judged(withDriver(), 1ms, 300us, "wakeups");
        QCOMPARE(judged.verdict(), "passed 20 0");
        QCOMPARE(judged.imported.answer("SELECT count(*) FROM wait"), "0");
        judged.set(1ms, 300us);
        QCOMPARE(judged.column("count(*)"), "10");

        const auto jobs = judged.imported.store().capture().jobs;
        judged.set(1ms, 600us);
        QCOMPARE(judged.verdict(), "passed 10 0");
        QCOMPARE(judged.imported.store().capture().jobs, jobs);

        judged.set(1ms, 300us, "wait:Nothing");
        QVERIFY(judged.has(ProblemKind::JobRuleUnfit));
        QCOMPARE(judged.verdict(), "failed 10 1");
    }

    void aDriverThatNeverAnswersIsAMiss()
    {
        Script script = withDriver();
        script.burst(11'000, 11'050);
        script.end(11'900);
        Judged judged(script, 1ms, 600us);
        QCOMPARE(judged.verdict(), "failed 10 1");
        QCOMPARE(judged.check.observed.value_or(Measured{}).value, 900'000);
    }

    void aLateWakeUpCountsFromWhenItWasDue_data()
    {
        QTest::addColumn<int>("late");
        QTest::addColumn<bool>("isLocked");
        for (const int late : {1, 6, 12}) {
            QTest::addRow("%d, by its timer", late) << late << false;
            QTest::addRow("%d, by another task", late) << late << true;
        }
    }

    void aLateWakeUpCountsFromWhenItWasDue()
    {
        QFETCH(int, late);
        QFETCH(bool, isLocked);
        Script script = started();
        for (std::int64_t cycle = 1; cycle <= 12; ++cycle) {
            const std::int64_t woken = cycle * 1000 + (cycle == late ? 400 : 0);
            script.burst(woken, woken + 100,
                         cycle == late && isLocked ? Script::kOther : Script::kTick);
        }
        Judged judged(script, 1ms, 300us);
        QCOMPARE(judged.verdict(), "failed 12 1");
        QCOMPARE(judged.column("activate_ns / 1000000, rt_ns", "rt_ns > 100000"),
                 QString("%1 500000").arg(late));
    }

    /// The run is long enough to span several of the batches in which bursts are read.
    void theGridFollowsADriftingClock_data()
    {
        QTest::addColumn<int>("period");
        QTest::newRow("slow") << 1003;
        QTest::newRow("fast") << 997;
    }

    void theGridFollowsADriftingClock()
    {
        QFETCH(int, period);
        Script script = started();
        for (std::int64_t cycle = 1; cycle <= 6000; ++cycle) {
            script.burst(cycle * period, cycle * period + 50);
            script.burst(cycle * period + 150 + cycle % 7, cycle * period + 200, Script::kDma);
        }
        Judged judged(script, 1ms, 210us);
        QCOMPARE(judged.verdict(), "passed 6000 0");
    }

    void aNewPhaseIsNotLate()
    {
        Script script = started();
        for (std::int64_t cycle = 1; cycle <= 20; ++cycle) {
            const std::int64_t woken = cycle * 1000 + (cycle > 10 ? 400 : 0);
            script.burst(woken, woken + 100);
        }
        QCOMPARE(Judged(script, 1ms, 300us).verdict(), "passed 20 0");
    }

    void aLoopOnARelativeDelayIsDueWhenItWakes()
    {
        Script script = started();
        std::int64_t now = 2;
        for (std::int64_t cycle = 0; cycle < 20; ++cycle) {
            const std::int64_t woken = now + 1000;
            now = woken + 120 + cycle * 37 % 150;
            script.burst(woken, now);
        }
        QCOMPARE(Judged(script, 1ms, 300us).verdict(), "passed 20 0");
    }

    /// The cycles that are due at 5,000, 6,000 and 7,000 run as one until 7,200.
    void cyclesThatMergeGiveTheLeastMisses()
    {
        Script script = started();
        for (const std::int64_t due : {1000, 2000, 3000, 4000, 5000, 8000, 9000, 10'000})
            script.burst(due, due == 5000 ? 7200 : due + 100);
        Judged judged(script, 1ms, 1ms);
        QCOMPARE(judged.verdict(), "failed 7 2");
        QVERIFY(judged.has(ProblemKind::CyclesMerged));
        QCOMPARE(judged.imported.answer("SELECT activate_ns / 1000, reason FROM unstarted_job"),
                 "6000 merged; 7000 merged");
        judged.set(1ms, 1500us);
        QCOMPARE(judged.verdict(), "merged 7 0");
    }

    void aLoopCatchesUpOrSkips()
    {
        for (const bool skips : {false, true}) {
            Script script;
            script.start();
            std::int64_t now = 2;
            for (std::int64_t due = 1000; due <= 8000; due += 1000) {
                if (skips && due < now)
                    continue;
                script.awaitPeriod(now, due, 1000);
                if (due > now)
                    script.wake(now = due);
                now += due == 3000 ? 2500 : 400;
            }
            script.awaitPeriod(now, 9000, 1000);
            Judged judged(script, {}, 1ms);
            QCOMPARE(judged.rule().reason, JobRuleReason::KernelPeriod);
            QCOMPARE(judged.column("rt_ns / 1000"),
                     skips ? "400, 400, 2500, 400, 400, 400"
                           : "400, 400, 2500, 1900, 1300, 700, 400, 400");
            QCOMPARE(judged.verdict(), skips ? "failed 6 3" : "failed 8 3");
            QCOMPARE(judged.imported.answer(
                         "SELECT DISTINCT delta, quality FROM job_counter ORDER BY 1"),
                     "1200 exact; 7500 exact");
        }
    }

    void aTaskThatStillWaitsForItsPeriodMissesEach()
    {
        for (const bool isSuspended : {false, true}) {
            Script script;
            script.start();
            script.awaitPeriod(2, 1000, 1000);
            for (std::int64_t due = 1000; due <= 3000; due += 1000) {
                script.wake(due);
                script.awaitPeriod(due + 100, due + 1000, 1000);
            }
            if (isSuspended)
                script.add(3500, {.entity = Script::kTask, .kind = EventKind::Dormant});
            script.end(7200);
            QCOMPARE(Judged(script, {}, 500us).verdict(),
                     isSuspended ? "passed 3 0" : "failed 3 3");
        }
    }

    void aLongStartUpDoesNotPassUnlessThePeriodBeganLater_data()
    {
        QTest::addColumn<int>("firstDue");
        QTest::addColumn<bool>("showsDue");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("unknown") << 1000 << false << "start-up 5 0";
        QTest::newRow("began with it") << 1000 << true << "failed 6 1";
        QTest::newRow("began after it") << 1600 << true << "passed 5 0";
    }

    void aLongStartUpDoesNotPassUnlessThePeriodBeganLater()
    {
        QFETCH(int, firstDue);
        QFETCH(bool, showsDue);
        Script script;
        script.start();
        for (std::int64_t due = firstDue, now = 600;; now = due + 100, due += 1000) {
            showsDue ? script.awaitPeriod(now, due, 1000) : script.sleep(now);
            if (due == firstDue + 5000)
                break;
            script.wake(due);
        }
        QTEST(Judged(script, 1ms, 300us).verdict(), "verdict");
    }

    void aShortLastRunDoesNotPassIfItEndsLate()
    {
        for (const std::int64_t preemption : {100, 800}) {
            Script script;
            script.start();
            script.awaitPeriod(2, 1000, 1000);
            for (std::int64_t due = 1000; due <= 3000; due += 1000) {
                script.wake(due);
                script.awaitPeriod(due + 400, due + 1000, 1000);
            }
            script.wake(4000);
            for (const auto &[time, next] : {std::pair(std::int64_t{4010}, Script::kOther),
                                             std::pair(4010 + preemption, Script::kTask)})
                script.add(
                    time,
                    {.entity = next, .kind = EventKind::Switch, .leave = LeaveReason::Preempted});
            script.add(4020 + preemption, {.entity = Script::kTask, .kind = EventKind::Delete});
            script.sleep(4020 + preemption);
            script.end(4900);
            QCOMPARE(Judged(script, {}, 500us).verdict(),
                     preemption < 500 ? "passed 3 0" : "start-up 3 0");
        }
    }

    void aTaskThatNeverLoopsHasOneJob()
    {
        Script script;
        script.start();
        for (std::int64_t now = 10; now <= 3000; now += 10) {
            script.add(now,
                       {.entity = Script::kIdle,
                        .kind = EventKind::Switch,
                        .leave = LeaveReason::Blocked});
            script.wake(now + 4);
        }
        script.add(3010, {.entity = Script::kTask, .kind = EventKind::Delete});
        script.sleep(3010);
        script.end(4000);
        Judged judged(script, {}, 3ms);
        QCOMPARE(judged.column("cet_ns, waiting_ns"), "1810000 1200000");
        QCOMPARE(judged.verdict(), "failed 0 1");
    }

    /// Three messages come 100 us apart, and each takes 150 us, 50 of them waiting for a driver.
    void eachMessageIsAJob()
    {
        using enum ObjectOperation;
        Script script;
        script.start();
        script.use(2, Script::kTask, Script::kQueue, Receive, 0, ObjectOutcome::Blocked);
        for (const std::int64_t base : {1000, 3000}) {
            const auto send = [&](std::int64_t after) {
                script.use(base + after, Script::kOther, Script::kQueue, Send);
            };
            const auto drive = [&](std::int64_t from) {
                script.use(base + from, Script::kTask, Script::kSemaphore, Take, 0,
                           ObjectOutcome::Blocked);
                script.use(base + from + 50, Script::kDma, Script::kSemaphore, Give, 1);
                script.wake(base + from + 50, Script::kDma);
                script.use(base + from + 50, Script::kTask, Script::kSemaphore, Take, 0);
            };
            const auto receive = [&](std::int64_t after) {
                script.use(base + after, Script::kTask, Script::kQueue, Receive);
            };
            send(0);
            script.wake(base, Script::kOther);
            receive(0);
            drive(20);
            send(100);
            receive(150);
            send(200);
            drive(210);
            receive(300);
            drive(320);
            script.use(base + 450, Script::kTask, Script::kQueue, Receive, 0,
                       ObjectOutcome::Blocked);
        }
        Judged judged(script, {}, 220us);
        QCOMPARE(judged.rule().object, Script::kQueue);
        QCOMPARE(judged.column("rt_ns / 1000"), "150, 200, 250, 150, 200, 250");
        QCOMPARE(judged.column("DISTINCT cet_ns, waiting_ns, activator_id"), "100000 50000 3");
        QCOMPARE(judged.verdict(), "failed 6 2");
        QCOMPARE(judged.imported.answer("SELECT DISTINCT object_id, reason FROM wait"), "1 input");
    }

    void jobsAddUpWhateverTheEvents()
    {
        for (unsigned seed = 0; seed < kSeeds; ++seed) {
            Judged judged(nonsense(seed), {}, 50us);
            for (const char *rule : {"auto", "period", "wait:Queue", "wakeups"}) {
                judged.set(seed % 3 != 0 ? std::optional(100us) : std::nullopt, 50us, rule);
                ConfiguredStore &store = judged.imported.store();
                const QByteArray where = QByteArray::number(seed) + ' ' + rule;
                Duration cet{};
                for (const Job &job : store.scan<Job>(Script::kTask)) {
                    QVERIFY2(job.release() <= job.span.start && job.cet >= 0ns && job.waiting >= 0ns
                                 && job.preempted() >= 0ns,
                             where);
                    cet += job.cet;
                }
                QVERIFY2(
                    cet <= store.totals(Lane::slicesOf(Script::kTask), TimeRange::all()).time(),
                    where);
            }
        }
    }
};

CPT_TEST(JobRulesTest)

} // namespace job_rules_test

#include "job_rules_test.moc"
