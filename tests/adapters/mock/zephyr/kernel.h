/* The few names of Zephyr's kernel that the agent uses. */
#ifndef TESTS_ADAPTERS_MOCK_ZEPHYR_KERNEL_H
#define TESTS_ADAPTERS_MOCK_ZEPHYR_KERNEL_H

#include "../machine.h"

#include <stddef.h>

#define __noinit
#define IS_ENABLED(option) 0

#define K_IDLE_PRIO 15
#define _THREAD_PENDING 0x02ul
#define _THREAD_SLEEPING 0x04ul
#define _THREAD_DEAD 0x08ul
#define _THREAD_QUEUED 0x80ul
#define _IRQ_PRIO_OFFSET 2u

typedef int k_timeout_t;

typedef struct {
    struct k_thread *first;
} _wait_q_t;

struct k_thread {
    struct {
        _wait_q_t *pended_on;
        uint8_t thread_state;
        int8_t prio;
    } base;
    const char *name;
};

struct k_mutex {
    _wait_q_t wait_q;
    struct k_thread *owner;
    uint32_t lock_count;
};

struct _cpu {
    struct k_thread *current;
    uint8_t id;
};

extern struct z_kernel {
    struct _cpu cpus[CONFIG_MP_MAX_NUM_CPUS];
} _kernel;

#define arch_curr_cpu() (&_kernel.cpus[machine.core])
#define _current_cpu arch_curr_cpu()
#define arch_num_cpus() machine.cores
#define arch_irq_lock() 0u
#define arch_irq_unlock(key) ((void)(key))
#define sys_clock_hw_cycles_per_sec() 1000000
#define k_cycle_get_32() machine.now_us
#define k_current_get() (_current_cpu->current)
#define k_thread_name_get(thread) ((thread)->name)

#define read_sysreg(name) zephyr_read_sysreg(#name)
#define write_sysreg(value, name) zephyr_write_sysreg(#name, value)
uint64_t zephyr_read_sysreg(const char *name);
void zephyr_write_sysreg(const char *name, uint64_t value);

int z_impl_k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout);
int z_impl_k_mutex_unlock(struct k_mutex *mutex);

void sys_trace_thread_create_user(struct k_thread *thread);
void sys_trace_thread_abort_user(struct k_thread *thread);
void sys_trace_thread_suspend_user(struct k_thread *thread);
void sys_trace_thread_name_set_user(struct k_thread *thread);
void sys_trace_thread_priority_set_user(struct k_thread *thread, int prio);
void sys_trace_thread_sched_ready_user(struct k_thread *thread);
void sys_trace_thread_switched_in_user(void);
void sys_trace_thread_switched_out_user(void);
void sys_trace_isr_enter_user(void);
void sys_trace_isr_exit_user(void);

/* These exist only in the mock. A lock that must wait pends the caller, then runs `meanwhile`. */
extern void (*zephyr_meanwhile)(void);
extern int (*const zephyr_post_kernel)(void);
void zephyr_sleep(void);
void zephyr_ready(struct k_thread *thread);
void zephyr_swap(struct k_thread *next);

#endif
