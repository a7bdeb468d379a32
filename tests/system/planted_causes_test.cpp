// Holds roots and chains to the simulator's own record of runs with planted causes.

#include "model/analysis/chains/suggestions.h"
#include "model/analysis/explain/misses.h"
#include "tests/simulator/simulator.h"
#include "tests/support/runner.h"
#include "tests/support/terse_btf.h"
#include "tests/support/transport.h"

namespace planted_causes_test {

using namespace cpt;
using namespace cpt::test;
using namespace std::chrono_literals;

namespace {

constexpr std::int64_t kPeriodNs = Duration(sim::PlantedWorkload::period).count();

std::size_t indexIn(const sim::Truth &truth, const std::string &name)
{
    return static_cast<std::size_t>(std::ranges::find(truth.entities, name, &sim::EntityTruth::name)
                                    - truth.entities.begin());
}

/// Returns the planted causes that struck in a job's period. For a job that waited behind the one
/// before, those of that period count too.
std::set<QString> trueRoots(const sim::PlantedWorkload &planted, const sim::Truth &truth,
                            const Miss &miss)
{
    const std::size_t victim = indexIn(truth, "Victim");
    std::int64_t from = toNs(miss.release);
    for (std::size_t index = truth.jobs.size(); index-- > 0;) {
        const auto &job = truth.jobs[index];
        if (job.entity == victim && job.releaseNs < from - kPeriodNs / 2 && job.endNs > from)
            from = job.releaseNs;
    }
    std::set<QString> roots;
    for (const sim::PlantedCause &cause : planted.causes) {
        // Only a cause's extra work is a runnable of this name, and a storm is nothing but extra.
        const std::size_t extra =
            indexIn(truth, cause.root == "Storm" ? cause.root : cause.root + "_Extra");
        const auto strikes = [&](const sim::TrueSlice &slice) {
            return slice.entity == extra && slice.endNs() > from - 4'000'000
                && slice.startNs < toNs(miss.release + miss.length.value_or(Duration()));
        };
        if (std::ranges::any_of(truth.slices, strikes))
            roots.insert(QString::fromStdString(cause.root));
    }
    return roots;
}

std::set<EntityId> namedBy(const MissGroup &group)
{
    std::set<EntityId> names{group.root};
    for (const Finding &finding : group.findings) {
        for (const PathStep &step : finding.route)
            names.insert(step.end.entity);
    }
    for (const Distinction &distinction : group.distinctions)
        names.insert(distinction.end.entity);
    return names;
}

} // namespace

class PlantedCausesTest : public QObject {
    Q_OBJECT

private slots:
    void findsThePlantedRoot()
    {
        int late = 0;
        int right = 0;
        int unplanted = 0;
        int mixed = 0;
        std::map<int, int> byHops;
        for (unsigned seed = 1; seed <= seedCount(12); ++seed) {
            const sim::PlantedWorkload planted = sim::plantedCauses(seed);
            const sim::Capture run = sim::simulate(
                planted.workload,
                {.seed = seed, .counters = seed % 4 == 0 ? 0U : 4U, .keepSlices = true});
            Imported capture(bytesOf(run.image));
            ConfiguredStore &store = capture.store();
            const Statistics statistics = computeStatistics(store, TimeRange::all(), Detail::Brief);
            const Misses misses =
                findMisses(store, TimeRange::all(), statistics, named(store, "Victim"));
            std::int64_t grouped = 0;
            for (const MissGroup &group : misses.groups) {
                grouped += group.jobs;
                for (const std::string &bystander : planted.bystanders)
                    QVERIFY2(!namedBy(group).contains(named(store, bystander)),
                             qPrintable(QString::number(seed)));
                const QString root = nameOf(store, group.root);
                for (const Miss &miss : group.misses) {
                    const std::set<QString> roots = trueRoots(planted, run.truth, miss);
                    unplanted += roots.empty() ? 1 : 0;
                    late += roots.empty() ? 0 : 1;
                    mixed += roots.size() > 1 ? 1 : 0;
                    if (roots.contains(root)) {
                        ++right;
                        ++byHops[std::ranges::find(planted.causes, root.toStdString(),
                                                   &sim::PlantedCause::root)
                                     ->hops];
                    } else if (!roots.empty()) {
                        qInfo("Seed %u, at %lld: %s instead of %s", seed,
                              static_cast<long long>(toNs(miss.release)), qPrintable(root),
                              qPrintable(QStringList(roots.begin(), roots.end()).join(" or ")));
                    }
                }
            }
            QCOMPARE(grouped, statistics.misses());
        }
        qInfo("%d of %d late jobs have a planted root: %d, %d, %d and %d at 0 to 3 hops. %d have "
              "several, "
              "and %d further jobs are late with none.",
              right, late, byHops[0], byHops[1], byHops[2], byHops[3], mixed, unplanted);
        QCOMPARE(byHops.size(), 4U);
        QVERIFY(100 * right >= 95 * late);
    }

    void pathsAddUpToEachPartOfEachJob()
    {
        for (unsigned seed = 1; seed <= seedCount(6); ++seed) {
            const sim::Workload workload =
                seed % 3 == 0 ? sim::plantedCauses(seed).workload : sim::randomLoops(seed);
            Imported capture(bytesOf(sim::simulate(workload, {.seed = seed, .counters = 0}).image));
            ConfiguredStore &store = capture.store();
            PathFinder finder(store);
            for (const sim::TaskSpec &task : workload.tasks) {
                skimJobs(store, named(store, task.name), TimeRange::all(), [&](const Job &skimmed) {
                    const Job job = wholeJob(store, skimmed);
                    const CriticalPath path = finder.pathOf(job);
                    std::array<Duration, kResponseParts.size()> parts{};
                    for (const PathLeg &leg : path.legs)
                        parts[indexOf(path.partOf(leg.step))] += leg.span.length();
                    const std::array expected{job.span.start - job.release(), job.cet,
                                              job.preempted(), job.waiting};
                    QVERIFY2(parts == expected,
                             qPrintable(QString("seed %1, %2 at %3")
                                            .arg(seed)
                                            .arg(task.name.c_str())
                                            .arg(toNs(job.span.start))));
                });
            }
        }
    }

    void measuresAChainOfQueuesAsTheSimulatorRanIt()
    {
        for (unsigned seed = 1; seed <= seedCount(3); ++seed) {
            const sim::Capture run = sim::simulate(
                sim::demoWorkload(), {.seed = seed, .counters = 0, .keepSlices = true});
            // The queues are first in, first out and never full, so the nth jobs belong together.
            std::vector<std::int64_t> latencies;
            std::size_t answered = 0;
            for (const sim::TrueJob &job : run.truth.jobs) {
                if (job.entity == indexIn(run.truth, "WheelSensor"))
                    latencies.push_back(-job.releaseNs);
                else if (job.entity == indexIn(run.truth, "BrakeActuator"))
                    latencies.at(answered++) += job.endNs;
            }
            std::ranges::sort(latencies, std::greater());

            Imported capture(bytesOf(run.image));
            const ChainRule rule = suggestChains(capture.store()).at(0).rule;
            QCOMPARE(joinSteps(rule.steps), "WheelSensor → SlipEstimator → BrakeActuator");
            const ChainResult chain =
                measureChains(capture.store(), {&rule, 1}, TimeRange::all()).front();
            std::vector<std::int64_t> found;
            for (const ChainInstance &instance : chain[ChainMetric::Latency].longest)
                found.push_back(toNs(instance.span.length()));
            QCOMPARE(found, latencies);
            QCOMPARE(chain.plan.handovers.at(0).objects.size(), 1U);
        }
    }

    void countsTheMessagesThatAFullQueueDrops()
    {
        const sim::Workload workload{
            .tasks = {{.name = "Slow",
                       .priority = 1,
                       .cores = {0},
                       .body = {sim::runnable("Digest", sim::lasting(2500us))},
                       .loop = sim::Loop{.kind = sim::Loop::Kind::Input, .object = "Frames"}}},
            .isrs = {{.name = "Rx", .interval = 1ms, .work = {500}, .body = {sim::send("Frames")}}},
            .duration = 100ms,
            .objects = {{.name = "Frames", .capacity = 3}},
            .tick = 500us};
        const sim::Capture run = sim::simulate(workload, {.keepSlices = true});
        Imported capture(bytesOf(run.image));
        const ChainRule rule{"Chain", {"Rx", "Slow"}};
        const ChainResult chain =
            measureChains(capture.store(), {&rule, 1}, TimeRange::all()).front();

        // An input is known to be lost once a later one has got through.
        const auto done =
            std::ranges::count(run.truth.jobs, sim::TrueJob::Kind::Whole, &sim::TrueJob::kind);
        std::int64_t queued = 0;
        std::int64_t dropped = 0;
        for (const sim::TrueOperation &operation : run.truth.operations) {
            if (operation.supplies && queued < done)
                ++(operation.result == sim::CallResult::Done ? queued : dropped);
        }
        QVERIFY(dropped > 40);
        QCOMPARE(chain.instances(), done);
        QCOMPARE(chain.lost, dropped);
        QCOMPARE(chain.reused, 0);
    }
};

CPT_TEST(PlantedCausesTest)

} // namespace planted_causes_test

#include "planted_causes_test.moc"
