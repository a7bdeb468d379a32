/* Mocks FreeRTOS, expanding the trace macros at the same points and in the same order as tasks.c
 * and queue.c. The script chooses which task runs. */
#ifndef TESTS_ADAPTERS_MOCK_FREERTOS_KERNEL_H
#define TESTS_ADAPTERS_MOCK_FREERTOS_KERNEL_H

struct task;
struct queue;

struct freertos {
    struct task *(*create_task)(const char *name, unsigned priority);
    void (*start_scheduler)(struct task *first);
    void (*switch_to)(struct task *next);
    void (*wake)(struct task *task);
    void (*set_priority)(struct task *task, unsigned priority);
    void (*delay)(void);
    void (*delay_until_the_past)(void);
    void (*suspend_self)(void);
    void (*delete_self)(void);

    struct queue *(*create_mutex)(const char *name);
    /* Blocks if the mutex is held; the script takes it again once woken. */
    void (*take)(struct queue *mutex);
    void (*give)(struct queue *mutex);
    void (*receive_from_empty_queue)(void);
    void (*send_to_full_queue)(void);

    /* A number of 0 models a processor that cannot report the active ISR. */
    void (*isr_enter)(unsigned number);
    void (*yield_from_isr)(unsigned number);
};

extern const struct freertos freertos_single_core;
extern const struct freertos freertos_smp;

#endif
