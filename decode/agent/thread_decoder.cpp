#include "decode/agent/thread_decoder.h"

#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::agent {
namespace {

/// This leaves room for the threads' own lanes.
constexpr std::uint64_t kMostCpus = kMaxCores - 2 * (kMaxCoreNumber + 1);

} // namespace

ThreadDecoder::ThreadDecoder(std::uint64_t number, std::uint64_t state, Dictionary &dictionary,
                             Process &process, DecodeContext &context)
    : m_number(number),
      m_dictionary(dictionary),
      m_process(process),
      m_context(context),
      m_scale(dictionary.scale().value_or(TickScale{})),
      m_hasSwitches(state >= CPT_THREAD_RUNNING && state <= CPT_THREAD_LOST),
      m_hasTotals(state == CPT_THREAD_TOTALLED),
      m_counters(dictionary.slotsOf(number))
{
    if (!context.problems.has(ProblemKind::OnlySomeThreads))
        context.problems.report({ProblemKind::OnlySomeThreads});
}

bool ThreadDecoder::runsAt(const Block &header)
{
    return header.threadState < CPT_THREAD_PREEMPTED || header.threadState > CPT_THREAD_LOST;
}

// --- Hooks ---

void ThreadDecoder::resume(const Block &header, const Interval &next)
{
    m_ticks = m_since = header.ticks;
    m_hook = {.ticks = header.ticks};
    m_next = next;
    m_counters.restart(header, next);
    m_hasStopped = m_isUnfinished = m_slept = false;
    m_awaited = Awaited::Nothing;
    m_isrs.clear();
    if (m_task != EntityId::None && stateOf(m_task).thread == this)
        stateOf(m_task).thread = nullptr;
    m_task = EntityId::None;
    if (!std::exchange(m_hasStarted, true))
        reportBlindSpots();

    if (m_hasSwitches && header.threadState == CPT_THREAD_LOST)
        return beginLoss(m_ticks);
    endLoss();
    if (m_hasSwitches)
        takeState(header.threadState, header.cpu);
    else
        enter(lane());
}

void ThreadDecoder::beginHook(const Record &record, const Interval &next)
{
    if (m_hasSwitches && m_core == CoreId::None) // A switch to the thread is missing.
        takeState(CPT_THREAD_LOST, 0);
    m_ticks = record.ticks;
    m_hook = record;
    m_hasStopped = false;
    if (m_hasTotals && m_next.switches == 1 && m_next.blocks && m_next.blocked) {
        // It was in a run queue for the rest of its absence, so it was woken no later than this.
        const std::uint64_t ready = ticksBetween(*m_next.blocked, m_next.absent);
        m_woken = std::max(ticksBetween(ready, m_ticks), m_since);
        if (m_core == CoreId::None)
            release(*m_woken);
    }
    m_next = next;
    m_awaited = Awaited::Nothing;

    endLoss();
    const CoreId core = m_hasSwitches && m_lastCore != CoreId::None ? m_lastCore : lane();
    // What was counted in an interval that is not drawn belongs to a job only if one was waiting.
    if (m_core == CoreId::None && !isOutsideJob())
        enter(core);
    m_counters.read(record, next, m_process.cores.ensure(core).totals);
    if (m_core == CoreId::None)
        enter(core);
    m_since = m_ticks;
}

void ThreadDecoder::endHook()
{
    m_woken.reset();
    m_slept = m_next.blocks;
    if (!m_hasSwitches && !m_hasStopped)
        accountForAbsence();
}

// --- Switches ---

void ThreadDecoder::follow(const Record &record)
{
    if (record.tag != CPT_TAG_THREAD_STATE || !m_hasSwitches || m_hasStopped)
        return;
    m_ticks = record.ticks;
    takeState(record.arguments[0], record.arguments[1]);
}

void ThreadDecoder::takeState(std::uint64_t state, std::uint64_t cpu)
{
    if (state == CPT_THREAD_LOST) {
        m_context.problems.report(
            {ProblemKind::KernelDropped, {m_context.inputName}, timeOf(m_ticks)});
        return beginLoss(m_ticks);
    }
    if (state == CPT_THREAD_WOKEN) {
        m_woken = m_ticks;
        return release(m_ticks);
    }
    if (state < CPT_THREAD_RUNNING || state > CPT_THREAD_BLOCKED || cpu >= kMostCpus)
        return m_context.problems.report({ProblemKind::UnknownRecords, {}, timeOf(m_ticks)});

    if (m_core != CoreId::None) {
        m_counters.share(ticksBetween(m_since, m_ticks), m_process.cores[m_core].totals);
        leave(state == CPT_THREAD_BLOCKED ? reasonForSleep() : LeaveReason::Preempted);
    }
    if (state != CPT_THREAD_RUNNING)
        return;
    endLoss();
    m_since = m_ticks;
    enter(m_context.names.core("CPU " + std::to_string(cpu)));
}

CoreId ThreadDecoder::lane()
{
    if (m_lane == CoreId::None)
        m_lane = m_dictionary.core(m_number);
    return m_lane;
}

void ThreadDecoder::enter(CoreId core)
{
    if (ThreadDecoder *other = m_process.cores.ensure(core).occupant; other && other != this) {
        other->m_ticks = std::max(other->m_ticks, m_ticks);
        other->m_counters.forget();
        other->leave(LeaveReason::Preempted);
    }
    if (core != m_lastCore)
        cutHandlers();
    Process::Core &place = m_process.cores[core];
    place.occupant = this;
    m_core = m_lastCore = core;
    if (!std::exchange(place.hasHookCosts, true)) {
        for (const HookCost &cost : m_dictionary.thread(m_number).hookCosts)
            m_context.names.catalog().hookCosts.push_back({core, cost.counter, cost.cost});
    }

    const bool isVisit =
        m_task == EntityId::None || stateOf(m_task).marks == Process::Marks::StartingUp;
    send({.entity = shown(),
          .kind = shown() == EntityId::None ? EventKind::Tick : EventKind::Switch,
          .entry = isVisit ? EntryKind::Visit : m_entry,
          .leave = LeaveReason::Preempted},
         true);
    introduce(shown());
    for (const EntityId isr : m_isrs)
        send({.entity = isr, .kind = EventKind::IsrEnter, .entry = EntryKind::Resume});
}

void ThreadDecoder::leave(LeaveReason reason)
{
    if (m_core == CoreId::None)
        return;
    // A signal handler leaves the CPU with its thread.
    for (std::size_t open = m_isrs.size(); open > 0; --open)
        send({.kind = EventKind::IsrExit, .leave = reason});
    send(
        {.kind = shown() == EntityId::None ? EventKind::Tick : EventKind::Switch, .leave = reason});
    m_entry = reason == LeaveReason::Finished ? EntryKind::Either : EntryKind::Resume;
    m_process.cores[std::exchange(m_core, CoreId::None)].occupant = nullptr;
}

/// An ISR's job cannot move to another core.
void ThreadDecoder::cutHandlers()
{
    for (const EntityId isr : m_isrs)
        note(JobNote::Cut, isr);
}

/// The kernel gives only the latest time of a wake-up. That ends a wait, but activates no job.
void ThreadDecoder::release(std::uint64_t ticks)
{
    if (shown() != EntityId::None)
        sendAt(ticks, {.entity = shown(), .kind = EventKind::Release});
}

// --- Losses and ends ---

/// Nobody knows where a thread ran while its records are missing, so no real CPU takes the loss.
void ThreadDecoder::beginLoss(std::uint64_t ticks)
{
    if (m_lossCore != CoreId::None)
        return;
    m_ticks = ticks;
    if (m_ticks != m_hook.ticks)
        m_counters.forget();
    leave(LeaveReason::Preempted);
    cutHandlers();
    m_counters.forget();
    m_entry = EntryKind::Resume;
    m_lossCore = m_hasSwitches ? m_context.names.core("Unknown CPU") : lane();
    ++m_process.cores.ensure(m_lossCore).losses;

    // A loss cuts the jobs of the tasks that were last on its core.
    for (const EntityId task : std::exchange(m_tasks, {})) {
        if (const ThreadDecoder *holder = stateOf(task).thread;
            m_hasSwitches && (!holder || holder == this))
            sendAt(m_ticks,
                   {.entity = task,
                    .core = m_lossCore,
                    .kind = EventKind::Switch,
                    .entry = EntryKind::Visit,
                    .leave = LeaveReason::Preempted});
        stateOf(task).activations = stateOf(task).calls = 0;
    }
    sendAt(m_ticks, {.core = m_lossCore, .kind = EventKind::LossBegin});
}

void ThreadDecoder::endLoss()
{
    const CoreId core = std::exchange(m_lossCore, CoreId::None);
    if (core != CoreId::None && --m_process.cores[core].losses == 0)
        sendAt(m_ticks, {.core = core, .kind = EventKind::LossEnd});
}

/// Other threads go on using the CPU, so only this thread's tasks cease to be expected.
void ThreadDecoder::stop()
{
    if (std::exchange(m_hasStopped, true))
        return;
    const bool hasEnded =
        m_task != EntityId::None && m_task == m_ownTask && stateOf(m_task).isDormant;
    leave(hasEnded && m_isrs.empty() ? LeaveReason::Finished : LeaveReason::Preempted);
    if (!m_hasSwitches)
        return sendAt(m_ticks, {.core = lane(), .kind = EventKind::RecordingEnd});
    cutHandlers();
    for (const EntityId task : m_tasks) {
        if (const ThreadDecoder *holder = stateOf(task).thread; holder && holder != this)
            continue;
        note(JobNote::Cut, task);
        sendAt(m_ticks, {.entity = task, .kind = EventKind::Dormant});
        stateOf(task).isDormant = true;
    }
}

void ThreadDecoder::endRecords(std::uint64_t ticks, bool isWhole)
{
    if (m_hasStopped || m_lossCore != CoreId::None)
        return;
    m_ticks = ticks;
    if (m_ticks != m_hook.ticks)
        m_counters.forget();
    if (!isWhole)
        return stop();
    const bool rests = m_awaited != Awaited::Nothing || isOutsideJob();
    m_isUnfinished = !rests && (m_task != EntityId::None || !m_isrs.empty());
    leave(rests ? reasonForSleep() : LeaveReason::Preempted);
}

/// A thread that never came to its next hook is still in its job, whether it runs or hangs.
void ThreadDecoder::finish()
{
    if (!m_isUnfinished || m_process.latestTicks <= m_ticks)
        return;
    m_context.problems.report(Problem::lasting(ProblemKind::SchedulerUnseen, {}, timeOf(m_ticks)));
    m_counters.forget();
    enter(lane());
}

// --- Any event ---

void ThreadDecoder::send(EventHead event, bool enters)
{
    if (m_core == CoreId::None)
        return;
    event.time = timeOf(m_ticks);
    event.core = m_core;
    m_process.latestTicks = std::max(m_process.latestTicks, m_ticks);
    m_context.events.add(event, m_counters.readings(m_process.cores[m_core].totals, enters));
}

/// Sends an event that is not on the thread's core, and so has no readings.
void ThreadDecoder::sendAt(std::uint64_t ticks, EventHead event)
{
    event.time = timeOf(ticks);
    m_context.events.add(event);
}

void ThreadDecoder::note(JobNote note, EntityId entity, std::uint64_t ticks)
{
    const EventHead event{.value = static_cast<std::int64_t>(note),
                          .offset = toNs(timeOf(ticks)),
                          .entity = entity,
                          .core = m_lastCore,
                          .kind = EventKind::Note};
    if (m_core == CoreId::None)
        sendAt(m_ticks, event);
    else
        send(event);
}

} // namespace cpt::agent
