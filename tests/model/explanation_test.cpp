// Tests why a job was late, with planted causes, hand-made traces and sums over simulated runs.

#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/tables/interference_tables.h"
#include "model/analysis/timing/contention.h"
#include "model/analysis/timing/preemption.h"
#include "tests/simulator/simulator.h"
#include "tests/support/terse_btf.h"
#include "tests/support/transport.h"

#include <QFile>

#include "tests/support/runner.h"

namespace explanation_test {

using namespace cpt;
using namespace std::chrono_literals;
using test::Imported;
using test::named;

namespace {

Imported importTrace(const QByteArray &rows)
{
    return test::importTerse(rows, {.counters = {{"cycles", 64}, {"instructions", 64}}});
}

Explanation explainWorst(ConfiguredStore &store, const std::string &name,
                         TimeRange range = TimeRange::all())
{
    const Job job = chooseJob(store, named(store, name), range, std::nullopt).job;
    return explain(store, job, findReference(store, job.entity, basisFor(job), range));
}

QString culpritOf(const Explanation &explanation, const Capture &capture)
{
    const EntityId id = explanation.culprit.value_or(Contribution{}).party.entity;
    return id == EntityId::None ? QString() : QString::fromStdString(capture.entities[id].name);
}

QString linesOf(const ResultTable &table)
{
    return test::rowsOf(table).join("; ");
}

QString tableOf(Imported &capture, ResultTable (*compute)(AnalysisContext &),
                TimeRange range = TimeRange::all())
{
    AnalysisContext context(capture.store(), range);
    return linesOf(compute(context));
}

/// Victim takes a little over 1 ms in every 10, amid some noise.
sim::Workload calmWorkload()
{
    return {.cores = 2,
            .tasks = {{.name = "Victim",
                       .priority = 10,
                       .cores = {0},
                       .period = 10ms,
                       .deadline = 1800us,
                       .memory = {.workingSetLines = 10'000},
                       .body = {sim::runnable("Filter", {1'000'000}),
                                sim::holding("Bus", {sim::runnable("Send", {20'000})})}}},
            .isrs = {{.name = "Noise", .interval = 300us, .jitter = 400us, .work = {4'000}}},
            .duration = 75ms};
}

/// Returns a task that runs once, near Victim's fifth job.
sim::TaskSpec intruder(std::int32_t priority, unsigned core, sim::Ticks offset, sim::Code code)
{
    return {.name = "Intruder",
            .priority = priority,
            .cores = {core},
            .period = 1s,
            .offset = offset,
            .body = {std::move(code)}};
}

void plant(const char *name, Cause cause, const char *culprit,
           const std::function<void(sim::Workload &)> &change)
{
    sim::Workload workload = calmWorkload();
    change(workload);
    QTest::newRow(name) << workload << cause << QString(culprit);
}

/// Leaves out the first jobs, whose caches are cold.
TimeRange afterWarmUp(const sim::Truth &truth)
{
    return {timeAt(truth.startNs) + 15ms, TimeRange::all().end};
}

Duration timeIn(const Explanation &explanation, std::initializer_list<Role> roles,
                Duration ComparedLength::*side)
{
    Duration sum{};
    for (const Contribution &each : explanation.contributions)
        sum +=
            std::count(roles.begin(), roles.end(), each.party.role) > 0 ? each.*side : Duration();
    return sum;
}

/// Low holds M. High waits for it from 20 to 70, while Low runs for 15, Middle for 30 and an ISR
/// for 5.
constexpr const char *kInversion =
    "0 C T Low preempt create_pri:1; 0 C T Middle preempt create_pri:2; 0 C T High preempt "
    "create_pri:3; 0 C T Low start; 5 Low SEM M assigned; "
    "10 S T High activate; 10 C T Low preempt; 10 C T High start; 20 High SEM M waiting; 20 C T "
    "High wait; 20 C T Low resume; "
    "30 C T Low preempt; 30 C T Middle start; 40 C I Irq start; 45 C I Irq terminate; 65 C T "
    "Middle terminate; 65 C T Low resume; "
    "70 Low SEM M released; 70 Low T High release; 70 C T Low preempt; 70 C T High resume; 70 High "
    "SEM M assigned; "
    "75 High SEM M released; 80 C T High terminate; 80 C T Low resume; 90 C T Low terminate";

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void namesThePlantedCause_data()
    {
        QTest::addColumn<sim::Workload>("workload");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<QString>("culprit");
        plant("an interrupt storm", Cause::Interrupts, "Storm", [](sim::Workload &workload) {
            workload.isrs.push_back({.name = "Storm",
                                     .priority = 4,
                                     .interval = 40200us,
                                     .work = {10'000},
                                     .repeats = 100,
                                     .repeatInterval = 16us});
        });
        plant("a longer code path", Cause::MoreWork, "Filter", [](sim::Workload &workload) {
            workload.tasks[0].body[0].work = {1'000'000, 900'000, 5};
        });
        plant("a cold cache after preemption", Cause::CacheRefills, "Filter",
              [](sim::Workload &workload) {
                  workload.tasks.push_back(
                      intruder(20, 0, 40300us, sim::runnable("Flush", {50'000})));
                  workload.tasks.back().memory.flushesCaches = true;
              });
        plant("a blocked mutex", Cause::Mutex, "Intruder", [](sim::Workload &workload) {
            workload.tasks.push_back(
                intruder(1, 1, 40ms, sim::holding("Bus", {sim::runnable("Dump", {2'000'000})})));
        });
        plant("a late start", Cause::LateStart, "Intruder", [](sim::Workload &workload) {
            workload.tasks.push_back(intruder(20, 0, 39900us, sim::runnable("Hog", {1'000'000})));
        });
        plant("a preemption", Cause::Preemption, "Intruder", [](sim::Workload &workload) {
            workload.tasks.push_back(intruder(20, 0, 40300us, sim::runnable("Hog", {1'000'000})));
        });
    }

    void namesThePlantedCause()
    {
        QFETCH(sim::Workload, workload);
        QFETCH(Cause, cause);
        QFETCH(QString, culprit);
        for (std::uint64_t seed = 1; seed <= test::seedCount(25); ++seed) {
            const bool counted = seed % 5 != 0;
            const sim::Capture run =
                sim::simulate(workload, {.seed = seed, .counters = counted ? 4U : 0U});
            Imported capture(test::bytesOf(run.image));
            const Explanation result =
                explainWorst(capture.store(), "Victim", afterWarmUp(run.truth));
            const bool needsCounters = cause == Cause::MoreWork || cause == Cause::CacheRefills;
            QVERIFY(result.job.misses(1800us));
            QVERIFY(result.typical && !result.typical->misses(1800us));
            QCOMPARE(kCauseNames[indexOf(result.cause)],
                     kCauseNames[indexOf(needsCounters && !counted ? Cause::Execution : cause)]);
            QCOMPARE(culpritOf(result, capture.store().capture()), culprit);
            QCOMPARE(result.work.cycles.has_value(), counted);
        }
    }

    void namesWhoSweptTheSharedCache()
    {
        sim::Workload workload = calmWorkload();
        workload.tasks.push_back(intruder(1, 1, 33ms, sim::runnable("Copy", {900'000})));
        workload.tasks.back().memory.streamedPerThousand = 20;
        const sim::Capture run = sim::simulate(workload);
        Imported capture(test::bytesOf(run.image));
        const Explanation result = explainWorst(capture.store(), "Victim", afterWarmUp(run.truth));
        const CacheContender rival = result.rival.value_or(CacheContender{});
        QCOMPARE(result.cause, Cause::CacheRefills);
        QCOMPARE(rival.entity, named(capture.store(), "Intruder"));
        QCOMPARE(rival.refills.value,
                 run.truth.find(sim::EntityKind::Task, "Intruder")->usage.counters[sim::L2Refills]);
    }

    void partsAddUpExactly()
    {
        for (std::uint64_t seed = 1; seed <= test::seedCount(3); ++seed) {
            Imported capture(
                test::bytesOf(sim::simulate(sim::demoWorkload(), {.seed = seed}).image));
            ConfiguredStore &store = capture.store();
            int explained = 0;
            for (const EntityId id : store.capture().entities.ids()) {
                std::vector<Job> jobs;
                forEachMeasuredJob(store, id, TimeRange::all(),
                                   [&](const Job &job) { jobs.push_back(job); });
                if (jobs.size() < 2)
                    continue;
                const Reference reference =
                    findReference(store, id, basisFor(jobs[0]), TimeRange::all());
                for (std::size_t index = 0; index < jobs.size();
                     index += 1 + jobs.size() / 25, ++explained)
                    checkSums(explain(store, jobs[index], reference));
            }
            QVERIFY(explained > 500);
        }
    }

    void preemptionsAddUpToTheTruth()
    {
        // The run is long enough to be read in several stretches.
        const sim::Capture run = sim::simulate(sim::steadyWorkload(600'000));
        Imported capture(test::bytesOf(run.image));
        AnalysisContext context(capture.store(), TimeRange::all());
        std::map<std::string, std::int64_t> sums;
        for (const std::vector<TableValue> &row : preemptionTable(context).rows) {
            sums[std::get<std::string>(row[0].value)] += std::get<std::int64_t>(row[4].value);
            QVERIFY(std::get<std::string>(row[1].value) != kUnknownEntity);
        }
        QVERIFY(sums.size() > 10);
        for (const sim::EntityTruth &entity : run.truth.entities) {
            if (entity.kind == sim::EntityKind::Task)
                QCOMPARE(sums[entity.name], entity.jobs.preempted.sumNs);
        }
    }

    void mutexWaitsAddUpToTheTruth()
    {
        const sim::Capture run = sim::simulate(sim::demoWorkload());
        Imported capture(test::bytesOf(run.image));
        AnalysisContext context(capture.store(), TimeRange::all());
        std::map<std::string, std::int64_t> sums;
        for (const std::vector<TableValue> &row : mutexTable(context).rows)
            sums[std::get<std::string>(row[1].value)] += std::get<std::int64_t>(row[4].value);
        QVERIFY(!sums.empty());
        for (const sim::EntityTruth &entity : run.truth.entities)
            QCOMPARE(sums[entity.name], entity.jobs.waiting.sumNs);
    }

    void aLoneJobIsExplainedByItsOwnParts()
    {
        Imported capture =
            importTrace("0 S T A activate; 200 C T A start; 700 C I Uart start; 800 C I Uart "
                        "terminate; 1500 C T A preempt; 1500 C T High start; "
                        "2300 C T High terminate; 2300 C T A resume; 2600 C T A wait; 2900 C T A "
                        "release; 2950 C T A resume; 3400 C T A terminate");
        const Explanation result = explainWorst(capture.store(), "A");
        QCOMPARE(linesOf(partsTable(result)),
                 "ipt 200 - -; cet 1950 - -; preempted 950 - -; waiting 300 - -; rt 3400 - -");
        QCOMPARE(linesOf(forPeople(partiesTable(result, capture.store().capture()))),
                 "preempted High 800; blocked (unknown) 300; before-start (unknown) 200; preempted "
                 "Uart 100; preempted Idle 50");
        QCOMPARE(result.cause, Cause::Preemption);
        QCOMPARE(culpritOf(result, capture.store().capture()), "High");
    }

    void splitsCyclesAgainstTheMedianJob()
    {
        // The median job has 200 cycles and 100 instructions; the last has 450 and 150.
        QByteArray rows;
        int cycles = 0;
        int instructions = 0;
        for (const auto &[ownCycles, ownInstructions] :
             {std::pair(210, 100), {190, 100}, {200, 100}, {180, 100}, {450, 150}}) {
            for (const char *event : {"start", "terminate"}) {
                rows +=
                    QString(
                        "%1 C SIG cycles write %1; %1 C SIG instructions write %2; %1 C T A %3; ")
                        .arg(cycles)
                        .arg(instructions)
                        .arg(event)
                        .toLatin1();
                cycles += *event == 's' ? ownCycles : 10;
                instructions += *event == 's' ? ownInstructions : 1;
            }
        }
        Imported capture = importTrace(rows);
        const Explanation result = explainWorst(capture.store(), "A");
        QCOMPARE(linesOf(partsTable(result)),
                 "cet 450 200 250; preempted 0 0 0; waiting 0 0 0; get 450 200 250");
        QCOMPARE(linesOf(cyclesTable(result)), "more 100 exact; slower 150 exact; all 250 exact");
        QCOMPARE(result.cause, Cause::SlowerWork);
    }

    void countsEachAbsenceOnce()
    {
        Imported capture =
            importTrace("0 C T A start; 10 C T A preempt; 10 C T B start; 12 C I I start; 15 C I I "
                        "terminate; 20 C T B terminate; 20 C T A resume; "
                        "30 C I I start; 34 C I I terminate; 40 C T A terminate");
        QCOMPARE(sorted(tableOf(capture, preemptionTable)),
                 "A B 1 1 7 7; A I 2 1 7 4; B I 1 1 3 3");
        QCOMPARE(tableOf(capture, preemptionTable, {timeAt(5), timeAt(25)}), "B I 1 1 3 3");
    }

    void timeWithNoKnownHolderIsARowOfItsOwn()
    {
        Imported capture = importTrace("0 C T Idle start; 1 C T Idle preempt; 1 C T A start; 10 C "
                                       "T A preempt; 14 C T A resume; 20 C T A terminate");
        QCOMPARE(tableOf(capture, preemptionTable), "A (unknown) - 1 4 -");
    }

    void tellsTheHolderFromWhatKeepsItOffTheCore()
    {
        Imported capture = importTrace(kInversion);
        QCOMPARE(tableOf(capture, mutexTable), "M High 1 0 50 50 Low 15 30 Middle mutex");
        QCOMPARE(tableOf(capture, mutexTable, {timeAt(30), timeAt(90)}),
                 "M High 0 1 0 - - - - - mutex");
        const Explanation result = explainWorst(capture.store(), "High");
        QCOMPARE(result.cause, Cause::Mutex);
        QCOMPARE(linesOf(forPeople(partiesTable(result, capture.store().capture()))),
                 "mutex Low M 50; inversion Middle M 30");

        Imported noPriorities = importTrace(QByteArray(kInversion).replace("_pri:", "_"));
        QCOMPARE(tableOf(noPriorities, mutexTable), "M High 1 0 50 50 Low - - - mutex");
    }

    void aHolderThatInheritsIsStillAnInversion()
    {
        QFile file(CPT_SOURCE_DIR "/resources/samples/qemu/freertos-qemu.cpt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        Imported sample(file.readAll());
        AnalysisContext context(sample.store(), TimeRange::all());
        const ResultTable table = mutexTable(context);
        QCOMPARE(table.rows.size(), 1U);
        QVERIFY(std::get<std::int64_t>(table.rows[0][7].value) > 0);
        QCOMPARE(std::get<std::int64_t>(table.rows[0][8].value), 0);

        const EntityId holder =
            named(sample.store(), std::get<std::string>(table.rows[0][6].value));
        const Explanation result =
            explainWorst(sample.store(), std::get<std::string>(table.rows[0][1].value));
        const TimeRange wait = result.culprit.value_or(Contribution{}).longest;
        QCOMPARE(Schedule(sample.store()).priorityAt(holder, wait.start + wait.length() / 2),
                 sample.store().capture().entities[result.job.entity].priority);
    }

    void nothingIsHeldAcrossALoss()
    {
        sim::Workload workload = calmWorkload();
        workload.tasks[0].body = {sim::holding("Bus", {sim::runnable("Long", {8'000'000})})};
        QByteArray image = test::bytesOf(sim::simulate(workload).image);
        const QByteArray magic = "\xff\x43\x50\x02";
        image.replace(image.indexOf(magic, image.indexOf(magic) + 1) + 100, 2000,
                      QByteArray(2000, 0));
        Imported capture(image);
        QCOMPARE(capture.answer("SELECT count(*) FROM mutex_hold h JOIN loss l ON h.end_ns = "
                                "l.start_ns WHERE NOT complete"),
                 "1");
        QCOMPARE(capture.answer("SELECT count(*) FROM mutex_hold h JOIN loss l ON h.start_ns < "
                                "l.end_ns AND h.end_ns > l.start_ns"),
                 "0");
    }

    void comparesPreemptedJobsWithUndisturbedOnes()
    {
        Imported capture = importTrace(
            "0 C SIG cycles write 0; 0 C T A start; 10 C SIG cycles write 100; 10 C T A terminate; "
            "10 C T A start; 22 C SIG cycles write 220; 22 C T A terminate; "
            "22 C T A start; 30 C SIG cycles write 300; 30 C I I start; 35 C SIG cycles write 350; "
            "35 C I I terminate; 42 C SIG cycles write 420; 42 C T A terminate");
        AnalysisContext context(capture.store(), TimeRange::all());
        QCOMPARE(linesOf(forPeople(preemptionCostTable(context))),
                 "A (none) 2 11 - 110; A I 1 15 4 150");
    }

private:
    static QString sorted(const QString &lines)
    {
        QStringList rows = lines.split("; ");
        rows.sort();
        return rows.join("; ");
    }

    static void checkSums(const Explanation &result)
    {
        for (const auto side : {&ComparedLength::own, &ComparedLength::typical}) {
            Duration sum{};
            for (const ComparedLength &part : result.parts)
                sum += part.*side;
            QCOMPARE(sum, result.whole.*side);
            QCOMPARE(timeIn(result, {Role::BeforeStart}, side), result.part(Parameter::Ipt).*side);
            QCOMPARE(timeIn(result, {Role::Preemptor}, side),
                     result.part(Parameter::Preempted).*side);
            QCOMPARE(timeIn(result, {Role::MutexHolder, Role::Releaser}, side),
                     result.part(Parameter::Waiting).*side);
        }
        for (const Contribution &each : result.contributions)
            QVERIFY(each.party.entity != EntityId::None);
        QVERIFY(result.work.cycles && result.typical);
        QCOMPARE(result.work.cycles->moreWork + result.work.cycles->slowerWork,
                 static_cast<std::int64_t>(result.job.counts.values[sim::Cycles]
                                           - result.typical->counts.values[sim::Cycles]));
    }
};

CPT_TEST(ExplanationTest)

} // namespace explanation_test

#include "explanation_test.moc"
