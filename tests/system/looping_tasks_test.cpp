// Holds the job rules to the simulator's own record of random tasks that loop.

#include "tests/support/runner.h"
#include "tests/support/transport.h"
#include "tests/system/looping_run.h"

namespace looping_tasks_test {

using namespace cpt;
using namespace cpt::test;
using sim::Recording;
using sim::TaskSpec;
using LoopKind = sim::Loop::Kind;
using TrueKind = sim::TrueJob::Kind;

#define AGREES(difference)                                                                         \
    if (const QString found = (difference); !found.isEmpty())                                      \
    QFAIL(qPrintable(found))

namespace {

void addSeeds(unsigned count)
{
    QTest::addColumn<unsigned>("seed");
    for (unsigned seed = 1; seed <= seedCount(count); ++seed)
        QTest::addRow("%u", seed) << seed;
}

sim::Options optionsFor(unsigned seed, Recording recording = Recording::Facts)
{
    return {.seed = seed, .counters = 2, .keepSlices = true, .recording = recording};
}

LoopingRun runOf(const sim::Workload &workload, const sim::Options &options, Settings settings = {})
{
    return {workload, sim::simulate(workload, options), std::move(settings)};
}

/// Gives each task the rule that `ruleOf` spells.
Settings rulesFor(const sim::Workload &workload,
                  const std::function<std::string(const TaskSpec &)> &ruleOf)
{
    Settings settings;
    for (const TaskSpec &task : workload.tasks)
        settings.tasks.push_back({.pattern = task.name, .jobs = JobSetting::parse(ruleOf(task))});
    return settings;
}

const sim::Loop &loopOf(const TaskSpec &task)
{
    return task.loop.value();
}

bool isSupervised(const sim::Workload &workload, const TaskSpec &task)
{
    return std::ranges::count(workload.tasks.back().body.front().inner, task.name, &sim::Code::name)
        > 0;
}

bool uses(const TaskSpec &task, sim::Code::Kind kind)
{
    return std::ranges::count(task.body.front().inner, kind, &sim::Code::kind) > 0;
}

/// Returns whether each job sleeps for so long that either of its two sleeps could be the period's.
bool sleepsTwice(const TaskSpec &task)
{
    return std::ranges::any_of(task.body.front().inner, [&](const sim::Code &code) {
        return code.kind == sim::Code::Kind::Delay && code.every == 1
            && code.time * 3 >= loopOf(task).time;
    });
}

/// Requires no more misses than there were, and no pass if there was one.
QString compareVerdictLoosely(LoopingRun &run, const TaskSpec &task, MissRange misses)
{
    const Check &check = run.deadlineOf(task);
    if (check.violations > misses.most)
        return run.describe(task)
            + QString("%1 misses, of at most %2").arg(check.violations).arg(misses.most);
    if (misses.least > 0 && check.outcome == Outcome::Passed)
        return run.describe(task) + QString("passes with %1 misses").arg(misses.least);
    return {};
}

/// Requires every miss to be found, and a pass if there was none.
QString compareVerdict(LoopingRun &run, const TaskSpec &task)
{
    const MissRange misses = run.misses(task);
    const Check &check = run.deadlineOf(task);
    if (check.violations < misses.least)
        return run.describe(task)
            + QString("%1 misses, of at least %2").arg(check.violations).arg(misses.least);

    const std::vector<sim::TrueJob> jobs = run.trueJobs(task);
    const sim::TrueJob &first = jobs.front();
    const bool startsSlowly =
        first.endNs - first.startNs.value_or(first.endNs) > sim::toNs(task.deadline);
    const bool hasJob = std::ranges::count(jobs, TrueKind::Whole, &sim::TrueJob::kind) > 0;
    if (misses.most == 0 && !startsSlowly && hasJob && check.outcome != Outcome::Passed)
        return run.describe(task) + "does not pass, though no job was late";
    if (loopOf(task).worksFirst && !loopOf(task).isPeriodic() && startsSlowly
        && check.outcome == Outcome::Passed)
        return run.describe(task) + "passes, though its first pass outlasted its deadline";
    return compareVerdictLoosely(run, task, misses);
}

ExpectedJobs withoutReleases(ExpectedJobs jobs)
{
    for (ExpectedJob &job : jobs)
        job.release.reset();
    return jobs;
}

void compareWhatALossLeaves(LoopingRun &run, std::int64_t from)
{
    QCOMPARE(strays(run.operations(), run.trueOperations()), "");
    QCOMPARE(strays(run.flows(), run.trueFlows()), "");
    for (const TaskSpec &task : run.workload.tasks) {
        ExpectedJobs jobs = run.loopJobs(task);
        for (ExpectedJob &job : jobs) {
            job.mayBeMissing = true;
            // If the call that blocked was lost, a job starts only where that call returns.
            if (loopOf(task).kind == LoopKind::Input)
                job.start.reset();
            // If another core's record of a wake-up was lost, the wait lasts until the task runs.
            if (run.workload.cores > 1)
                job.waiting.reset();
        }
        AGREES(run.compareJobs(task, jobs, {.releaseMayBeUnknown = true}));
        AGREES(compareVerdictLoosely(run, task, run.misses(task, from)));
    }
}

} // namespace

class LoopingTasksTest : public QObject {
    Q_OBJECT

private slots:
    void factsGiveEveryOperationAndFlow_data() { addSeeds(15); }
    void factsGiveEveryOperationAndFlow()
    {
        QFETCH(unsigned, seed);
        LoopingRun run = runOf(sim::randomLoops(seed), optionsFor(seed));
        QCOMPARE(run.imported.problems(), "");
        QCOMPARE(run.operations(), run.trueOperations());
        QCOMPARE(run.flows(), run.trueFlows());
    }

    void factsGiveTheTrueJobs_data() { addSeeds(60); }
    void factsGiveTheTrueJobs()
    {
        QFETCH(unsigned, seed);
        sim::Workload workload = sim::randomLoops(seed);
        for (TaskSpec &task : workload.tasks)
            task.period *= seed % 2; // The kernel shows the periods, so none need be declared.
        LoopingRun run = runOf(workload, optionsFor(seed));
        for (const TaskSpec &task : workload.tasks) {
            AGREES(run.compareJobs(task, run.loopJobs(task)));
            AGREES(compareVerdict(run, task));
            AGREES(run.compareSqlWithVerdict(task));
        }
    }

    void aWrappedRingLeavesTrueJobs_data() { addSeeds(20); }
    void aWrappedRingLeavesTrueJobs()
    {
        QFETCH(unsigned, seed);
        sim::Options options = optionsFor(seed);
        options.ringBytes = 8'192 + 1'024 * (seed % 8);
        LoopingRun run = runOf(sim::randomLoops(seed), options);
        const QString start = run.imported.answer("SELECT max(ns) FROM (SELECT start_ns AS ns FROM "
                                                  "capture UNION SELECT end_ns FROM loss)");
        compareWhatALossLeaves(run, start.toLongLong());
    }

    void aLostBlockLeavesTrueJobs_data() { addSeeds(20); }
    void aLostBlockLeavesTrueJobs()
    {
        QFETCH(unsigned, seed);
        const sim::Workload workload = sim::randomLoops(seed);
        sim::Capture capture = sim::simulate(workload, optionsFor(seed));
        const QByteArray image = bytesOf(capture.image);
        qsizetype block = 0;
        for (unsigned skipped = 0; skipped < 3 + seed % 8; ++skipped)
            block = image.indexOf("\xff\x43\x50\x02", block + 1);
        capture.image.at(static_cast<std::size_t>(block) + 1) = 0;

        LoopingRun run(workload, std::move(capture));
        QVERIFY(!run.imported.rows("SELECT * FROM loss").isEmpty());
        compareWhatALossLeaves(run, 0);
    }

    void wakeupsAndAPeriodHideNoMiss_data() { addSeeds(80); }
    void wakeupsAndAPeriodHideNoMiss()
    {
        QFETCH(unsigned, seed);
        const Recording recording = seed % 2 == 0 ? Recording::Overruns : Recording::Wakeups;
        LoopingRun run = runOf(sim::randomLoops(seed), optionsFor(seed, recording));
        for (const TaskSpec &task : run.workload.tasks) {
            // Wake-ups do not show the messages of a backlog, or which of two like sleeps ends a
            // job.
            if (!loopOf(task).isPeriodic() || sleepsTwice(task))
                continue;
            AGREES(compareVerdictLoosely(run, task, run.misses(task)));
            AGREES(run.compareSqlWithVerdict(task));

            // Nothing parts the cycles of a task that overruns, unless it activates itself. Even
            // then, a delay inside a job that catches up can end on the period's grid.
            const std::vector<sim::TrueJob> jobs = run.trueJobs(task);
            const bool overruns = std::ranges::any_of(jobs, [&](const sim::TrueJob &job) {
                return job.endNs - job.releaseNs >= sim::toNs(loopOf(task).time)
                    || job.kind == TrueKind::Skipped;
            });
            const bool isParted = recording == Recording::Overruns
                && loopOf(task).kind == LoopKind::Period && !uses(task, sim::Code::Kind::Delay);
            if ((overruns && !isParted) || jobs.size() < 2)
                continue;
            // The first and the last sleep may or may not be the loop's own.
            AGREES(
                run.compareJobs(task, run.loopJobs(task), {jobs[1].endNs, jobs.back().releaseNs}));
            AGREES(compareVerdict(run, task));
        }
    }

    void switchesGiveInferredJobsWithNoResponseTime_data() { addSeeds(20); }
    void switchesGiveInferredJobsWithNoResponseTime()
    {
        QFETCH(unsigned, seed);
        sim::Workload workload = sim::randomLoops(seed);
        for (TaskSpec &task : workload.tasks)
            task.period = {};
        LoopingRun run = runOf(workload, optionsFor(seed, Recording::Switches));
        QCOMPARE(run.imported.answer("SELECT DISTINCT inferred, rt_ns FROM job JOIN entity ON id = "
                                     "entity_id WHERE kind = 'task' AND complete"),
                 "1 -");
        for (const TaskSpec &task : workload.tasks) {
            QVERIFY(run.deadlineOf(task).outcome != Outcome::Passed);
            // Switches do not tell a wait for a mutex or for room from a sleep.
            if (!uses(task, sim::Code::Kind::CriticalSection) && !uses(task, sim::Code::Kind::Send)
                && !isSupervised(workload, task)) {
                AGREES(run.compareJobs(task, withoutReleases(run.wakefulStretches(task))));
            }
        }
    }

    void theRuleWakeupsGoesFromWakeupToSleep_data() { addSeeds(10); }
    void theRuleWakeupsGoesFromWakeupToSleep()
    {
        QFETCH(unsigned, seed);
        const sim::Workload workload = sim::randomLoops(seed);
        LoopingRun run = runOf(workload, optionsFor(seed),
                               rulesFor(workload, [](const TaskSpec &) { return "wakeups"; }));
        for (const TaskSpec &task : workload.tasks) {
            if (!isSupervised(workload, task)) {
                AGREES(run.compareJobs(task, run.wakefulStretches(task)));
            }
            AGREES(run.compareSqlWithVerdict(task));
        }
    }

    void theRulesPeriodAndWaitFollowTheLoop_data() { addSeeds(20); }
    void theRulesPeriodAndWaitFollowTheLoop()
    {
        QFETCH(unsigned, seed);
        sim::Workload workload = sim::randomLoops(seed);
        // With a wait inside every job, only the setting says which wait is the loop's.
        for (TaskSpec &task : workload.tasks) {
            for (sim::Code &code : task.body.front().inner)
                code.every = loopOf(task).kind == LoopKind::Input ? 1 : code.every;
        }
        const auto ruleOf = [](const TaskSpec &task) -> std::string {
            if (loopOf(task).kind == LoopKind::Input)
                return "wait:" + loopOf(task).object;
            return loopOf(task).isPeriodic() ? "period" : "auto";
        };
        LoopingRun run = runOf(workload, optionsFor(seed), rulesFor(workload, ruleOf));
        for (const TaskSpec &task : workload.tasks) {
            AGREES(run.compareJobs(task, run.loopJobs(task)));
            AGREES(compareVerdict(run, task));
            AGREES(run.compareSqlWithVerdict(task));
        }
    }

    void theRuleRunnableEndsJobsWithTheRunnable_data() { addSeeds(15); }
    void theRuleRunnableEndsJobsWithTheRunnable()
    {
        QFETCH(unsigned, seed);
        const sim::Workload workload = sim::randomLoops(seed);
        const auto ruleOf = [](const TaskSpec &task) { return "runnable:" + task.name + "_Cycle"; };
        sim::Options options = optionsFor(seed);
        options.counters =
            1; // A slice's counts are shared by time, which is exact only for cycles.
        LoopingRun run = runOf(workload, options, rulesFor(workload, ruleOf));
        for (const TaskSpec &task : workload.tasks) {
            ExpectedJobs jobs = run.cycleJobs(task);
            for (ExpectedJob &job : jobs)
                job.start.reset(); // The job starts before the runnable does.
            AGREES(run.compareJobs(task, loopOf(task).isPeriodic() ? jobs : withoutReleases(jobs)));
            AGREES(run.compareSqlWithVerdict(task));
        }
    }

    void marksBoundTheJobs_data() { addSeeds(15); }
    void marksBoundTheJobs()
    {
        QFETCH(unsigned, seed);
        sim::Workload workload = sim::randomLoops(seed);
        for (TaskSpec &task : workload.tasks)
            task.body.front().marksJob = true;
        const auto ruleOf = [&](const TaskSpec &) { return seed % 2 == 0 ? "marks" : "auto"; };
        LoopingRun run = runOf(workload, optionsFor(seed), rulesFor(workload, ruleOf));
        for (const TaskSpec &task : workload.tasks) {
            const ExpectedJobs jobs = run.cycleJobs(task);
            if (jobs.empty())
                continue;
            // Until its first mark, a task's jobs go from wake-up to sleep.
            const Leeway leeway{.from = jobs.front().start.value()};
            AGREES(run.compareJobs(task, loopOf(task).isPeriodic() ? jobs : withoutReleases(jobs),
                                   leeway));
            AGREES(run.compareSqlWithVerdict(task));
        }
    }
};

CPT_TEST(LoopingTasksTest)

} // namespace looping_tasks_test

#include "looping_tasks_test.moc"
