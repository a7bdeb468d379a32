#include "model/analysis/jobs/rule_choice.h"

#include "model/analysis/jobs/burst_reader.h"
#include "model/analysis/jobs/cycle_sleeps.h"
#include "model/analysis/jobs/period_survey.h"
#include "model/analysis/jobs/site_survey.h"
#include "model/analysis/settings/entity_matcher.h"
#include "model/core/problem_kinds.h"

namespace cpt::jobs {
namespace {

constexpr std::size_t kSampleBursts = 1024;

class NoSink final : public JobSink {
    void add(const Job &) override {}
    void add(const Wait &) override {}
};

/// Returns how many of the task's first stored jobs meet a condition.
template <typename Condition>
std::size_t countJobs(StoreReader &store, EntityId task, Condition condition)
{
    std::size_t seen = 0;
    std::size_t count = 0;
    for (const Job &job : store.scan<Job>(task, TimeRange::all(), ScanColumns::Main)) {
        count += std::invoke(condition, job) ? 1U : 0U;
        if (++seen == kSampleBursts)
            break;
    }
    return count;
}

bool isActivated(const Job &job)
{
    return job.activation.has_value();
}

} // namespace

Loop RuleChooser::choose(EntityId task, TaskJobs &found)
{
    m_task = task;
    m_period = found.inputs.period;
    if (m_period <= Duration::zero() || m_period > kLongestPeriod || m_capture.clockStandsStill)
        m_period.reset();
    m_sample = sampleOf({});

    const JobSetting &setting = found.inputs.setting;
    if (setting.kind == JobRuleKind::Auto) {
        const Loop loop = chooseFromCapture();
        found.possibleLead = possibleLeadOf(loop, std::move(m_sample), m_period);
        return loop;
    }
    if (std::optional<Loop> loop = loopAsSet(setting)) {
        loop->rule.kind = setting.kind;
        loop->rule.reason = JobRuleReason::Set;
        return *loop;
    }
    found.problems.push_back({ProblemKind::JobRuleUnfit,
                              {m_capture.entities[task].name, cleanName(setting.spelling())}});
    return chooseFromCapture();
}

std::vector<Burst> RuleChooser::sampleOf(const Loop &loop)
{
    std::vector<Burst> sample;
    NoSink others;
    for (BurstReader reader(m_store, m_task, loop, others);
         !reader.atEnd() && sample.size() < kSampleBursts;)
        reader.read(sample, kSampleBursts);
    return sample;
}

std::optional<Loop> RuleChooser::loopAsSet(const JobSetting &setting)
{
    if (setting.kind == JobRuleKind::Marks)
        return marksJobs() ? std::optional(loopOfMarks()) : std::nullopt;
    if (setting.kind == JobRuleKind::Wakeups)
        return Loop{.method = marksJobs() || m_sample.size() == 1 ? Loop::Method::Site
                                                                  : Loop::Method::Stored,
                    .anyWait = true};
    if (setting.kind == JobRuleKind::Wait) {
        const ObjectId object = objectNamed(setting.name);
        Loop loop{{.object = object}, Loop::Method::Site, WaitSite{WaitReason::Input, object}};
        measureSiteJobs(loop, m_sample);
        return object == ObjectId::None ? std::nullopt : std::optional(loop);
    }

    Loop loop = loopOfWaits();
    if (setting.kind == JobRuleKind::Period) {
        if (loop.rule.kind != JobRuleKind::Period && fitUnknownPeriod(loop, m_sample))
            loop.rule = {.kind = JobRuleKind::Period, .period = loop.period};
        return loop.rule.kind == JobRuleKind::Period ? std::optional(loop) : std::nullopt;
    }
    if (loop.rule.kind != JobRuleKind::Period)
        loop = {.method = Loop::Method::Site, .anyWait = true};
    for (const EntityId id : EntityMatcher(m_capture).matching(setting.name)) {
        if (m_capture.entities[id].kind == EntityKind::Runnable) {
            loop.rule.runnable = id;
            return loop;
        }
    }
    return std::nullopt;
}

/// Objects can share a name, so this returns the first of that name that the task waits on.
ObjectId RuleChooser::objectNamed(std::string_view name)
{
    for (const WaitCall &call : m_store.scan<WaitCall>(m_task)) {
        if (call.reason == WaitReason::Input && call.object != ObjectId::None
            && matchesPattern(m_capture.objects[call.object].name, name))
            return call.object;
    }
    return ObjectId::None;
}

/// Older stores do not say who marks jobs, but activations that queue up or runs between jobs do.
bool RuleChooser::marksJobs() const
{
    if (m_capture.knowsMarkingTasks)
        return m_capture.entities[m_task].marksJobs;
    const auto queues = [](const Burst &burst) {
        return burst.pause && !burst.pause->isOverrun && burst.run.release() < burst.pause->since;
    };
    return m_capture.format.find("btf") != std::string::npos
        || std::ranges::any_of(m_sample, queues) || runsBetweenJobs();
}

/// Only a task that marks its jobs runs outside them.
bool RuleChooser::runsBetweenJobs() const
{
    constexpr std::size_t few = 8;
    for (std::size_t index = 1; index < std::min(few, m_sample.size()); ++index) {
        const Burst &burst = m_sample[index];
        if (burst.pause && burst.pause->since < burst.run.span.start
            && m_store.hasRows(Lane::slicesOf(m_task), {burst.pause->since, burst.run.span.start}))
            return true;
    }
    return false;
}

Loop RuleChooser::chooseFromCapture()
{
    constexpr std::int64_t fewestLoops = 3;
    const bool ends = countJobs(m_store, m_task, &Job::ended) > 0;
    const bool isWoken = countJobs(m_store, m_task, isActivated) > 0;
    const std::int64_t waits = m_store.rowCount(Lane::waitsOf(m_task));
    const bool namesWaits = m_store.rowCount(Lane::waitCallsOf(m_task)) > 0;

    // A logger may note suspensions and what a task took, and yet never say that it waited.
    const auto isStartSeen = [](const Job &job) { return !job.partial; };
    if (!ends && !marksJobs() && !hasWakeups() && countJobs(m_store, m_task, isStartSeen) == 0
        && waits <= m_store.rowCount(Lane::dormancyOf(m_task)))
        return {{.reason = JobRuleReason::OnlySwitches}, Loop::Method::Switches};
    // An extended task of OSEK is started once, and then loops on WaitEvent().
    if (!ends && waits - m_store.rowCount(Lane::mutexWaitsOf(m_task)) >= fewestLoops
        && (marksJobs() || !hasWakeups())) {
        Loop loop = loopOfWaits();
        if (loop.site)
            return loop;
    }
    if (marksJobs() || (ends && !isWoken && !namesWaits))
        return loopOfMarks();
    if (!ends && !isWoken && waits == 0 && !namesWaits
        && !(m_capture.entities[m_task].migrates && hasWakeups()))
        return {{.reason = JobRuleReason::OnlySwitches}, Loop::Method::Switches};
    return loopOfWaits();
}

/// This also serves a task with no recorded wake-ups, whose runs are all that is known of its jobs.
Loop RuleChooser::loopOfMarks()
{
    bool showsPeriod = false;
    for (const WaitCall &call : m_store.scan<WaitCall>(m_task))
        showsPeriod |= call.reason == WaitReason::Period;
    // An OS that has activations records all of them or none. Marks lack one after each overrun.
    const auto lacksActivation = [](const Job &job) { return job.complete() && !job.activation; };
    const bool lacksActivations =
        runsBetweenJobs() || countJobs(m_store, m_task, lacksActivation) > 1;
    Loop loop{{JobRuleKind::Marks, JobRuleReason::Marked}};
    if (!marksJobs())
        loop.rule = m_period ? JobRule{.kind = JobRuleKind::Period,
                                       .reason = JobRuleReason::DeclaredPeriod,
                                       .period = m_period}
                             : JobRule{};
    const bool mayStartUp = !marksJobs() && !m_sample.empty() && m_sample.front().run.outsideLoop;
    if (showsPeriod || (m_period && lacksActivations) || mayStartUp) {
        loop.method = Loop::Method::Marks;
        loop.period = m_period.value_or(Duration());
        measureSiteJobs(loop, m_sample);
    }
    return loop;
}

Loop RuleChooser::loopOfWaits()
{
    Loop loop{.method = Loop::Method::Site, .site = findLoopSite(m_store, m_task, m_sample)};
    const bool namesWaits = loop.site.has_value();
    const WaitSite site = loop.site.value_or(WaitSite{});
    loop.isThread = isThread(m_capture, m_task);
    const auto isNamed = [](const Burst &burst) {
        return burst.pause && !burst.pause->blocked && burst.pause->reason != WaitReason::Unknown;
    };
    if (namesWaits || !loop.isThread || std::ranges::none_of(m_sample, isNamed))
        loop.site = site;
    if (loop.isThread && !marksJobs())
        loop.cycle = findCycleRunnable(m_store, m_task, loop, m_sample);
    if (loop.cycle != EntityId::None)
        m_sample = sampleOf(loop);
    loop.loopsInsideJob =
        countJobs(m_store, m_task, &Job::ended) == 0 && (marksJobs() || !hasWakeups());
    // Of a descriptor or a futex, a kernel's trace shows little more than the sleeps.
    const bool isBareSleep = site.reason == WaitReason::Unknown
        || (site.object != ObjectId::None && m_capture.objects[site.object].isPartlySeen);
    loop.showsOverruns = !isBareSleep || loop.cycle != EntityId::None
        || std::ranges::any_of(
            m_sample, [](const Burst &burst) { return burst.pause && burst.pause->isOverrun; });

    JobRule &rule = loop.rule;
    const bool mayHaveGrid = isBareSleep || site.reason == WaitReason::Delay;
    if (site.reason == WaitReason::Period) {
        fitKernelPeriod(loop);
    } else if (m_period) {
        rule = {.kind = JobRuleKind::Period,
                .reason = JobRuleReason::DeclaredPeriod,
                .period = m_period};
        fitKnownPeriod(loop, *m_period, m_sample);
    } else if (Loop trial = loop; mayHaveGrid && fitUnknownPeriod(trial, m_sample)) {
        // What another task sends is not due before it is sent.
        const auto isTask = [&](EntityId id) {
            return id != EntityId::None && m_capture.entities[id].kind == EntityKind::Task;
        };
        const auto followsSend = [&](const Burst &burst) {
            return site.reason == WaitReason::Input && loop.isAtSite(burst) && burst.pause->due
                && isTask(burst.pause->sender);
        };
        const bool isSent = isTask(trial.timer)
            || std::ranges::count_if(m_sample, followsSend) * 2 > std::ssize(m_sample);
        trial.followsGrid = !isSent && isBareSleep;
        trial.rule = {
            .kind = JobRuleKind::Period, .reason = JobRuleReason::Grid, .period = trial.period};
        if (trial.followsGrid || trial.usualWaits > 0)
            loop = trial;
    }
    if (rule.kind != JobRuleKind::Period) {
        if (site.reason == WaitReason::Input)
            rule = {JobRuleKind::Wait, JobRuleReason::LoopsOnObject, site.object};
        else if (site.reason == WaitReason::Delay)
            rule = {JobRuleKind::Period, JobRuleReason::LoopsOnDelay};
        else if (namesWaits || loop.loopsInsideJob)
            rule.reason = JobRuleReason::LoopsOnSleep;
        else
            loop.site.reset();
    }
    if (loop.method == Loop::Method::Site)
        measureSiteJobs(loop, m_sample);
    const bool startsUp = (!m_sample.empty() && m_sample.front().run.outsideLoop)
        || countJobs(m_store, m_task, &Job::outsideLoop) > 0;
    if (!loop.site && !startsUp && loop.cycle == EntityId::None
        && m_store.rowCount(Lane::waitCallsOf(m_task)) == 0)
        loop.method = Loop::Method::Stored;
    return loop;
}

void RuleChooser::fitKernelPeriod(Loop &loop)
{
    loop.rule = {JobRuleKind::Period, JobRuleReason::KernelPeriod};
    std::optional<Duration> &period = loop.rule.period;
    period = kernelPeriodOf(loop, m_sample);
    if (period && loop.isThread && sleepsThrough(loop, *period, m_sample))
        period.reset();
    if (period) {
        fitKnownPeriod(loop, *period, m_sample);
        loop.method = Loop::Method::Site;
    } else if (m_period) {
        fitKnownPeriod(loop, *m_period, m_sample);
    } else if (Loop trial = loop; loop.isThread && fitUnknownPeriod(trial, m_sample)) {
        // The thread also sleeps until set times inside its cycles.
        trial.isPeriodKnown = true;
        trial.rule.period = trial.period;
        loop = trial;
    }
}

bool RuleChooser::hasWakeups()
{
    if (!m_hasWakeups)
        m_hasWakeups = std::ranges::any_of(m_capture.entities.ids(), [&](EntityId id) {
            return m_capture.entities[id].kind == EntityKind::Task
                && countJobs(m_store, id, isActivated) > 0;
        });
    return *m_hasWakeups;
}

} // namespace cpt::jobs
