/* SPDX-License-Identifier: MIT */
/* Records OSEK's activations, events and resources, through its standard services alone. */
#include "osek_state.h"

#if CPT_ENABLED

#define CPT_OSEK_KEEP_SERVICES
#include "counterpoint/osek_services.h"

/* The number of tasks that cpt_osek_task() can take. */
#ifndef CPT_OSEK_TASKS
#define CPT_OSEK_TASKS 32
#endif

/* With 0, events are left out, for an OS that is built without them. */
#ifndef CPT_OSEK_EVENTS
#define CPT_OSEK_EVENTS 1
#endif

struct task {
    TaskType id;
    EventMaskType awaited; /* The mask of its latest WaitEvent(); 0 for a basic task. */
    /* These hold its state before the tick. */
    TaskStateType state;
    EventMaskType events;
};

static struct task tasks[CPT_OSEK_TASKS];
static unsigned task_count;

static struct task *find(TaskType id)
{
    for (struct task *task = tasks; task != tasks + task_count; ++task) {
        if (task->id == id)
            return task;
    }
    return NULL;
}

int cpt_osek_task(cpt_id task, const char *name, int32_t priority)
{
    struct task *entry = find((TaskType)task);

    cpt_task_create(task, name, priority);
    if (!entry && task_count == CPT_OSEK_TASKS)
        return -CPT_ENOSPC;
    if (!entry)
        entry = &tasks[task_count++];
    entry->id = (TaskType)task;
    entry->awaited = 0;
    return 0;
}

/* A task that cannot be asked counts as running, since nothing is inferred from that state. */
static TaskStateType state_of(TaskType task)
{
    TaskStateType state;
    return GetTaskState(task, &state) == E_OK ? state : RUNNING;
}

/* --- Events, which are an event group that the task owns --- */

#if CPT_OSEK_EVENTS
static EventMaskType events_of(TaskType task)
{
    EventMaskType events;
    return GetEvent(task, &events) == E_OK ? events : 0;
}
#else
#define events_of(task) 0u
#endif

static void record_events(TaskType task, enum cpt_operation operation, enum cpt_outcome outcome,
                          EventMaskType level, EventMaskType mask)
{
    cpt_object_transfer(CPT_KIND_TASK_EVENTS, (cpt_id)task, operation, outcome, (uintptr_t)level,
                        (uintptr_t)mask);
}

#if CPT_OSEK_EVENTS
/* The call may switch to the task, so all is recorded before it. */
StatusType cpt_osek_set_event(TaskType task, EventMaskType mask)
{
    const struct task *const entry = find(task);
    const TaskStateType state = state_of(task);

    if (state == SUSPENDED) {
        record_events(task, CPT_OP_SET, CPT_OUTCOME_FAILED, 0, mask);
    } else {
        record_events(task, CPT_OP_SET, CPT_OUTCOME_DONE, events_of(task) | mask, mask);
        if (state == WAITING && entry && (entry->awaited & mask) != 0)
            cpt_task_ready((cpt_id)task);
    }
    return SetEvent(task, mask);
}

StatusType cpt_osek_clear_event(EventMaskType mask)
{
    const StatusType status = ClearEvent(mask);
    const TaskType task = cpt_osek_this_core()->task;

    if (status == E_OK)
        record_events(task, CPT_OP_CLEAR, CPT_OUTCOME_DONE, events_of(task), mask);
    return status;
}

StatusType cpt_osek_wait_event(EventMaskType mask)
{
    const TaskType task = cpt_osek_this_core()->task;
    struct task *const entry = find(task);
    EventMaskType events;
    StatusType status;

    if (GetEvent(task, &events) != E_OK) /* The caller is not an extended task. */
        return WaitEvent(mask);
    if (entry)
        entry->awaited = mask;
    if ((events & mask) == 0)
        record_events(task, CPT_OP_WAIT, CPT_OUTCOME_BLOCKED, events, mask);
    status = WaitEvent(mask);
    record_events(task, CPT_OP_WAIT, status == E_OK ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED,
                  events_of(task), mask);
    return status;
}
#endif

/* --- Alarms and schedule tables, which act inside the OS --- */

/* Asking for the events of a basic or suspended task would be an error. */
static EventMaskType pending_events(const struct task *task, TaskStateType state)
{
    return task->awaited != 0 && state != SUSPENDED ? events_of(task->id) : 0;
}

void cpt_osek_before_tick(void)
{
    for (struct task *task = tasks; task != tasks + task_count; ++task) {
        task->state = state_of(task->id);
        task->events = pending_events(task, task->state);
    }
}

void cpt_osek_after_tick(void)
{
    for (const struct task *task = tasks; task != tasks + task_count; ++task) {
        const TaskStateType state = state_of(task->id);
        const EventMaskType events = pending_events(task, state);
        const EventMaskType fresh = (EventMaskType)(events & ~task->events);

        if (task->state == SUSPENDED && state != SUSPENDED)
            cpt_task_activate((cpt_id)task->id);
        if (fresh != 0)
            record_events(task->id, CPT_OP_SET, CPT_OUTCOME_DONE, events, fresh);
        if (task->state == WAITING && state != WAITING)
            cpt_task_ready((cpt_id)task->id);
    }
}

/* --- Activations --- */

/* A suspended task may start within the call. For any other, the request may be refused. */
StatusType cpt_osek_activate_task(TaskType task)
{
    const bool is_suspended = state_of(task) == SUSPENDED;
    StatusType status;

    if (is_suspended)
        cpt_task_activate((cpt_id)task);
    status = ActivateTask(task);
    if (!is_suspended && status == E_OK)
        cpt_task_activate((cpt_id)task);
    return status;
}

/* With another activation queued, the task is READY afterwards, just as if it were preempted. This
 * service and the next return only if they fail. */
StatusType cpt_osek_terminate_task(void)
{
    StatusType status;

    cpt_osek_this_core()->phase = CPT_OSEK_TERMINATING;
    status = TerminateTask();
    cpt_osek_this_core()->phase = CPT_OSEK_IN_TASK;
    return status;
}

StatusType cpt_osek_chain_task(TaskType task)
{
    StatusType status;

    cpt_osek_this_core()->successor = task;
    cpt_osek_this_core()->phase = CPT_OSEK_CHAINING;
    status = ChainTask(task);
    cpt_osek_this_core()->phase = CPT_OSEK_IN_TASK;
    return status;
}

/* --- Resources, which are mutexes --- */

StatusType cpt_osek_get_resource(ResourceType resource)
{
    const StatusType status = GetResource(resource);

    cpt_object_operation(CPT_KIND_MUTEX, (cpt_id)resource, CPT_OP_TAKE,
                         status == E_OK ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, CPT_UNKNOWN);
    return status;
}

/* The call may switch to a task that takes the resource. */
StatusType cpt_osek_release_resource(ResourceType resource)
{
    cpt_mutex_unlock((cpt_id)resource);
    return ReleaseResource(resource);
}

#endif
