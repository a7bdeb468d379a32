/* SPDX-License-Identifier: MIT */
/* Adapts FreeRTOS V10 and V11, single core and SMP. Include this at the end of FreeRTOSConfig.h,
 * and compile freertos.c. The macros expand in the kernel's sources, and use its private names. */
#if !defined(COUNTERPOINT_FREERTOS_H) && !defined(__ASSEMBLER__) && !defined(__IAR_SYSTEMS_ASM__)
#define COUNTERPOINT_FREERTOS_H

#include <counterpoint/agent.h>

#if !CPT_ENABLED

#define cpt_freertos_task_timing(task, period, deadline) ((void)0)
#define cpt_freertos_start_other_cores(start) ((void)(0 && (start)))

#else

#ifndef configUSE_TRACE_FACILITY
#define configUSE_TRACE_FACILITY 1
#elif configUSE_TRACE_FACILITY != 1
#error "Set configUSE_TRACE_FACILITY to 1: it numbers the tasks and mutexes"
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
    cpt_task_timing(uxTaskGetTaskNumber(task), period, deadline)

/* Makes every other core call `start` at its first switch. `start` should choose counters and call
 * cpt_start(). Call this function before vTaskStartScheduler(). */
void cpt_freertos_start_other_cores(void (*start)(void));

/* --- For the macros below --- */

/* `idle_name` is null for a task that cannot be an idle task. */
void cpt_freertos_create(cpt_id task, const char *name, int32_t priority, const char *idle_name);
void cpt_freertos_ready(cpt_id task);
void cpt_freertos_begin_wait(enum cpt_reason reason);
void cpt_freertos_overrun(void);
void cpt_freertos_switch_out(bool still_ready);
void cpt_freertos_switch_in(cpt_id task);
cpt_id cpt_freertos_new_mutex(void);
/* Returns true if the caller should then call cpt_freertos_clock_rates(). */
bool cpt_freertos_tick(void);
void cpt_freertos_clock_rates(uint32_t cpu_hz, uint32_t systick_hz);
void cpt_freertos_begin_tickless(void);
void cpt_freertos_step_ticks(uint32_t ticks);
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
    } while (0)
#else
#define traceTASK_INCREMENT_TICK(count) ((void)cpt_freertos_tick())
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
#define traceINCREASE_TICK_COUNT(ticks) cpt_freertos_step_ticks((uint32_t)(ticks))
#define traceLOW_POWER_IDLE_END() cpt_freertos_end_tickless()
/* Without this reading, an early wake-up is timed by the kernel's own count alone. */
#ifndef configPOST_SLEEP_PROCESSING
#define configPOST_SLEEP_PROCESSING(ticks) cpt_tick()
#endif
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

/* --- Waits. A delay or a wait for input ends a job; a wait to send or lock does not. --- */

#define traceTASK_DELAY() cpt_freertos_begin_wait(CPT_FINISHED)
#define traceTASK_DELAY_UNTIL(...) cpt_freertos_begin_wait(CPT_FINISHED)
#define traceTASK_NOTIFY_TAKE_BLOCK(...) cpt_freertos_begin_wait(CPT_FINISHED)
#define traceTASK_NOTIFY_WAIT_BLOCK(...) cpt_freertos_begin_wait(CPT_FINISHED)
#define traceEVENT_GROUP_WAIT_BITS_BLOCK(...) cpt_freertos_begin_wait(CPT_FINISHED)
#define traceEVENT_GROUP_SYNC_BLOCK(...) cpt_freertos_begin_wait(CPT_BLOCKED)
#define traceBLOCKING_ON_QUEUE_PEEK(queue) cpt_freertos_begin_wait(CPT_FINISHED)
#define traceBLOCKING_ON_QUEUE_SEND(queue) cpt_freertos_begin_wait(CPT_BLOCKED)

#define traceRETURN_xTaskDelayUntil(delayed)                                                       \
    do {                                                                                           \
        if (!(delayed))                                                                            \
            cpt_freertos_overrun();                                                                \
    } while (0)

/* --- Mutexes, which are queues to the kernel --- */

#define CPT_FREERTOS_IS_MUTEX(queue) ((queue)->uxQueueType == queueQUEUE_IS_MUTEX)

#define traceCREATE_MUTEX(queue) ((queue)->uxQueueNumber = 0)

#define traceQUEUE_REGISTRY_ADD(queue, name)                                                       \
    do {                                                                                           \
        if (CPT_FREERTOS_IS_MUTEX((Queue_t *)(queue)))                                             \
            cpt_mutex_name(((Queue_t *)(queue))->uxQueueNumber, name);                             \
    } while (0)

#define traceBLOCKING_ON_QUEUE_RECEIVE(queue)                                                      \
    do {                                                                                           \
        if (CPT_FREERTOS_IS_MUTEX(queue))                                                          \
            cpt_mutex_wait((queue)->uxQueueNumber);                                                \
        cpt_freertos_begin_wait(CPT_FREERTOS_IS_MUTEX(queue) ? CPT_BLOCKED : CPT_FINISHED);        \
    } while (0)

#define traceQUEUE_RECEIVE(queue)                                                                  \
    do {                                                                                           \
        if (CPT_FREERTOS_IS_MUTEX(queue))                                                          \
            cpt_mutex_lock((queue)->uxQueueNumber);                                                \
    } while (0)

/* The kernel gives a new mutex once, in a critical section, and the mutex is numbered then. */
#define traceQUEUE_SEND(queue)                                                                     \
    do {                                                                                           \
        if (CPT_FREERTOS_IS_MUTEX(queue) && (queue)->uxQueueNumber == 0)                           \
            (queue)->uxQueueNumber = (UBaseType_t)cpt_freertos_new_mutex();                        \
        else if (CPT_FREERTOS_IS_MUTEX(queue))                                                     \
            cpt_mutex_unlock((queue)->uxQueueNumber);                                              \
    } while (0)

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
