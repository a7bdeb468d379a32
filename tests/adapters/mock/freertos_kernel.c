/* Built once for each value of configNUMBER_OF_CORES. */
#include "freertos_kernel.h"

#include "machine.h"

static unsigned active_isr;

#define MPU_WRAPPERS_INCLUDED_FROM_API_FILE
#define configUSE_MUTEXES 1
#define configTICK_RATE_HZ 100000
#define CPT_FREERTOS_ACTIVE_ISR() active_isr
#include <counterpoint/freertos.h>

#define configIDLE_TASK_NAME "IDLE"
#define portGET_CORE_ID() machine.core
#define listIS_CONTAINED_WITHIN(list, item) ((item)->container == (list))
#define portMAX_DELAY 0xFFFFu
#define xTaskGetCurrentTaskHandle() pxCurrentTCB
#define uxTaskGetTaskNumber(task) ((task)->uxTaskNumber)
#define vTaskSetTaskNumber(task, number) ((task)->uxTaskNumber = (number))

typedef unsigned long UBaseType_t;
typedef uint16_t TickType_t;

struct task {
    struct {
        const char *container;
    } xStateListItem;
    const char *pcTaskName;
    UBaseType_t uxPriority, uxBasePriority, uxTCBNumber, uxTaskNumber;
    uint32_t ulNotifiedValue;
    uint8_t ucNotifyState;
};

static char pxReadyTasksLists[8];
static bool xSchedulerRunning;
static bool uxSchedulerSuspended;
static TickType_t xTickCount;
static TickType_t xPendedTicks;

#if configNUMBER_OF_CORES > 1
static struct task *pxCurrentTCBs[configNUMBER_OF_CORES];
#define pxCurrentTCB pxCurrentTCBs[machine.core]
#define KERNEL freertos_smp
#else
static struct task *pxCurrentTCB;
#define KERNEL freertos_single_core
#endif

static void add_to_ready_list(struct task *task)
{
    traceMOVED_TASK_TO_READY_STATE(task);
    task->xStateListItem.container = &pxReadyTasksLists[task->uxPriority];
}

static void leave_ready_list(void)
{
    pxCurrentTCB->xStateListItem.container = NULL;
}

/* Numbers are never used twice, since the adapter cannot know that a new test has begun. */
static struct task *create_task(const char *name, unsigned priority)
{
    static struct task tasks[200];
    static UBaseType_t count;
    struct task *const task = &tasks[count++];

    xSchedulerRunning = machine.now_us > 0; /* Every script boots at time 0. */
    if (!xSchedulerRunning)
        xTickCount = portMAX_DELAY - 1;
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
    pxCurrentTCB = first;
    if (!xSchedulerRunning) {
        xSchedulerRunning = true;
        traceTASK_SWITCHED_IN();
        portCONFIGURE_TIMER_FOR_RUN_TIME_STATS();
    }
}

static void switch_to(struct task *next)
{
    traceTASK_SWITCHED_OUT();
    pxCurrentTCB = next;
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

static void delay_for(TickType_t xTicksToDelay)
{
    traceTASK_DELAY();
    leave_ready_list();
}

/* Waits as the timer task does when no timer runs, with no due time. */
static void delay(void)
{
    const bool xWaitIndefinitely = true;
    const TickType_t xTicksToWait = portMAX_DELAY;

    traceTASK_DELAY_UNTIL((xTickCount + xTicksToWait));
    leave_ready_list();
}

static void delay_until(TickType_t *previous, TickType_t xTimeIncrement)
{
    traceENTER_xTaskDelayUntil(previous, xTimeIncrement);
    const TickType_t xConstTickCount = xTickCount;
    const TickType_t xTimeToWake = (TickType_t)(*previous + xTimeIncrement);
    const bool delays = (TickType_t)(xConstTickCount - *previous) < xTimeIncrement;

    *previous = xTimeToWake;
    if (delays) {
        traceTASK_DELAY_UNTIL(xTimeToWake);
        leave_ready_list();
    }
    traceRETURN_xTaskDelayUntil(delays);
}

static void tick(void)
{
    traceTASK_INCREMENT_TICK(xTickCount);
    ++*(uxSchedulerSuspended ? &xPendedTicks : &xTickCount);
}

static TickType_t tick_count(void)
{
    return xTickCount;
}

static void suspend_all(void)
{
    uxSchedulerSuspended = true;
}

static void resume_all(void)
{
    uxSchedulerSuspended = false;
    for (; xPendedTicks > 0; --xPendedTicks)
        tick();
}

static void suspend_self(void)
{
    traceTASK_SUSPEND(pxCurrentTCB);
    leave_ready_list();
}

static void delete_self(void)
{
    leave_ready_list();
    traceTASK_DELETE(pxCurrentTCB);
}

#include "freertos_objects.h"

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
    .delay_for = delay_for,
    .delay_until = delay_until,
    .tick = tick,
    .tick_count = tick_count,
    .suspend_all = suspend_all,
    .resume_all = resume_all,
    .suspend_self = suspend_self,
    .delete_self = delete_self,
    .create_mutex = create_mutex,
    .take = take,
    .give = give,
    .send_to_full_queue = send_to_full_queue,
    .create_queue = create_queue,
    .create_semaphore = create_semaphore,
    .send = send,
    .give_from_isr = give_from_isr,
    .receive = receive,
    .time_out = time_out,
    .notify = notify,
    .take_notification = take_notification,
    .create_buffer = create_buffer,
    .write_buffer = write_buffer,
    .read_buffer = read_buffer,
    .create_event_group = create_event_group,
    .set_bits = set_bits,
    .wait_for_bits = wait_for_bits,
    .run_timer = run_timer,
    .run_pended_call = run_pended_call,
    .allocate = allocate,
    .free = free_block,
    .isr_enter = isr_enter,
    .yield_from_isr = yield_from_isr,
};
