// Follows what a Linux thread runs, so that it can leave a CPU and take the same work up again.
#include "decode/agent/thread_decoder.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::agent {
namespace {

constexpr std::size_t kMostOpenHandlers = 32;

bool isSwitch(const Record &record)
{
    return record.tag >= CPT_TAG_SWITCH_PREEMPTED && record.tag <= CPT_TAG_SWITCH_FINISHED;
}

} // namespace

void ThreadDecoder::add(EventHead event)
{
    const bool isInTask = m_task != EntityId::None && m_isrs.empty();
    switch (event.kind) {
    case EventKind::LossEnd:
        return;
    case EventKind::RecordingEnd:
        return stop();
    case EventKind::Switch:
        return switchTask(event);
    case EventKind::IsrEnter:
        if (m_isrs.size() < kMostOpenHandlers)
            m_isrs.push_back(event.entity);
        send(event);
        return note(JobNote::OwnCounters, event.entity);
    case EventKind::IsrExit:
        if (!m_isrs.empty())
            m_isrs.pop_back();
        break;
    case EventKind::RunnableEnter:
        showThread();
        if (isInTask)
            ++stateOf(m_task).calls;
        break;
    case EventKind::RunnableExit:
        if (isInTask && stateOf(m_task).calls > 0)
            --stateOf(m_task).calls;
        break;
    case EventKind::JobBegin:
        if (isInTask && std::exchange(stateOf(m_task).isDormant, false))
            release(m_ticks);
        [[fallthrough]];
    case EventKind::JobEnd:
        if (isInTask)
            stateOf(m_task).marks = event.kind == EventKind::JobBegin ? Process::Marks::InJob
                                                                      : Process::Marks::BetweenJobs;
        break;
    case EventKind::Activate:
    case EventKind::Wake:
        if (takeOwnRequest(event))
            return;
        stateOf(event.entity).activations += m_hook.tag == CPT_TAG_TASK_ACTIVATE ? 1 : 0;
        break;
    case EventKind::Dormant:
    case EventKind::Delete:
        stateOf(event.entity).isDormant = true;
        break;
    case EventKind::Operation:
    case EventKind::AwaitPeriod:
        followWait(event);
        break;
    default:
        break;
    }
    send(event);
}

void ThreadDecoder::switchTask(EventHead event)
{
    const EntityId next =
        m_context.names.catalog().isIdle(event.entity) ? EntityId::None : event.entity;
    const EntityId before = shown();
    if (m_task == EntityId::None) {
        event.leave = LeaveReason::Preempted;
    } else {
        Process::Task &task = stateOf(m_task);
        task.thread = task.thread == this ? nullptr : task.thread;
        task.isUnderWay = event.leave != LeaveReason::Finished;
    }

    m_task = next;
    m_entry = event.entry;
    bool isShared = false;
    if (next != EntityId::None) {
        const Dictionary::Thread &thread = m_dictionary.thread(m_number);
        Entity &entity = m_context.names.catalog().entities[next];
        Process::Task &task = stateOf(next);
        if ((thread.flags & CPT_THREAD_IS_TASK) && entity.osId
            && static_cast<std::uint64_t>(*entity.osId) == thread.id) {
            m_ownTask = next;
            entity.processId = static_cast<std::int64_t>(thread.process);
            entity.processName = thread.processName;
            // After a gap, it may be in a job whose mark is lost.
            if ((thread.flags & CPT_THREAD_MARKS_JOBS) && task.marks == Process::Marks::None)
                task.marks = event.entry == EntryKind::Resume ? Process::Marks::InJob
                                                              : Process::Marks::StartingUp;
        }
        isShared =
            task.thread && !task.thread->m_hasStopped && task.thread->m_lossCore == CoreId::None;
        task.thread = this;
        if (!std::exchange(task.isUnderWay, true) && task.activations > 0)
            --task.activations;
    }

    event.entity = shown();
    if (next == EntityId::None || stateOf(next).marks == Process::Marks::StartingUp)
        event.entry = EntryKind::Visit;
    if (before == EntityId::None && event.entity == EntityId::None)
        event.kind = EventKind::Tick;
    send(event);
    introduce(event.entity);
    if (isShared) { // Two threads are in one task, so their jobs cannot be told apart.
        m_context.problems.report({ProblemKind::UnbalancedSwitch,
                                   {m_context.names.catalog().entities[next].name},
                                   timeOf(m_ticks)});
        note(JobNote::Doubtful, next);
    }
}

void ThreadDecoder::introduce(EntityId task)
{
    if (task == EntityId::None || m_core == CoreId::None)
        return;
    m_tasks.insert(task);
    if (!std::exchange(stateOf(task).hasRun, true))
        note(JobNote::OwnCounters, task);
}

/// A runnable outside any task needs a caller that can leave the CPU with it.
void ThreadDecoder::showThread()
{
    if (shown() != EntityId::None || !m_isrs.empty())
        return;
    const std::string name = m_dictionary.coreName(m_number);
    m_self = m_context.names.entity("agent " + name, {.name = name});
    switchTask({.kind = EventKind::Switch});
}

/// An idle thread that activates a task and runs it at once only says that it has been woken. The
/// job was due no later than that, and under a period its rule finds how much earlier.
bool ThreadDecoder::takeOwnRequest(EventHead event)
{
    if (m_task != EntityId::None || !m_isrs.empty() || m_hook.tag == CPT_TAG_TASK_REFUSE
        || !m_next.end || !isSwitch(*m_next.end)
        || m_next.end->arguments[0] != m_hook.arguments[0] + CPT_CONTEXT_FIRST_TASK)
        return false;
    Process::Task &task = stateOf(event.entity);
    if (task.activations > 0 || task.isUnderWay)
        return false;
    if (m_slept && !m_woken && !std::exchange(task.isReleaseUnseen, true))
        m_context.problems.report({ProblemKind::ReleaseUnseen,
                                   {m_context.names.catalog().entities[event.entity].name},
                                   timeOf(m_ticks)});
    const std::uint64_t woken = m_woken.value_or(m_ticks);
    if (event.kind == EventKind::Activate) // It was due by now, at a time that is not known.
        sendAt(woken, {.entity = event.entity, .kind = EventKind::AwaitPeriod});
    sendAt(woken, {.entity = event.entity, .kind = event.kind});
    send({});
    return true;
}

void ThreadDecoder::followWait(EventHead &event)
{
    if (event.outcome != ObjectOutcome::Blocked)
        return;
    if (event.kind == EventKind::Operation) {
        const bool isLock =
            m_context.names.catalog().objects[event.object].kind == ObjectKind::Mutex;
        m_awaited = isLock ? Awaited::Lock : Awaited::Object;
    } else if ((m_hasSwitches || m_hasTotals) && m_next.end && !m_next.blocks
               && !isSwitch(*m_next.end)) {
        event.outcome = ObjectOutcome::Done; // The period began before the thread could sleep.
    } else {
        m_awaited = Awaited::Period;
    }
}

bool ThreadDecoder::isOutsideJob()
{
    if (m_task == EntityId::None || !m_isrs.empty())
        return false;
    const Process::Task &task = stateOf(m_task);
    return task.calls == 0
        && (task.marks == Process::Marks::StartingUp || task.marks == Process::Marks::BetweenJobs);
}

/// A task that the thread switches to ends its jobs itself. The thread's own task ends one wherever
/// it sleeps, as in a kernel's trace.
LeaveReason ThreadDecoder::reasonForSleep()
{
    if (m_task == EntityId::None || !m_isrs.empty() || m_awaited == Awaited::Lock)
        return LeaveReason::Blocked;
    const Process::Marks marks = stateOf(m_task).marks;
    const bool finishes = marks == Process::Marks::None
        ? m_task == m_ownTask || m_awaited == Awaited::Period
        : marks != Process::Marks::InJob;
    return finishes ? LeaveReason::Finished : LeaveReason::Blocked;
}

} // namespace cpt::agent
