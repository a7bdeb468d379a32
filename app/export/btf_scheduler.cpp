#include "app/export/btf_scheduler.h"

namespace cpt {
namespace {

/// Removes and returns the first item that `wanted` accepts.
template <typename Item, typename Wanted>
std::optional<Item> takeIf(std::vector<Item> &items, Wanted wanted)
{
    const auto found = std::find_if(items.begin(), items.end(), wanted);
    if (found == items.end())
        return std::nullopt;
    std::optional<Item> item = std::move(*found);
    items.erase(found);
    return item;
}

std::optional<Time> endOf(const Job &job)
{
    return job.ended ? std::optional(job.span.end) : std::nullopt;
}

} // namespace

void BtfScheduler::activate(const Job &job)
{
    const std::int64_t instance = m_instances.ensure(job.entity)++;
    m_activated[{job.entity, job.span.start, job.core}].push_back(instance);
    m_rows.caused(*job.activation, job.activator, job.entity, instance, "activate");
}

void BtfScheduler::release(const Wait &wait)
{
    m_rows.caused(m_rows.now(), wait.releaser, wait.entity,
                  processOf(wait.entity, CoreId{}).instance, "release");
}

void BtfScheduler::writeEnds(Starts &starts)
{
    const Time now = m_rows.now();
    std::vector<Process *> due;
    for (; nextEnd() <= now; m_due.erase(m_due.begin()))
        due.push_back(m_due.begin()->second);
    for (Process *process : due) {
        endCalls(*process);
        if (process->run && process->run->slice.span.end == now)
            leave(*process, starts);
    }
    for (Process *process : due) {
        if (process->end != now)
            continue;
        visitCore(*process, "terminate");
        process->end.reset();
        process->begun = false;
    }
}

void BtfScheduler::writeStarts(Starts &starts)
{
    const auto isFirstSliceOf = [](const Job &job, const Slice &slice) {
        return job.slices > 0 && slice.entity == job.entity && slice.core == job.core;
    };
    while (const auto job = takeIf(starts.jobs, [&](const Job &each) {
               return m_capture.entities[each.entity].kind != EntityKind::Runnable
                   && std::none_of(starts.slices.begin(), starts.slices.end(),
                                   [&](const Slice &slice) { return isFirstSliceOf(each, slice); });
           })) {
        Process &process = processOf(job->entity, job->core);
        process.core = job->core;
        beginJob(process, *job);
        leave(process, starts);
    }
    while (const auto entity = takeIf(starts.waits, [&](EntityId each) {
               return std::none_of(starts.slices.begin(), starts.slices.end(),
                                   [&](const Slice &slice) { return slice.entity == each; });
           })) {
        Process &process = processOf(*entity, CoreId{});
        if (process.core == CoreId::None) // a core on which a slice is about to start is free
            process.core = starts.slices.empty() ? CoreId{} : starts.slices.front().core;
        process.begun = true;
        visitCore(process, "wait");
    }
    for (const Slice &slice : starts.slices) {
        const auto job =
            takeIf(starts.jobs, [&](const Job &each) { return isFirstSliceOf(each, slice); });
        enter(slice, job ? &*job : nullptr, starts);
    }

    // The calls that are left begin within a slice, or where the capture shows no caller.
    while (!starts.runnableSlices.empty() || !starts.jobs.empty()) {
        const CoreId core =
            starts.jobs.empty() ? starts.runnableSlices.front().core : starts.jobs.front().core;
        Process *running = m_cores.ensure(core).running;
        Process &caller = running ? *running : processOf(EntityId::None, core);
        caller.core = core;
        startCalls(caller, starts, true);
        std::erase_if(starts.jobs, [&](const Job &job) { return job.core == core; });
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

void BtfScheduler::write(const Process &process, std::string_view event)
{
    m_rows.process(process.core, process.entity, process.instance, event);
}

void BtfScheduler::write(const Process &process, const Call &call, std::string_view event)
{
    m_rows.runnable(process.core, process.entity, process.instance, call.runnable, call.instance,
                    event);
}

void BtfScheduler::visitCore(const Process &process, std::string_view leaving)
{
    if (!m_cores.ensure(process.core).running)
        write(process, "resume");
    write(process, leaving);
}

void BtfScheduler::beginJob(Process &process, const Job &job)
{
    if (std::exchange(process.begun, true))
        visitCore(process, "terminate"); // of what ran outside any job that is written
    process.instance = instanceOf(job);
    process.end = endOf(job);
    if (process.end > m_rows.now())
        m_due.emplace(*process.end, &process);
    write(process, "start");
}

void BtfScheduler::enter(const Slice &slice, const Job *job, Starts &starts)
{
    Process &process = processOf(slice.entity, slice.core);
    CoreState &core = m_cores.ensure(slice.core);
    process.core = slice.core;
    const BtfMeter::Values atStart = core.meter.open(m_rows, slice.core, slice.counts);
    if (job)
        beginJob(process, *job);
    else
        write(process, "resume");
    process.begun = true;
    process.run = {slice, atStart};
    core.running = &process;

    const bool lasts = slice.span.end > slice.span.start;
    startCalls(process, starts, lasts);
    if (lasts)
        m_due.emplace(slice.span.end, &process);
    else
        leave(process, starts);
}

void BtfScheduler::leave(Process &process, Starts &starts)
{
    CoreState &core = m_cores.ensure(process.core);
    if (const std::optional<Run> run = std::exchange(process.run, std::nullopt))
        core.meter.close(m_rows, process.core, run->slice.counts, run->atStart);
    core.running = core.running == &process ? nullptr : core.running;

    const bool goesOn =
        std::any_of(starts.slices.begin(), starts.slices.end(), [&](const Slice &next) {
            return next.entity == process.entity && next.span.length() > Duration::zero();
        });
    if (process.end == m_rows.now()) {
        write(process, "terminate");
        process.end.reset();
        process.begun = false;
    } else {
        const bool blocks =
            !goesOn && takeIf(starts.waits, [&](EntityId each) { return each == process.entity; });
        write(process, blocks ? "wait" : "preempt");
    }
}

/// Outer calls come first. A caller that has the core for no time gets only what has none either.
void BtfScheduler::startCalls(Process &process, Starts &starts, bool lastAtThisInstant)
{
    struct Beginning {
        std::optional<Slice> slice;
        std::optional<Job> job;
        std::tuple<std::size_t, Duration, Duration> order;
    };
    const Time now = m_rows.now();
    const auto isRunnableHere = [&](const Job &job) {
        return job.core == process.core
            && m_capture.entities[job.entity].kind == EntityKind::Runnable;
    };
    std::vector<Beginning> beginnings;
    while (const auto slice = takeIf(starts.runnableSlices, [&](const Slice &each) {
               return each.core == process.core && (lastAtThisInstant || each.span.end == now);
           })) {
        const auto job = takeIf(starts.jobs, [&](const Job &each) {
            return isRunnableHere(each) && each.entity == slice->entity && each.slices > 0;
        });
        const auto under =
            std::find_if(process.calls.begin(), process.calls.end(),
                         [&](const Call &call) { return call.runnable == slice->entity; });
        beginnings.push_back(
            {slice,
             job,
             {job ? process.calls.size() : static_cast<std::size_t>(under - process.calls.begin()),
              now - slice->span.end, job ? now - job->span.end : Duration::min()}});
    }
    while (const auto job = lastAtThisInstant ? takeIf(starts.jobs, isRunnableHere) : std::nullopt)
        beginnings.push_back({std::nullopt,
                              job,
                              {job->span.end == now ? 0 : process.calls.size(), Duration::min(),
                               now - job->span.end}});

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
    auto call = std::find_if(calls.begin(), calls.end(),
                             [&](const Call &each) { return each.runnable == runnable; });
    if (job && call != calls.end() && !call->isJob) {
        write(process, *call, "terminate");
        calls.erase(call, calls.end());
    }
    if (job || call == calls.end())
        call = calls.insert(calls.end(),
                            {runnable, m_instances.ensure(runnable)++, job != nullptr,
                             job ? endOf(*job) : std::nullopt});
    if (slice) {
        call->run = {*slice,
                     m_cores.ensure(process.core).meter.open(m_rows, process.core, slice->counts)};
        m_due.emplace(slice->span.end, &process);
    }
    if (job && job->ended)
        m_due.emplace(job->span.end, &process);
    write(process, *call, job ? "start" : "resume");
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
        if (call.end == now || (stops && !call.isJob && depth + 1 == process.calls.size())) {
            write(process, call, "terminate");
            process.calls.resize(depth);
        } else if (stops) {
            call.run.reset();
            write(process, call, "suspend");
        }
    }
}

} // namespace cpt
