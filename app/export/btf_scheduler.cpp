#include "app/export/btf_scheduler.h"

namespace cpt {
namespace {

std::optional<Time> endOf(const Job &job)
{
    return job.span.end < Time::max() ? std::optional(job.span.end) : std::nullopt;
}

} // namespace

void BtfScheduler::activate(const Job &job)
{
    const std::int64_t instance = m_instances.ensure(job.entity)++;
    m_activated[{job.entity, job.span.start, job.core}].push_back(instance);
    m_rows.caused(*job.activation, job.activator, job.entity, instance, "activate");
}

void BtfScheduler::activateInVain(const Job &job)
{
    m_rows.caused(m_rows.now(), job.activator, job.entity, m_instances.ensure(job.entity)++,
                  job.refused ? "mtalimitexceeded" : "activate");
}

void BtfScheduler::release(const Wait &wait)
{
    m_rows.caused(m_rows.now(), wait.releaser, wait.entity,
                  processOf(wait.entity, CoreId{}).instance, "release");
}

void BtfScheduler::writeEnds(BtfStarts &starts)
{
    const Time now = m_rows.now();
    std::vector<Process *> due;
    for (; nextEnd() <= now; m_due.erase(m_due.begin()))
        due.push_back(m_due.begin()->second);
    for (const EntityId entity : starts.beginners()) {
        if (Process &process = processOf(entity, CoreId::None);
            process.run && !starts.hasSliceOf(entity)) {
            cutRun(process, starts);
            due.push_back(&process);
        }
    }
    for (Process *process : due) {
        const bool runsOn = process->run && process->run->slice.span.end > now;
        if (process->end == now && process->isMerged && runsOn) {
            m_rows.jobNote(process->core, EntityId::None, process->entity, JobNote::Split);
            endJob(*process);
        } else if (process->end == now) {
            cutRun(*process, starts);
        }
        endCalls(*process);
        if (process->run && process->run->slice.span.end == now)
            leave(*process, starts);
    }
    for (Process *process : due) {
        std::erase_if(process->overtaken, [&](const Overtaken &job) {
            if (job.end == now && !job.isCut)
                visitCore(
                    {.entity = process->entity, .core = process->core, .instance = job.instance},
                    "terminate");
            return job.end == now;
        });
        while (endsNow(*process, starts))
            endOffCore(*process);
    }
}

void BtfScheduler::writeStarts(BtfStarts &starts)
{
    for (const Job &job : starts.takeJobsWithoutSlices()) {
        Process &process = processOf(job.entity, job.core);
        process.core = job.core;
        beginJob(process, job);
        leave(process, starts);
    }
    while (const std::optional<Wait> wait = starts.takeWaitWithoutSlice()) {
        Process &process = processOf(wait->entity, CoreId{});
        if (process.core == CoreId::None) // A core on which a slice is about to start is free.
            process.core = starts.slices().empty() ? CoreId{} : starts.slices().front().core;
        // Only a suspension makes a task wait while something else has its core.
        if (std::exchange(process.begun, true) && m_cores.ensure(process.core).running)
            m_rows.dormant(process.entity, process.core);
        else
            visitCore(process, "wait", m_rows.noteFor(*wait));
    }
    for (const Slice &slice : starts.slices()) {
        const bool isOfEndingJob = processOf(slice.entity, slice.core).end == m_rows.now();
        const std::optional<Job> job = isOfEndingJob ? std::nullopt : starts.takeJobOf(slice);
        enter(slice, job ? &*job : nullptr, starts);
    }
    for (const Slice &slice : starts.slices()) {
        for (Process &process = processOf(slice.entity, slice.core); process.end == m_rows.now();)
            endOffCore(process);
    }

    // The calls that are left begin within a slice, or where the capture shows no caller.
    for (CoreId core{}; (core = starts.coreWithRunnables()) != CoreId::None;) {
        Process *running = m_cores.ensure(core).running;
        Process &caller = running ? *running : processOf(EntityId::None, core);
        caller.core = core;
        startCalls(caller, starts, true);
    }
}

BtfScheduler::Process &BtfScheduler::processOf(EntityId entity, CoreId core)
{
    const bool isTask =
        entity != EntityId::None && m_capture.entities[entity].kind == EntityKind::Task;
    Process &process = m_processes[{entity, isTask ? CoreId::None : core}];
    process.entity = entity;
    return process;
}

std::int64_t BtfScheduler::instanceOf(const Job &job)
{
    const auto activated = m_activated.find({job.entity, job.span.start, job.core});
    if (activated == m_activated.end())
        return m_instances.ensure(job.entity)++;
    const std::int64_t instance = activated->second.front();
    activated->second.pop_front();
    if (activated->second.empty())
        m_activated.erase(activated);
    return instance;
}

void BtfScheduler::write(const Process &process, std::string_view event, std::string_view note)
{
    m_rows.process(process.core, process.entity, process.instance, event, note);
}

void BtfScheduler::write(const Process &process, const Call &call, std::string_view event)
{
    m_rows.runnable(process.core, process.entity, process.instance, call.runnable, call.instance,
                    event);
}

void BtfScheduler::visitCore(const Process &process, std::string_view leaving,
                             std::string_view note)
{
    if (!m_cores.ensure(process.core).running)
        write(process, "resume");
    write(process, leaving, note);
}

void BtfScheduler::beginJob(Process &process, const Job &job)
{
    if (std::exchange(process.isJob, true))
        process.overtaken.push_back(
            {process.instance, process.end, process.isCut, process.slicesLeft});
    else if (process.begun)
        visitCore(process, "terminate"); // This ends what ran outside any written job.
    process.begun = true;
    process.instance = instanceOf(job);
    process.end = endOf(job);
    process.isCut = !job.ended;
    process.isInferred = job.inferred;
    process.isMerged = job.merged;
    process.slicesLeft = job.slices;
    if (process.end > m_rows.now())
        m_due.emplace(*process.end, &process);
    writeStart(process, nullptr, job);
}

void BtfScheduler::writeStart(const Process &process, const Call *call, const Job &job)
{
    // A start would take the activation of a later job, if it has none of its own.
    const auto pending = m_activated.lower_bound({job.entity, Time::min(), CoreId{}});
    const bool hidesStart = job.beganUnseen()
        || (!job.activation && pending != m_activated.end()
            && std::get<EntityId>(pending->first) == job.entity);
    const std::string_view event = hidesStart ? "resume" : "start";
    const std::string_view note = hidesStart ? btf::dialect::kBeganUnseen : "";
    if (call)
        m_rows.runnable(process.core, process.entity, process.instance, job.entity, call->instance,
                        event, note);
    else
        m_rows.process(process.core, job.entity, process.instance, event, note);
    const EntityId caller = call ? process.entity : EntityId::None;
    for (const auto &[applies, flag] :
         {std::pair(job.partial && !hidesStart, JobNote::Partial),
          std::pair(!job.partial && hidesStart, JobNote::Whole),
          std::pair(job.doubtful, JobNote::Doubtful), std::pair(job.merged, JobNote::Merged),
          std::pair(job.inferred, JobNote::Inferred),
          std::pair(job.outsideLoop, JobNote::OutsideLoop)}) {
        if (applies)
            m_rows.jobNote(process.core, caller, job.entity, flag);
    }
}

bool BtfScheduler::endsNow(const Process &process, const BtfStarts &starts) const
{
    return process.end == m_rows.now()
        && (process.slicesLeft <= 0 || !starts.hasSliceOf(process.entity));
}

void BtfScheduler::endOffCore(Process &process)
{
    if (!process.isCut)
        visitCore(process, "terminate");
    endJob(process);
}

void BtfScheduler::endJob(Process &process)
{
    if (process.isCut)
        m_rows.jobNote(process.core, EntityId::None, process.entity, JobNote::Cut);
    process.end.reset();
    process.isJob = !process.overtaken.empty();
    // After the first of merged cycles, the task goes on outside any job.
    process.begun = std::exchange(process.isMerged, false) || process.isJob;
    if (process.isJob) {
        const Overtaken earlier = process.overtaken.back();
        process.overtaken.pop_back();
        std::tie(process.instance, process.end, process.isCut, process.slicesLeft) =
            std::tie(earlier.instance, earlier.end, earlier.isCut, earlier.slicesLeft);
    }
}

/// Ends a task's slice now, if it goes on, and makes the rest a slice that starts now.
void BtfScheduler::cutRun(Process &process, BtfStarts &starts)
{
    const Time now = m_rows.now();
    if (!process.run || process.run->slice.span.start >= now || process.run->slice.span.end <= now
        || m_capture.entities[process.entity].kind != EntityKind::Task)
        return;
    // The rest has all the counts, so a reader shares them out between the parts.
    Slice rest = process.run->slice;
    rest.span.start = process.run->slice.span.end = now;
    starts.addSlice(rest);
    process.run->slice.counts.known = 0;
    process.beforeCut = process.run->atStart;
    process.slicesLeft = 0;
}

void BtfScheduler::enter(const Slice &slice, const Job *job, BtfStarts &starts)
{
    Process &process = processOf(slice.entity, slice.core);
    CoreState &core = m_cores.ensure(slice.core);
    process.core = slice.core;
    const BtfMeter::Values atStart =
        process.beforeCut ? *process.beforeCut : core.meter.open(m_rows, slice.core, slice.counts);
    process.beforeCut.reset();
    if (job)
        beginJob(process, *job);
    else if (process.goesOn)
        m_rows.jobNote(process.core, EntityId::None, process.entity, JobNote::Split);
    else
        write(process, "resume");
    process.begun = true;
    process.slicesLeft -= std::exchange(process.goesOn, false) ? 0 : 1;
    process.run = {slice, atStart};
    core.running = &process;

    const bool lasts = slice.span.end > slice.span.start;
    startCalls(process, starts, lasts);
    if (lasts)
        m_due.emplace(slice.span.end, &process);
    else
        leave(process, starts);
}

void BtfScheduler::leave(Process &process, BtfStarts &starts)
{
    CoreState &core = m_cores.ensure(process.core);
    if (const std::optional<Run> run = std::exchange(process.run, std::nullopt))
        core.meter.close(m_rows, process.core, run->slice.counts, run->atStart);
    const bool ends = endsNow(process, starts);
    process.goesOn = process.end != m_rows.now() && core.running == &process
        && ((process.isJob && process.isInferred) || starts.splits(process.entity))
        && starts.goesOn(process.entity, process.core);
    if (process.goesOn)
        return;
    core.running = core.running == &process ? nullptr : core.running;

    if (ends && !process.isCut)
        write(process, "terminate");
    else if (const std::optional<Wait> wait =
                 starts.runsOn(process.entity) ? std::nullopt : starts.takeWait(process.entity))
        write(process, "wait", m_rows.noteFor(*wait));
    else
        write(process, "preempt");
    if (ends)
        endJob(process);
}

/// Starts calls, outermost first. A caller that has the core for no time gets only empty calls.
void BtfScheduler::startCalls(Process &process, BtfStarts &starts, bool lastAtThisInstant)
{
    struct Beginning {
        std::optional<Slice> slice;
        std::optional<Job> job;
        std::tuple<std::size_t, Duration, Duration> order;
    };
    const Time now = m_rows.now();
    std::vector<Beginning> beginnings;
    for (const Slice &slice : starts.takeRunnableSlices(process.core, !lastAtThisInstant)) {
        const std::optional<Job> job = starts.takeJobOf(slice);
        const auto under = std::ranges::find(process.calls, slice.entity, &Call::runnable);
        beginnings.push_back(
            {slice,
             job,
             {job ? process.calls.size() : static_cast<std::size_t>(under - process.calls.begin()),
              now - slice.span.end,
              job ? now - std::min(job->span.end, TimeRange::all().end) : Duration::min()}});
    }
    for (const Job &job :
         lastAtThisInstant ? starts.takeRunnableJobs(process.core) : std::vector<Job>())
        beginnings.push_back({std::nullopt,
                              job,
                              {job.span.end == now ? 0 : process.calls.size(), Duration::min(),
                               now - std::min(job.span.end, TimeRange::all().end)}});

    std::stable_sort(
        beginnings.begin(), beginnings.end(),
        [](const Beginning &left, const Beginning &right) { return left.order < right.order; });
    for (const Beginning &each : beginnings) {
        startCall(process, each.slice ? &*each.slice : nullptr, each.job ? &*each.job : nullptr);
        if (each.job && each.job->span.end == now && !each.slice)
            endCalls(process);
    }
    endCalls(process);
}

void BtfScheduler::startCall(Process &process, const Slice *slice, const Job *job)
{
    const EntityId runnable = job ? job->entity : slice->entity;
    std::vector<Call> &calls = process.calls;
    auto call = std::ranges::find(calls, runnable, &Call::runnable);
    if (job && call != calls.end() && !call->isJob) {
        write(process, *call, "terminate");
        calls.erase(call, calls.end());
    }
    if (job || call == calls.end())
        call = calls.insert(calls.end(),
                            {runnable, m_instances.ensure(runnable)++, job != nullptr,
                             job ? endOf(*job) : std::nullopt, job && !job->ended});
    if (slice) {
        call->run = {*slice,
                     m_cores.ensure(process.core).meter.open(m_rows, process.core, slice->counts)};
        m_due.emplace(slice->span.end, &process);
    }
    if (job && call->end)
        m_due.emplace(job->span.end, &process);
    if (job)
        writeStart(process, &*call, *job);
    else
        write(process, *call, "resume");
}

void BtfScheduler::endCalls(Process &process)
{
    const Time now = m_rows.now();
    for (std::size_t depth = process.calls.size(); depth-- > 0;) {
        Call &call = process.calls[depth];
        const bool stops = call.run && call.run->slice.span.end == now;
        if (stops)
            m_cores.ensure(process.core)
                .meter.close(m_rows, process.core, call.run->slice.counts, call.run->atStart);
        if (call.end == now && call.isCut) {
            if (stops)
                write(process, call, "suspend");
            m_rows.jobNote(process.core, process.entity, call.runnable, JobNote::Cut);
            process.calls.resize(depth);
        } else if (call.end == now || (stops && !call.isJob && depth + 1 == process.calls.size())) {
            write(process, call, "terminate");
            process.calls.resize(depth);
        } else if (stops) {
            call.run.reset();
            write(process, call, "suspend");
        }
    }
}

} // namespace cpt
