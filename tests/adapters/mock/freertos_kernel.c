/* Built once for each value of configNUMBER_OF_CORES. */
#include "freertos_kernel.h"

#include "machine.h"

static unsigned active_isr;

#define configUSE_MUTEXES 1
#define CPT_FREERTOS_ACTIVE_ISR() active_isr
#include <counterpoint/freertos.h>

#define configIDLE_TASK_NAME "IDLE"
#define portGET_CORE_ID() machine.core
#define listIS_CONTAINED_WITHIN(list, item) ((item)->container == (list))
#define queueQUEUE_IS_MUTEX NULL

typedef unsigned long UBaseType_t;

struct task {
    struct {
        const char *container;
    } xStateListItem;
    const char *pcTaskName;
    UBaseType_t uxPriority, uxBasePriority, uxTCBNumber, uxTaskNumber;
};

typedef struct queue {
    const char *uxQueueType;
    UBaseType_t uxQueueNumber;
    struct task *holder; /* Each kernel version names this field differently. */
    struct task *waiter;
} Queue_t;

static char pxReadyTasksLists[8];
static bool xSchedulerRunning;
static Queue_t plain_queue = {.uxQueueType = "storage"};

#if configNUMBER_OF_CORES > 1
static struct task *pxCurrentTCBs[configNUMBER_OF_CORES];
#define CURRENT pxCurrentTCBs[machine.core]
#define KERNEL freertos_smp
#else
static struct task *pxCurrentTCB;
#define CURRENT pxCurrentTCB
#define KERNEL freertos_single_core
#endif

static void add_to_ready_list(struct task *task)
{
    traceMOVED_TASK_TO_READY_STATE(task);
    task->xStateListItem.container = &pxReadyTasksLists[task->uxPriority];
}

static void leave_ready_list(void)
{
    CURRENT->xStateListItem.container = NULL;
}

/* Numbers are never used twice, since the adapter cannot know that a new test has begun. */
static struct task *create_task(const char *name, unsigned priority)
{
    static struct task tasks[160];
    static UBaseType_t count;
    struct task *const task = &tasks[count++];

    xSchedulerRunning = machine.now_us > 0; /* Every script boots at time 0. */
    *task = (struct task){.pcTaskName = name,
                          .uxPriority = priority,
                          .uxBasePriority = priority,
                          .uxTCBNumber = count * 2 + configNUMBER_OF_CORES};
    traceTASK_CREATE(task);
    add_to_ready_list(task);
    return task;
}

/* Only the calling core gets a switch-in, and it has no switch-out. */
static void start_scheduler(struct task *first)
{
    CURRENT = first;
    if (!xSchedulerRunning) {
        xSchedulerRunning = true;
        traceTASK_SWITCHED_IN();
        portCONFIGURE_TIMER_FOR_RUN_TIME_STATS();
    }
}

static void switch_to(struct task *next)
{
    traceTASK_SWITCHED_OUT();
    CURRENT = next;
    traceTASK_SWITCHED_IN();
}

static void change_priority(struct task *task, UBaseType_t priority)
{
    task->uxPriority = priority;
    if (task->xStateListItem.container)
        add_to_ready_list(task);
}

static void set_priority(struct task *task, unsigned priority)
{
    const bool inherits = task->uxPriority != task->uxBasePriority;

    traceTASK_PRIORITY_SET(task, priority);
    task->uxBasePriority = priority;
    change_priority(task, inherits && priority < task->uxPriority ? task->uxPriority : priority);
}

static void delay(void)
{
    traceTASK_DELAY_UNTIL(0);
    leave_ready_list();
}

static void suspend_self(void)
{
    traceTASK_SUSPEND(CURRENT);
    leave_ready_list();
}

static void delete_self(void)
{
    leave_ready_list();
    traceTASK_DELETE(CURRENT);
}

static void delay_until_the_past(void)
{
    traceRETURN_xTaskDelayUntil(false);
}

static void give(Queue_t *mutex)
{
    struct task *const holder = mutex->holder;

    traceQUEUE_SEND(mutex);
    if (holder && holder->uxPriority != holder->uxBasePriority) {
        traceTASK_PRIORITY_DISINHERIT(holder, holder->uxBasePriority);
        change_priority(holder, holder->uxBasePriority);
    }
    mutex->holder = NULL;
    if (mutex->waiter)
        add_to_ready_list(mutex->waiter);
    mutex->waiter = NULL;
}

static Queue_t *create_mutex(const char *name)
{
    static Queue_t mutex;

    mutex = (Queue_t){.uxQueueType = queueQUEUE_IS_MUTEX};
    traceCREATE_MUTEX(&mutex);
    give(&mutex);
    traceQUEUE_REGISTRY_ADD(&mutex, name);
    return &mutex;
}

static void take(Queue_t *mutex)
{
    struct task *const holder = mutex->holder;

    if (!holder) {
        traceQUEUE_RECEIVE(mutex);
        mutex->holder = CURRENT;
        return;
    }
    traceBLOCKING_ON_QUEUE_RECEIVE(mutex);
    change_priority(holder, CURRENT->uxPriority);
    traceTASK_PRIORITY_INHERIT(holder, CURRENT->uxPriority);
    mutex->waiter = CURRENT;
    leave_ready_list();
}

static void receive_from_empty_queue(void)
{
    traceBLOCKING_ON_QUEUE_RECEIVE(&plain_queue);
    leave_ready_list();
}

static void send_to_full_queue(void)
{
    traceBLOCKING_ON_QUEUE_SEND(&plain_queue);
    leave_ready_list();
}

static void isr_enter(unsigned number)
{
    active_isr = number;
    traceISR_ENTER();
}

static void yield_from_isr(unsigned number)
{
    active_isr = number;
    traceISR_EXIT_TO_SCHEDULER();
}

const struct freertos KERNEL = {
    .create_task = create_task,
    .start_scheduler = start_scheduler,
    .switch_to = switch_to,
    .wake = add_to_ready_list,
    .set_priority = set_priority,
    .delay = delay,
    .delay_until_the_past = delay_until_the_past,
    .suspend_self = suspend_self,
    .delete_self = delete_self,
    .create_mutex = create_mutex,
    .take = take,
    .give = give,
    .receive_from_empty_queue = receive_from_empty_queue,
    .send_to_full_queue = send_to_full_queue,
    .isr_enter = isr_enter,
    .yield_from_isr = yield_from_isr,
};
