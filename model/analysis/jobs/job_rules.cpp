#include "model/analysis/jobs/job_rules.h"

#include "model/analysis/jobs/burst_reader.h"
#include "model/analysis/jobs/cycle_sleeps.h"
#include "model/analysis/jobs/inferred_jobs.h"
#include "model/analysis/jobs/job_assembler.h"
#include "model/analysis/jobs/job_starts.h"
#include "model/analysis/jobs/marked_jobs.h"
#include "model/analysis/jobs/rule_choice.h"
#include "model/core/problem_kinds.h"
#include "model/core/stand_ins.h"

namespace cpt {
namespace {

using namespace jobs;

constexpr std::size_t kBatchBursts = 4096;
/// A burst is settled only when this many more are known, or its stretch has ended.
constexpr std::size_t kLookaheadBursts = 512;

/// Makes the temporary tracks only once there is a row for them.
class DerivedSink final : public JobSink {
public:
    explicit DerivedSink(const Catalog &catalog) : m_catalog(catalog) {}

    void add(const Job &job) override
    {
        // A damaged capture can put a due time anywhere, but a row must be one that a store can
        // hold.
        const Time earliest = TimeRange::all().start + Duration(1);
        if (job.release() <= job.span.start && job.release() >= earliest)
            return writer().add(job);
        Job bounded = job;
        bounded.activation.reset();
        writer().add(bounded);
    }

    void add(const Wait &wait) override { writer().add(wait); }
    DerivedRowWriter &writer() { return m_writer ? *m_writer : m_writer.emplace(m_catalog); }

private:
    const Catalog &m_catalog;
    std::optional<DerivedRowWriter> m_writer;
};

void assemble(StoreReader &store, EntityId task, const Loop &loop, JobSink &sink,
              Assembler &assembler, TaskJobs &found)
{
    SplitCycleFinder splits(found.splitCycles);
    BurstReader reader(store, task, loop, sink);
    std::vector<Burst> bursts;
    GridState state;
    while (!reader.atEnd()) {
        const std::optional<StretchEnd> end = reader.read(bursts, kBatchBursts);
        findJobStarts(loop, bursts, state);
        std::size_t settled =
            end ? bursts.size() : bursts.size() - std::min(kLookaheadBursts, bursts.size());
        // The next batch goes on from a job's first burst, if one is near.
        for (std::size_t count = settled; !end && count > settled / 2; --count) {
            if (bursts[count - 1].opensJob) {
                settled = count;
                break;
            }
        }
        for (const Burst &burst : std::span(bursts).first(settled)) {
            assembler.add(burst);
            splits.add(burst);
            if (burst.opensJob)
                state = {burst.due, true};
        }
        bursts.erase(bursts.begin(), bursts.begin() + static_cast<std::ptrdiff_t>(settled));
        if (end) {
            assembler.finish(*end);
            state.isCurrent = false;
        }
    }
}

/// Returns whether the task's stored jobs are replaced.
bool applyRule(StoreReader &store, const Capture &capture, RuleChooser &chooser, EntityId task,
               JobSink &sink, TaskJobs &found)
{
    if (isOutsideRecording(capture.entities[task]))
        return false;
    const Loop loop = chooser.choose(task, found);
    found.rule = loop.rule;
    if (loop.method == Loop::Method::Stored)
        return false;
    if (loop.method == Loop::Method::Switches) {
        if (inferJobs(store, capture, task, !chooser.hasWakeups(), sink))
            return true;
        found.rule = {};
        return false;
    }
    if (loop.method == Loop::Method::Marks) {
        activateMarkedJobs(store, task, loop, sink);
    } else if (loop.rule.kind == JobRuleKind::Runnable) {
        RunnableAssembler assembler(loop, sink);
        assemble(store, task, loop, sink, assembler, found);
    } else {
        LoopAssembler assembler(store, task, loop, sink, found);
        assemble(store, task, loop, sink, assembler, found);
    }
    return true;
}

JobInputs inputsOf(const Capture &capture, EntityId task)
{
    if (capture.entities[task].kind != EntityKind::Task)
        return {};
    return {capture.jobSettings.contains(task) ? capture.jobSettings[task] : JobSetting(),
            capture.entities[task].period};
}

std::vector<std::optional<std::int64_t>> prioritiesOf(const Catalog &catalog)
{
    std::vector<std::optional<std::int64_t>> priorities;
    for (const Entity &entity : catalog.entities)
        priorities.push_back(entity.priority);
    return priorities;
}

} // namespace

bool stillHold(const RuledJobs &jobs, const Capture &capture)
{
    return jobs.priorities == prioritiesOf(capture)
        && std::ranges::all_of(capture.entities.ids(), [&](EntityId id) {
               return jobs.tasks[id].inputs == inputsOf(capture, id);
           });
}

JobRuleRun::JobRuleRun(const Capture &capture, const RuledJobs *earlier)
    : m_capture(capture), m_result{.priorities = prioritiesOf(capture)}
{
    const bool canKeep = earlier && earlier->priorities == m_result.priorities;
    for (const EntityId id : capture.entities.ids()) {
        TaskJobs &found = m_result.tasks.ensure(id);
        found.inputs = inputsOf(capture, id);
        if (canKeep && earlier->tasks[id].inputs == found.inputs) {
            found = earlier->tasks[id];
            if (const auto rows = earlier->lanes->find(id); rows != earlier->lanes->end())
                m_lanes.insert(*rows);
        } else if (capture.entities[id].kind == EntityKind::Task) {
            m_tasks.push_back(id);
        }
    }
}

DerivedLanes JobRuleRun::work(StoreReader &store)
{
    store.setDerived(nullptr);
    DerivedLanes lanes;
    DerivedSink sink(m_capture);
    RuleChooser chooser(store, m_capture);
    for (std::size_t index = m_next++; index < m_tasks.size(); index = m_next++) {
        const EntityId task = m_tasks[index];
        if (applyRule(store, m_capture, chooser, task, sink, m_result.tasks[task]))
            lanes[task] = nullptr;
    }
    const auto rows = lanes.empty() ? nullptr : sink.writer().finish();
    for (auto &[task, source] : lanes)
        source = rows;
    return lanes;
}

std::shared_ptr<const RuledJobs> JobRuleRun::finish(std::vector<DerivedLanes> parts)
{
    for (DerivedLanes &part : parts)
        m_lanes.merge(part);
    m_result.lanes = std::make_shared<const DerivedLanes>(std::move(m_lanes));
    return std::make_shared<const RuledJobs>(std::move(m_result));
}

} // namespace cpt
