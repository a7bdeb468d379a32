#include "tests/system/looping_run.h"

#include <utility>

namespace cpt::test {
namespace {

using TrueKind = sim::TrueJob::Kind;

QString textOf(std::optional<std::int64_t> value)
{
    return value ? QString::number(*value) : "-";
}

/// Returns the slices that start in the range.
std::span<const sim::TrueSlice> within(const std::vector<sim::TrueSlice> &slices,
                                       std::int64_t start, std::int64_t end)
{
    return {std::ranges::lower_bound(slices, start, {}, &sim::TrueSlice::startNs),
            std::ranges::lower_bound(slices, end, {}, &sim::TrueSlice::startNs)};
}

QStringList inOrder(QStringList rows)
{
    rows.sort();
    return rows;
}

} // namespace

LoopingRun::LoopingRun(sim::Workload simulated, sim::Capture capture, Settings settings)
    : workload(std::move(simulated)),
      truth(std::move(capture.truth)),
      imported(bytesOf(capture.image))
{
    imported.store().configure(std::move(settings));
    m_statistics = computeStatistics(imported.store(), TimeRange::all(), Detail::Brief);
}

std::size_t LoopingRun::entityOf(sim::EntityKind kind, const std::string &name) const
{
    return static_cast<std::size_t>(truth.find(kind, name) - truth.entities.data());
}

std::vector<sim::TrueSlice> LoopingRun::slicesOf(sim::EntityKind kind,
                                                 const std::string &name) const
{
    const std::size_t entity = entityOf(kind, name);
    std::vector<sim::TrueSlice> slices;
    std::ranges::copy_if(truth.slices, std::back_inserter(slices),
                         [&](const sim::TrueSlice &slice) { return slice.entity == entity; });
    return slices;
}

std::vector<sim::TrueJob> LoopingRun::trueJobs(const sim::TaskSpec &task) const
{
    const std::size_t entity = entityOf(sim::EntityKind::Task, task.name);
    std::vector<sim::TrueJob> jobs;
    std::ranges::copy_if(truth.jobs, std::back_inserter(jobs),
                         [&](const sim::TrueJob &job) { return job.entity == entity; });
    return jobs;
}

ExpectedJobs LoopingRun::loopJobs(const sim::TaskSpec &task) const
{
    const sim::Loop &loop = task.loop.value();
    const auto slices = slicesOf(sim::EntityKind::Task, task.name);
    // No capture tells a start-up that ends in a period's wait or a delay from a first pass.
    const bool mayWorkFirst =
        loop.worksFirst || (!loop.startUp.empty() && loop.kind != sim::Loop::Kind::Input);
    ExpectedJobs jobs;
    for (const sim::TrueJob &job : trueJobs(task)) {
        // Nor does it show that a task did nothing after a timeout.
        if ((job.kind == TrueKind::StartUp && mayWorkFirst) || job.kind == TrueKind::Empty)
            jobs.push_back({.end = job.endNs, .mayBeMissing = true});
        if (job.kind != TrueKind::Whole)
            continue;
        // A job that follows with no wait can be preempted at its very first instant.
        const std::int64_t start = within(slices, job.startNs.value(), job.endNs).front().startNs;
        if (job.heldBack) // No job is due while its task is suspended, so it has no true release.
            jobs.push_back({std::nullopt, start, job.endNs, job.waitingNs, true});
        else if (job.releaseNs > start) // The message came just after a timeout.
            jobs.push_back({.end = job.endNs, .waiting = job.waitingNs});
        else
            jobs.push_back({job.releaseNs, start, job.endNs, job.waitingNs});
    }
    return jobs;
}

ExpectedJobs LoopingRun::cycleJobs(const sim::TaskSpec &task) const
{
    const auto cycles = slicesOf(sim::EntityKind::Runnable, task.name + "_Cycle");
    ExpectedJobs jobs;
    for (const sim::TrueJob &job : trueJobs(task)) {
        const auto own = within(cycles, job.startNs.value_or(job.endNs), job.endNs);
        const bool isWhole = job.kind == TrueKind::Whole && !job.heldBack;
        if (!own.empty())
            jobs.push_back({isWhole ? std::optional(job.releaseNs) : std::nullopt,
                            own.front().startNs, own.back().endNs(),
                            isWhole ? std::optional(job.waitingNs) : std::nullopt, !isWhole});
    }
    return jobs;
}

ExpectedJobs LoopingRun::wakefulStretches(const sim::TaskSpec &task) const
{
    const std::size_t entity = entityOf(sim::EntityKind::Task, task.name);
    const auto slices = slicesOf(sim::EntityKind::Task, task.name);
    ExpectedJobs jobs;
    std::optional<std::int64_t> wake;
    for (const sim::TrueSleep &sleep : truth.sleeps) {
        if (sleep.entity != entity)
            continue;
        if (wake)
            jobs.push_back(
                {wake, within(slices, *wake, sleep.startNs).front().startNs, sleep.startNs});
        else
            jobs.push_back({.end = sleep.startNs, .mayBeMissing = true});
        wake = sleep.wakeNs;
    }
    return jobs;
}

MissRange LoopingRun::misses(const sim::TaskSpec &task, std::int64_t from) const
{
    const sim::Loop &loop = task.loop.value();
    const std::int64_t slack = loop.kind == sim::Loop::Kind::Input ? 0 : kTickErrorNs;
    MissRange range;
    bool isBehindCutJob = false;
    bool isHeldBack = false;
    for (const sim::TrueJob &job : trueJobs(task)) {
        const std::int64_t lateness = job.endNs - job.releaseNs - sim::toNs(task.deadline);
        const bool isSkipped = job.kind == TrueKind::Skipped;
        // The verdict need not count the backlog that a task has at the end, but for its first job.
        const bool isJob = job.kind == TrueKind::Whole || isSkipped
            || (job.kind == TrueKind::Cut && !std::exchange(isBehindCutJob, true));
        isBehindCutJob |= job.endNs == truth.endNs;
        // A period that a held job runs into may be lost to the suspension.
        isHeldBack = job.heldBack || (isSkipped && isHeldBack);
        if (isJob && !isHeldBack && job.releaseNs >= from && (isSkipped || lateness > slack))
            ++range.least;
        if (isSkipped || lateness > -slack)
            ++range.most;
    }
    return range;
}

QString LoopingRun::compareJobs(const sim::TaskSpec &task, const ExpectedJobs &expected,
                                Leeway leeway)
{
    std::map<std::int64_t, QStringList> seen;
    for (const QString &row : imported.rows(
             QString("SELECT end_ns, activate_ns, start_ns, waiting_ns, cet_ns, (SELECT "
                     "group_concat(delta, ' ') FROM job_counter c WHERE c.entity_id = j.entity_id "
                     "AND c.start_ns = j.start_ns) FROM job j JOIN entity ON id = entity_id "
                     "WHERE complete AND kind = 'task' AND name = '%1'")
                 .arg(task.name.c_str())))
        seen[row.section(' ', 0, 0).toLongLong()] = row.split(' ').mid(1);
    const auto isLeftOut = [&](std::int64_t end) {
        return end <= leeway.from || end >= leeway.until;
    };
    std::erase_if(seen, [&](const auto &job) { return isLeftOut(job.first); });

    const auto slices = slicesOf(sim::EntityKind::Task, task.name);
    const std::int64_t slack = task.loop.value().kind == sim::Loop::Kind::Input ? 0 : kTickErrorNs;
    for (const ExpectedJob &job : expected) {
        const auto found = seen.extract(job.end);
        if (found.empty() && (job.mayBeMissing || isLeftOut(job.end)))
            continue;
        if (found.empty())
            return describe(task) + QString("no complete job ends at %1").arg(job.end);

        QStringList values = found.mapped();
        if (job.release
            && (values[0] == "-" ? leeway.releaseMayBeUnknown
                                 : std::abs(values[0].toLongLong() - *job.release) <= slack))
            values[0] = textOf(job.release);
        QStringList wanted{job.release ? textOf(job.release) : values[0],
                           job.start ? textOf(job.start) : values[1],
                           job.waiting ? textOf(job.waiting) : values[2]};
        sim::Usage usage;
        for (const sim::TrueSlice &slice : within(slices, wanted[1].toLongLong(), job.end))
            usage += slice.usage;
        wanted << textOf(usage.ns);
        for (std::size_t counter = 0; counter < truth.counterNames.size(); ++counter)
            wanted << QString::number(usage.counters[counter]);
        if (values != wanted)
            return describe(task)
                + QString("release, start, waiting, CET and counters of the job that ends at %1 "
                          "are %2, not %3")
                      .arg(textOf(job.end), values.join(' '), wanted.join(' '));
    }
    return seen.empty()
        ? QString()
        : describe(task) + QString("no true job ends at %1").arg(seen.begin()->first);
}

const Check &LoopingRun::deadlineOf(const sim::TaskSpec &task) const
{
    const auto found = std::ranges::find(m_statistics.deadlines, task.name, &Check::name);
    if (found == m_statistics.deadlines.end())
        throw std::runtime_error("The verdict leaves out " + task.name);
    return *found;
}

QString LoopingRun::compareSqlWithVerdict(const sim::TaskSpec &task)
{
    const auto count = [&](const char *rows) {
        return imported
            .answer(QString("SELECT count(*) FROM entity, %1 AND entity_id = id AND name = '%2'")
                        .arg(rows, task.name.c_str()))
            .toLongLong();
    };
    const std::int64_t jobs = count("job WHERE complete");
    const std::int64_t late = count("job WHERE least_rt_ns > deadline_ns")
        + count("unstarted_job WHERE least_rt_ns > deadline_ns");
    const Check &check = deadlineOf(task);
    if (jobs == m_statistics.entities[check.entity].jobs && check.violations == late)
        return {};
    return describe(task)
        + QString("SQL has %1 jobs and %2 misses, but the verdict %3 and %4")
              .arg(textOf(jobs), textOf(late), textOf(m_statistics.entities[check.entity].jobs),
                   textOf(check.violations));
}

QString LoopingRun::describe(const sim::TaskSpec &task)
{
    constexpr std::array loops{"a period", "a period that it may skip", "a delay", "input"};
    const JobRule *rule = imported.store().capture().jobRuleOf(deadlineOf(task).entity);
    return QString("%1, which loops on %2 (%3): ")
        .arg(task.name.c_str(), loops[indexOf(task.loop.value().kind)],
             rule ? kJobRuleReasonNames[indexOf(rule->reason)].data() : "no rule");
}

QStringList LoopingRun::trueOperations() const
{
    constexpr std::array results{"done", "blocked", "timed-out", "failed"};
    QStringList rows;
    for (const sim::TrueOperation &each : truth.operations)
        rows << QString("%1 %2 %3 %4 %5 %6")
                    .arg(textOf(each.ns), workload.objects[each.object].name.c_str(),
                         truth.entities[each.entity].name.c_str(), each.supplies ? "1" : "0",
                         results[indexOf(each.result)], QString::number(each.level));
    return inOrder(rows);
}

QStringList LoopingRun::operations()
{
    return inOrder(imported.rows(
        "SELECT ts_ns, o.name, e.name, operation NOT IN ('receive', 'take'), outcome, level FROM "
        "object_event JOIN object o ON o.id = object_id JOIN entity e ON e.id = entity_id "
        "WHERE o.kind <> 'mutex' AND operation <> 'create'"));
}

QStringList LoopingRun::trueFlows() const
{
    QStringList rows;
    for (const sim::TrueOperation &each : truth.operations) {
        if (each.sentNs)
            rows << QString("%1 %2 %3 %4")
                        .arg(textOf(each.ns), workload.objects[each.object].name.c_str(),
                             textOf(each.sentNs), truth.entities[each.sender].name.c_str());
    }
    return inOrder(rows);
}

QStringList LoopingRun::flows()
{
    return inOrder(imported.rows("SELECT to_ns, o.name, from_ns, e.name FROM flow JOIN object o ON "
                                 "o.id = object_id JOIN entity e ON e.id = from_entity_id"));
}

} // namespace cpt::test
