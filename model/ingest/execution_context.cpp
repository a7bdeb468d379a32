#include "model/ingest/execution_context.h"

#include <span>
#include <utility>

namespace cpt {
namespace {

void makeUnstarted(Job &job, EntityId entity)
{
    job.entity = entity;
    job.started = false;
    job.counts.known = kAllCounters;
}

} // namespace

ExecutionContext::ExecutionContext(EntityId entity, RowSink &rows) : m_entity(entity), m_rows(rows)
{
}

void ExecutionContext::beginJob(std::optional<Job> job, Time now)
{
    // The calls of an endless loop wait between its jobs, and are ready from the activation on.
    if (const auto since = std::exchange(m_restingSince, std::nullopt))
        addWaitingToCalls(std::max(job ? job->activation.value_or(now) : now, *since) - *since);
    m_inJob = true;
    m_job = job;
    m_offCoreSince = now;
    if (m_job)
        makeUnstarted(*m_job, m_entity);
}

void ExecutionContext::endJob(Time now)
{
    release(now);
    const bool isInferred = m_job && m_job->inferred;
    emitJob(m_job, now, true);
    m_inJob = false;
    if (isInferred)
        return; // Such an end says nothing certain about the calls under way.
    m_restingSince = m_restingSince.value_or(now);
    for (Call &call : m_calls)
        call.outlivedJob = true;
}

JobRequest ExecutionContext::retractJob()
{
    const std::optional<Job> job = std::exchange(m_job, std::nullopt);
    m_inJob = false;
    return job && !job->doubtful && !job->partial ? JobRequest{job->activation, job->activator}
                                                  : JobRequest{};
}

void ExecutionContext::block(Time now, const WaitCall *call)
{
    if (m_wait)
        return;
    m_wait = Wait{m_entity, {now, now}};
    if (call)
        describeWait(call->object, call->reason);
}

void ExecutionContext::describeWait(ObjectId object, WaitReason reason)
{
    if (m_wait) {
        m_wait->object = object;
        m_wait->reason = reason;
    }
}

void ExecutionContext::release(Time now, EntityId releaser)
{
    if (!m_wait)
        return;
    Wait row = *std::exchange(m_wait, std::nullopt);
    row.span.end = now;
    row.releaser = releaser;
    const TimeRange wait = row.span;
    if (m_job && m_job->started)
        m_job->waiting += wait.length();
    if (!m_restingSince)
        addWaitingToCalls(wait.length());
    if (wait.start < wait.end)
        m_rows.add(row);
}

void ExecutionContext::cut(Time now)
{
    release(now);
    dropCallsFrom(0, now);
    emitJob(m_job, now, false);
    m_inJob = false;
}

void ExecutionContext::doubt()
{
    if (m_job)
        m_job->doubtful = true;
    doubtCallsFrom(0);
}

bool ExecutionContext::note(JobNote note, EntityId runnable, Time now)
{
    const std::size_t depth = depthOf(runnable);
    if (runnable != EntityId::None && depth == m_calls.size())
        return false;
    std::optional<Job> &job = runnable == EntityId::None ? m_job : m_calls[depth].job;
    if (!job)
        return false;
    job->partial = (job->partial || note == JobNote::Partial) && note != JobNote::Whole;
    job->doubtful |= note == JobNote::Doubtful;
    job->merged |= note == JobNote::Merged;
    job->inferred |= note == JobNote::Inferred;
    job->outsideLoop |= note == JobNote::OutsideLoop;
    if (note != JobNote::Cut)
        return true;
    if (job->merged) { // The task goes on with its later cycles, and so do its runnables.
        job->slices += m_opening.core != CoreId::None ? 1 : 0;
        emitJob(job, now, false);
    } else if (runnable != EntityId::None && m_calls[depth].opening.core == CoreId::None) {
        dropCallsFrom(depth, now);
    } else if (m_opening.core == CoreId::None) {
        cut(now);
    }
    return true;
}

void ExecutionContext::noteAbsence(Duration time, bool blocked)
{
    const auto addTo = [&](Opening &opening) {
        opening.absent += time;
        opening.blocked += blocked ? time : Duration::zero();
    };
    addTo(m_opening);
    for (Call &call : m_calls)
        addTo(call.opening);
}

void ExecutionContext::expose()
{
    if (m_job)
        m_job->exposed = true;
    for (Call &call : m_calls)
        call.exposed = true;
}

void ExecutionContext::enterCore(const CountedInstant &edge)
{
    if (m_restingSince)
        addWaitingToCalls(edge.time - std::exchange(*m_restingSince, edge.time));
    open(m_opening, m_job, edge);
    for (Call &call : m_calls) {
        if (!call.suspended)
            open(call.opening, call.job, edge);
    }
}

void ExecutionContext::leaveCore(const CountedInstant &edge)
{
    for (Call &call : m_calls)
        close(call.opening, call.job, call.recursive ? EntityId::None : call.runnable, edge);
    const bool wasOnCore = m_opening.core != CoreId::None;
    close(m_opening, m_job, m_entity, edge);
    for (auto &[channel, counts] : m_unsampled) {
        if (wasOnCore)
            counts += m_slice.counts;
    }
    m_offCoreSince = edge.time;
    if (m_restingSince && wasOnCore)
        m_restingSince = edge.time; // A task that marks its jobs also runs between them.
}

void ExecutionContext::splitSlice(const CountedInstant &edge)
{
    if (m_opening.core != edge.core || m_opening.time == edge.time)
        return;
    close(m_opening, m_job, m_entity, edge);
    for (auto &[channel, counts] : m_unsampled)
        counts += m_slice.counts;
    if (m_job)
        --m_job->slices; // The job stays on its core.
    open(m_opening, m_job, edge);
}

void ExecutionContext::vanishFromCore()
{
    m_opening.core = CoreId::None;
    for (Call &call : m_calls)
        call.opening.core = CoreId::None;
    m_unsampled.clear();
    doubt();
}

void ExecutionContext::observe(const Counts &totals)
{
    const auto apply = [&](Opening &opening) {
        opening.totals.known &= totals.known;
        opening.totals.ambiguous |= totals.ambiguous;
    };
    apply(m_opening);
    for (Call &call : m_calls)
        apply(call.opening);
}

bool ExecutionContext::enterRunnable(EntityId runnable, EntryKind entry, const CountedInstant &edge)
{
    bool balanced = true;
    std::size_t depth = depthOf(runnable);
    const bool active = depth < m_calls.size();

    const bool starts = entry == EntryKind::Start || entry == EntryKind::Either;
    if (starts || !active) {
        const bool exitWasMissed = active && (m_calls[depth].outlivedJob || m_calls[depth].exposed);
        if (exitWasMissed || m_calls.size() == kMaxCallDepth) {
            balanced = exitWasMissed && m_calls[depth].exposed;
            doubtCallsFrom(exitWasMissed ? depth : 0);
            dropCallsFrom(exitWasMissed ? depth : 0, edge.time);
        }
        const bool recursive = depthOf(runnable) < m_calls.size();
        depth = m_calls.size();
        const StackId caller =
            m_calls.empty() ? m_rows.addCall(StackId::None, m_entity) : m_calls.back().opening.path;
        Call &call = m_calls.emplace_back();
        call.opening.path = recursive ? caller : m_rows.addCall(caller, runnable);
        call.runnable = runnable;
        call.recursive = recursive;
        call.entered = edge.time;
        if (entry != EntryKind::Visit)
            makeUnstarted(call.job.emplace(Job{.partial = !starts}), runnable);
    }

    Call &call = m_calls[depth];
    call.suspended = false;
    if (m_opening.core != CoreId::None && call.opening.core == CoreId::None) {
        const bool here = edge.core == m_opening.core;
        open(call.opening, call.job, {edge.time, m_opening.core, here ? edge.totals : nullptr});
    }
    return balanced;
}

bool ExecutionContext::leaveRunnable(EntityId runnable, LeaveReason leave,
                                     const CountedInstant &edge)
{
    const std::size_t depth = depthOf(runnable);
    if (depth == m_calls.size())
        return !sawJobStart(); // Otherwise it may have been entered before the capture began.

    Call &call = m_calls[depth];
    close(call.opening, call.job, call.recursive ? EntityId::None : runnable, edge);
    if (leave != LeaveReason::Finished) {
        call.suspended = true;
        return true;
    }
    if (call.job && !call.job->started && call.entered < edge.time)
        call.job->doubtful = true; // Its caller was never seen on a core during the call.
    emitJob(call.job, edge.time, true);
    const bool innermost = depth + 1 == m_calls.size();
    doubtCallsFrom(depth);
    dropCallsFrom(depth, edge.time);
    return innermost;
}

Counts ExecutionContext::takeUnsampled(ChannelId channel, const Counts &totals)
{
    const CounterMask read = totals.known & ~totals.inferred & m_opening.totals.known;
    if (read == 0 || m_opening.core == CoreId::None)
        return {};
    auto own = std::ranges::find(m_unsampled, channel, &std::pair<ChannelId, Counts>::first);
    if (own == m_unsampled.end())
        own = m_unsampled.emplace(own, channel, Counts{.known = kAllCounters});

    Counts gained{read, m_opening.totals.inferred & read, m_opening.totals.ambiguous & read};
    Counts taken{.known = read};
    forEachCounter(read, [&](std::size_t counter) {
        gained.values[counter] = totals.values[counter] - m_opening.totals.values[counter];
        taken.values[counter] = 0 - gained.values[counter];
    });
    return gained += std::exchange(own->second, taken);
}

void ExecutionContext::open(Opening &opening, std::optional<Job> &job, const CountedInstant &edge)
{
    opening.time = edge.time;
    opening.core = edge.core;
    if (edge.totals)
        opening.totals = *edge.totals;
    else
        opening.totals.known = 0;
    opening.totals.ambiguous = 0; // Any doubt is about the time before this edge.
    opening.absent = opening.blocked = {};

    if (job && !job->started) {
        opening.inferredAtStart = opening.totals.inferred;
        job->started = true;
        job->span.start = edge.time;
        job->core = edge.core;
    }
}

void ExecutionContext::close(Opening &opening, std::optional<Job> &job, EntityId owner,
                             const CountedInstant &edge)
{
    if (opening.core == CoreId::None)
        return;
    m_slice.entity = owner;
    m_slice.path = opening.path;
    m_slice.core = std::exchange(opening.core, CoreId::None);
    m_slice.span = {opening.time, edge.time};

    Counts &counts = m_slice.counts;
    bool empty = opening.time == edge.time;
    counts.known = counts.inferred = counts.ambiguous = 0;
    if (edge.totals && edge.core == m_slice.core) {
        counts.known = opening.totals.known & edge.totals->known;
        counts.inferred = (opening.totals.inferred | edge.totals->inferred) & counts.known;
        counts.ambiguous = opening.totals.ambiguous & counts.known;
        forEachCounter(counts.known, [&](std::size_t counter) {
            counts.values[counter] = edge.totals->values[counter] - opening.totals.values[counter];
            empty &= counts.values[counter] == 0;
        });
    }
    if (empty)
        return;

    if (job) {
        const Duration absent = std::min(opening.absent, m_slice.span.length());
        job->cet += m_slice.span.length() - absent;
        job->waiting += std::min(opening.blocked, absent);
        job->counts += counts;
        if (m_ownsCounters && edge.totals)
            job->counts.inferred =
                (opening.inferredAtStart | edge.totals->inferred) & job->counts.known;
        ++job->slices;
    }
    if (owner != EntityId::None)
        m_rows.add(m_slice);
}

void ExecutionContext::emitJob(std::optional<Job> &job, Time end, bool ended)
{
    if (!job)
        return;
    if (!job->started)
        job->span.start = end;
    if (job->slices == 0 && job->cet > Duration::zero())
        job->slices = 1; // Its only slice was split, and nothing followed.
    if (job->slices == 0)
        job->counts.known = 0;
    job->started |= ended;
    job->span.end = end;
    job->ended = ended;
    m_rows.add(*job);
    job.reset();
}

void ExecutionContext::dropCallsFrom(std::size_t depth, Time now)
{
    for (; m_calls.size() > depth; m_calls.pop_back())
        emitJob(m_calls.back().job, now, false);
}

void ExecutionContext::doubtCallsFrom(std::size_t depth)
{
    for (Call &call : std::span(m_calls).subspan(depth)) {
        if (call.job)
            call.job->doubtful = true;
    }
}

void ExecutionContext::addWaitingToCalls(Duration waited)
{
    for (Call &call : m_calls) {
        if (call.job && call.job->started)
            call.job->waiting += waited;
    }
}

/// Returns the depth of the innermost call of `runnable`, or the number of calls if there is none.
std::size_t ExecutionContext::depthOf(EntityId runnable) const
{
    for (std::size_t depth = m_calls.size(); depth-- > 0;) {
        if (m_calls[depth].runnable == runnable)
            return depth;
    }
    return m_calls.size();
}

} // namespace cpt
