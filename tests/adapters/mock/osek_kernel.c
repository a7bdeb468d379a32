#include <counterpoint/osek.h>
#include <Os.h>

#define TASKS 3

struct osek osek;

static TaskType running(void)
{
    for (TaskType task = 0; task < TASKS; ++task) {
        if (osek.tasks[task].state == RUNNING)
            return task;
    }
    return INVALID_TASK;
}

void osek_schedule(void)
{
    void (*const meanwhile)(void) = osek.meanwhile;
    const TaskType before = running();
    TaskType next = INVALID_TASK;

    for (TaskType task = 0; task < TASKS; ++task) {
        if (osek.tasks[task].state == READY || task == before)
            next = task;
    }
    if (osek.in_isr || (next == before && next != INVALID_TASK))
        return;
    if (before != INVALID_TASK)
        osek.tasks[before].state = READY;
    if (next != INVALID_TASK)
        osek.tasks[next].state = RUNNING;
    cpt_osek_pre_task();
    osek.meanwhile = NULL;
    if (meanwhile)
        meanwhile();
}

StatusType GetTaskID(TaskType *task)
{
    *task = running();
    return E_OK;
}

StatusType GetTaskState(TaskType task, TaskStateType *state)
{
    *state = osek.tasks[task].state;
    return E_OK;
}

static StatusType activate(TaskType task)
{
    if (osek.tasks[task].activations == 2) {
        const StatusType error = E_OS_LIMIT;

        osek.refused = task;
        cpt_osek_error(error);
        return error;
    }
    if (osek.tasks[task].activations++ == 0)
        osek.tasks[task].state = READY;
    return E_OK;
}

static void terminate(void)
{
    struct osek_task *const task = &osek.tasks[running()];

    task->state = --task->activations > 0 ? READY : SUSPENDED;
}

StatusType ActivateTask(TaskType task)
{
    const StatusType status = activate(task);

    osek_schedule();
    return status;
}

StatusType TerminateTask(void)
{
    terminate();
    osek_schedule();
    return E_OK;
}

StatusType ChainTask(TaskType task)
{
    terminate();
    return ActivateTask(task);
}

StatusType SetEvent(TaskType task, EventMaskType mask)
{
    struct osek_task *const target = &osek.tasks[task];

    if (target->state == SUSPENDED)
        return E_OS_STATE;
    target->events |= mask;
    if (target->state == WAITING && (target->awaited & mask) != 0)
        target->state = READY;
    osek_schedule();
    return E_OK;
}

StatusType ClearEvent(EventMaskType mask)
{
    osek.tasks[running()].events &= (EventMaskType)~mask;
    return E_OK;
}

StatusType GetEvent(TaskType task, EventMaskType *events)
{
    *events = osek.tasks[task].events;
    return E_OK;
}

StatusType WaitEvent(EventMaskType mask)
{
    struct osek_task *const task = &osek.tasks[running()];

    task->awaited = mask;
    if ((task->events & mask) == 0) {
        task->state = WAITING;
        osek_schedule();
    }
    return E_OK;
}

StatusType GetResource(ResourceType resource)
{
    return resource == 0 ? E_OK : E_OS_STATE;
}

StatusType ReleaseResource(ResourceType resource)
{
    return GetResource(resource);
}
