/* SPDX-License-Identifier: MIT */
/* Adapts FreeRTOS V10 and V11, single core and SMP. Include this at the end of FreeRTOSConfig.h,
 * and compile freertos.c. The macros expand in the kernel's sources, and use its private names. */
#if !defined(COUNTERPOINT_FREERTOS_H) && !defined(__ASSEMBLER__) && !defined(__IAR_SYSTEMS_ASM__)
#define COUNTERPOINT_FREERTOS_H

#include <counterpoint/agent.h>

#if !CPT_ENABLED

#define cpt_freertos_task_timing(task, period, deadline) ((void)0)
#define cpt_freertos_start_other_cores(start) ((void)(0 && (start)))
#define cpt_freertos_delay_until(previous, increment) vTaskDelayUntil(previous, increment)
#define cpt_freertos_event_group_name(group, name) ((void)0)
#define cpt_freertos_stream_buffer_name(buffer, name) ((void)0)
#define cpt_freertos_record_stack(task) ((void)0)

#else

#ifndef configUSE_TRACE_FACILITY
#define configUSE_TRACE_FACILITY 1
#elif configUSE_TRACE_FACILITY != 1
#error "Set configUSE_TRACE_FACILITY to 1: it numbers the tasks and objects"
#endif

#if defined(traceTASK_INCREMENT_TICK) || defined(traceTASK_SUSPEND) || defined(traceTASK_DELETE)
#error "Counterpoint needs traceTASK_INCREMENT_TICK, traceTASK_SUSPEND and traceTASK_DELETE. \
Remove your own; vApplicationTickHook() can take the place of the first."
#endif

/* Whether the agent shares SysTick with the kernel. */
#ifndef CPT_FREERTOS_ON_SYSTICK
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(CPT_CLOCK)                \
    && !defined(CPT_PORT)
#define CPT_FREERTOS_ON_SYSTICK 1
#else
#define CPT_FREERTOS_ON_SYSTICK 0
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* --- For the application --- */

/* As cpt_task_timing(), for a TaskHandle_t. */
#define cpt_freertos_task_timing(task, period, deadline)                                           \
    cpt_task_timing(uxTaskGetTaskNumber(task) & CPT_FREERTOS_NUMBER_BITS, period, deadline)

/* These name the objects that the queue registry cannot hold. */
#define cpt_freertos_event_group_name(group, name)                                                 \
    cpt_object_name(CPT_KIND_EVENT_GROUP, uxEventGroupGetNumber(group), name, 0)
#define cpt_freertos_stream_buffer_name(buffer, name)                                              \
    cpt_object_name(CPT_KIND_STREAM_BUFFER, uxStreamBufferGetStreamBufferNumber(buffer), name,     \
                    xStreamBufferBytesAvailable(buffer) + xStreamBufferSpacesAvailable(buffer))

/* Records the high-water mark of a task's stack, or of the caller's if `task` is null. This reads
 * all of the stack that is unused, so call it where time does not matter. */
#if CPT_RECORD_STACKS
#define cpt_freertos_record_stack(task)                                                            \
    do {                                                                                           \
        TaskStatus_t cpt_status;                                                                   \
        vTaskGetInfo(task, &cpt_status, pdTRUE, eReady);                                           \
        cpt_stack_unused(cpt_status.xTaskNumber,                                                   \
                         cpt_status.usStackHighWaterMark * sizeof(StackType_t));                   \
    } while (0)
#else
#define cpt_freertos_record_stack(task) ((void)0)
#endif

/* As vTaskDelayUntil(). On V10, which has no hook for it, this also records an overrun. */
#define cpt_freertos_delay_until(previous, increment)                                              \
    do {                                                                                           \
        TickType_t *const cpt_previous = (previous);                                               \
        const TickType_t cpt_increment = (increment);                                              \
        if (tskKERNEL_VERSION_MAJOR < 11)                                                          \
            (void)CPT_FREERTOS_NOTE_OVERRUN(xTaskGetTickCount(), *cpt_previous, cpt_increment);    \
        vTaskDelayUntil(cpt_previous, cpt_increment);                                              \
    } while (0)

/* Makes every other core call `start` at its first switch. `start` should choose counters and call
 * cpt_start(). Call this function before vTaskStartScheduler(). */
void cpt_freertos_start_other_cores(void (*start)(void));

/* --- For the macros below --- */

/* `idle_name` is null for a task that cannot be an idle task. */
void cpt_freertos_create(cpt_id task, const char *name, int32_t priority, const char *idle_name);
void cpt_freertos_ready(cpt_id task);
void cpt_freertos_begin_wait(enum cpt_reason reason);
/* `count` is the kernel's tick count. `period` is 0 for a plain delay. */
void cpt_freertos_delay(uint32_t count, uint32_t length, uint32_t period);
/* Returns whether the period after `previous` has begun, and if so records an overrun. */
bool cpt_freertos_overrun(uint32_t count, uint32_t previous, uint32_t period);
void cpt_freertos_switch_out(bool still_ready);
void cpt_freertos_switch_in(cpt_id task);
cpt_id cpt_freertos_new_object(enum cpt_kind kind, const char *name, uintptr_t capacity,
                               uintptr_t level);
/* `action` has no kind, and the operation of a queue. */
void cpt_freertos_use_queue(enum cpt_kind kind, cpt_id queue, unsigned action, uintptr_t level);
/* The timer was due `period` ticks before the count `next`. */
void cpt_freertos_expire(cpt_id timer, uint32_t next, uint32_t period);
void cpt_freertos_allocate(bool succeeded, size_t bytes);
void cpt_freertos_free(size_t bytes);
void cpt_freertos_describe_ticks(uint32_t count, uint32_t highest_count, uint32_t hz);
void cpt_freertos_count_tick(uint32_t count, bool suspended);
/* Returns true if the caller should then call cpt_freertos_clock_rates(). */
bool cpt_freertos_tick(void);
void cpt_freertos_clock_rates(uint32_t cpu_hz, uint32_t systick_hz);
void cpt_freertos_begin_tickless(void);
void cpt_freertos_step_ticks(uint32_t slept);
void cpt_freertos_end_tickless(void);
/* An `isr` of 0 means that the processor does not report which ISR is active. */
void cpt_freertos_isr_enter(cpt_id isr);
void cpt_freertos_isr_exit(cpt_id isr);

#ifdef __cplusplus
}
#endif

/* --- Tasks --- */

#if defined(configNUMBER_OF_CORES) && configNUMBER_OF_CORES > 1
#if configNUMBER_OF_CORES > CPT_CORES
#error "Set CPT_CORES to configNUMBER_OF_CORES"
#endif
#define CPT_FREERTOS_CURRENT pxCurrentTCBs[portGET_CORE_ID()] /* pxCurrentTCB would be a call. */
#else
#define CPT_FREERTOS_CURRENT pxCurrentTCB
#endif

#define traceTASK_CREATE(tcb)                                                                      \
    do {                                                                                           \
        (tcb)->uxTaskNumber = (tcb)->uxTCBNumber;                                                  \
        if (!xSchedulerRunning)                                                                    \
            cpt_freertos_describe_ticks((uint32_t)xTickCount, (uint32_t)portMAX_DELAY,             \
                                        (uint32_t)(configTICK_RATE_HZ));                           \
        cpt_freertos_create((tcb)->uxTCBNumber, (tcb)->pcTaskName, (int32_t)(tcb)->uxPriority,     \
                            (tcb)->uxPriority == 0 && !xSchedulerRunning ? configIDLE_TASK_NAME    \
                                                                         : NULL);                  \
    } while (0)

/* Ignores readiness before the scheduler starts, or response times would include main(). */
#define traceMOVED_TASK_TO_READY_STATE(tcb)                                                        \
    do {                                                                                           \
        if (xSchedulerRunning)                                                                     \
            cpt_freertos_ready((tcb)->uxTCBNumber);                                                \
    } while (0)

#define traceTASK_SWITCHED_OUT()                                                                   \
    cpt_freertos_switch_out(                                                                       \
        listIS_CONTAINED_WITHIN(&pxReadyTasksLists[CPT_FREERTOS_CURRENT->uxPriority],              \
                                &CPT_FREERTOS_CURRENT->xStateListItem)                             \
        != 0)
#define traceTASK_SWITCHED_IN() cpt_freertos_switch_in(CPT_FREERTOS_CURRENT->uxTCBNumber)

/* V10.0 does not report the first switch, but does call this. A second report is harmless. */
#if !defined(portCONFIGURE_TIMER_FOR_RUN_TIME_STATS)                                               \
    && !(defined(configGENERATE_RUN_TIME_STATS) && configGENERATE_RUN_TIME_STATS == 1)
#define portCONFIGURE_TIMER_FOR_RUN_TIME_STATS() traceTASK_SWITCHED_IN()
#endif

#define traceTASK_SUSPEND(tcb) cpt_task_suspend((tcb)->uxTCBNumber)
#define traceTASK_DELETE(tcb) cpt_task_delete((tcb)->uxTCBNumber)

/* --- Time --- */

#if CPT_FREERTOS_ON_SYSTICK && defined(configCPU_CLOCK_HZ)
#ifdef configSYSTICK_CLOCK_HZ
#define CPT_FREERTOS_SYSTICK_HZ configSYSTICK_CLOCK_HZ
#else
#define CPT_FREERTOS_SYSTICK_HZ configCPU_CLOCK_HZ
#endif
#define traceTASK_INCREMENT_TICK(count)                                                            \
    do {                                                                                           \
        if (cpt_freertos_tick())                                                                   \
            cpt_freertos_clock_rates((uint32_t)(configCPU_CLOCK_HZ),                               \
                                     (uint32_t)(CPT_FREERTOS_SYSTICK_HZ));                         \
        cpt_freertos_count_tick((uint32_t)(count), uxSchedulerSuspended != 0);                     \
    } while (0)
#else
#define traceTASK_INCREMENT_TICK(count)                                                            \
    ((void)cpt_freertos_tick(),                                                                    \
     cpt_freertos_count_tick((uint32_t)(count), uxSchedulerSuspended != 0))
#endif

#if CPT_FREERTOS_ON_SYSTICK && defined(configUSE_TICKLESS_IDLE) && configUSE_TICKLESS_IDLE != 0
#if configUSE_TICKLESS_IDLE != 1 || defined(portSUPPRESS_TICKS_AND_SLEEP)
#error "SysTick cannot time a tickless idle of your own. Name a timer that runs on in sleep in \
CPT_CLOCK() and CPT_CLOCK_BITS."
#endif
#if defined(traceLOW_POWER_IDLE_BEGIN) || defined(traceLOW_POWER_IDLE_END)                         \
    || defined(traceINCREASE_TICK_COUNT)
#error "Counterpoint needs traceLOW_POWER_IDLE_BEGIN, traceLOW_POWER_IDLE_END and \
traceINCREASE_TICK_COUNT to follow SysTick. Move your code to configPRE_SLEEP_PROCESSING and \
configPOST_SLEEP_PROCESSING, or name another timer in CPT_CLOCK() and CPT_CLOCK_BITS."
#endif
#define traceLOW_POWER_IDLE_BEGIN() cpt_freertos_begin_tickless()
#define traceLOW_POWER_IDLE_END() cpt_freertos_end_tickless()
/* Without this reading, an early wake-up is timed by the kernel's own count alone. */
#ifndef configPOST_SLEEP_PROCESSING
#define configPOST_SLEEP_PROCESSING(ticks) cpt_tick()
#endif
#endif

#ifndef traceINCREASE_TICK_COUNT
#define traceINCREASE_TICK_COUNT(ticks) cpt_freertos_step_ticks((uint32_t)(ticks))
#endif

/* --- Priorities --- */

#define traceTASK_PRIORITY_INHERIT(tcb, priority)                                                  \
    cpt_task_priority((tcb)->uxTCBNumber, (int32_t)(priority))
#define traceTASK_PRIORITY_DISINHERIT(tcb, priority) traceTASK_PRIORITY_INHERIT(tcb, priority)

#if defined(configUSE_MUTEXES) && configUSE_MUTEXES == 1
/* An inherited priority outlasts a lower one that is set meanwhile. */
#define traceTASK_PRIORITY_SET(tcb, priority)                                                      \
    do {                                                                                           \
        if ((tcb)->uxPriority == (tcb)->uxBasePriority || (priority) > (tcb)->uxPriority)          \
            traceTASK_PRIORITY_INHERIT(tcb, priority);                                             \
    } while (0)
#else
#define traceTASK_PRIORITY_SET(tcb, priority) traceTASK_PRIORITY_INHERIT(tcb, priority)
#endif

/* --- Delays and periods --- */

#define CPT_FREERTOS_THIRD(...) CPT_FREERTOS_THIRD_OF(__VA_ARGS__)
#define CPT_FREERTOS_THIRD_OF(first, second, third, ...) third

#define traceTASK_DELAY() cpt_freertos_delay((uint32_t)xTickCount, (uint32_t)xTicksToDelay, 0)

/* The timer task's wait calls this too. Only there is the argument in parentheses, which makes
 * CPT_FREERTOS_TWO expand, and so moves the first choice into third place. */
#define traceTASK_DELAY_UNTIL(wake)                                                                \
    CPT_FREERTOS_THIRD(CPT_FREERTOS_TWO wake, CPT_FREERTOS_AWAIT_TIMERS,                           \
                       CPT_FREERTOS_AWAIT_PERIOD, 0)                                               \
    ()
#define CPT_FREERTOS_TWO(sum) 0, 0
#define CPT_FREERTOS_AWAIT_TIMERS()                                                                \
    cpt_freertos_delay((uint32_t)xTickCount,                                                       \
                       xWaitIndefinitely ? UINT32_MAX : (uint32_t)xTicksToWait, 0)
#define CPT_FREERTOS_AWAIT_PERIOD()                                                                \
    cpt_freertos_delay((uint32_t)xConstTickCount,                                                  \
                       (uint32_t)(TickType_t)(xTimeToWake - xConstTickCount),                      \
                       (uint32_t)xTimeIncrement)

/* An overrun is recorded on entry, as the call yields before it returns. The return catches one
 * whose period began in between. */
#if CPT_RECORD_DUE_TIMES
#define CPT_FREERTOS_NOTE_OVERRUN(count, previous, period)                                         \
    cpt_freertos_overrun((uint32_t)(count), (uint32_t)(previous), (uint32_t)(period))
#define traceENTER_xTaskDelayUntil(previous, period)                                               \
    const bool cpt_overran =                                                                       \
        (previous) && CPT_FREERTOS_NOTE_OVERRUN(xTickCount, *(previous), period)
#define traceRETURN_xTaskDelayUntil(delayed)                                                       \
    (void)((delayed) || cpt_overran                                                                \
           || CPT_FREERTOS_NOTE_OVERRUN(xTickCount, xTimeToWake - xTimeIncrement, xTimeIncrement))
#else
#define CPT_FREERTOS_NOTE_OVERRUN(count, previous, period) false
#endif

#include "freertos_objects.h"

/* --- ISRs --- */

/* Returns the active interrupt's number, above 0. On Cortex-M it is the exception number. */
#ifndef CPT_FREERTOS_ACTIVE_ISR
#if defined(__GNUC__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
static inline cpt_id cpt_freertos_exception(void)
{
    cpt_id number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}
#define CPT_FREERTOS_ACTIVE_ISR() cpt_freertos_exception()
#else
#define CPT_FREERTOS_ACTIVE_ISR() 0
#endif
#endif

#define traceISR_ENTER() cpt_freertos_isr_enter(CPT_FREERTOS_ACTIVE_ISR())
#define traceISR_EXIT() cpt_freertos_isr_exit(CPT_FREERTOS_ACTIVE_ISR())
#define traceISR_EXIT_TO_SCHEDULER() traceISR_EXIT()

#endif
#endif
