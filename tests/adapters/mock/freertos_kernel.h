/* Mocks FreeRTOS, expanding the trace macros at the same points and in the same order as tasks.c
 * and queue.c. The script chooses which task runs. */
#ifndef TESTS_ADAPTERS_MOCK_FREERTOS_KERNEL_H
#define TESTS_ADAPTERS_MOCK_FREERTOS_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct task;
struct queue;

struct freertos {
    struct task *(*create_task)(const char *name, unsigned priority);
    void (*start_scheduler)(struct task *first);
    void (*switch_to)(struct task *next);
    void (*wake)(struct task *task);
    void (*set_priority)(struct task *task, unsigned priority);
    void (*delay)(void);
    void (*delay_for)(uint16_t ticks);
    void (*delay_until)(uint16_t *previous, uint16_t period);
    void (*tick)(void); /* A tick is 10 us. */
    uint16_t (*tick_count)(void);
    void (*suspend_all)(void);
    void (*resume_all)(void);
    void (*suspend_self)(void);
    void (*delete_self)(void);

    struct queue *(*create_mutex)(const char *name);
    /* Blocks if the mutex is held; the script takes it again once woken. */
    void (*take)(struct queue *mutex);
    void (*give)(struct queue *mutex);
    void (*send_to_full_queue)(void);

    struct queue *(*create_queue)(const char *name, unsigned length);
    struct queue *(*create_semaphore)(const char *name, unsigned most, unsigned count);
    /* `position` is 0 for the back, 1 for the front and 2 to overwrite. */
    void (*send)(struct queue *queue, long position);
    void (*give_from_isr)(struct queue *semaphore);
    void (*receive)(struct queue *queue, bool waits);
    void (*time_out)(struct queue *queue);
    void (*notify)(struct task *task);
    void (*take_notification)(void);
    void (*create_buffer)(size_t bytes);
    void (*write_buffer)(size_t bytes);
    void (*read_buffer)(size_t bytes);
    void (*create_event_group)(void);
    void (*set_bits)(uint32_t bits);
    void (*wait_for_bits)(uint32_t bits);
    void (*run_timer)(const char *name, void (*callback)(void *timer));
    void (*run_pended_call)(void (*function)(void *, uint32_t), uint32_t argument);
    void (*allocate)(size_t bytes);
    void (*free)(size_t bytes);

    /* A number of 0 models a processor that cannot report the active ISR. */
    void (*isr_enter)(unsigned number);
    void (*yield_from_isr)(unsigned number);
};

extern const struct freertos freertos_single_core;
extern const struct freertos freertos_smp;

#endif
