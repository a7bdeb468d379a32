/* The few names of Zephyr's kernel that the agent uses. */
#ifndef TESTS_ADAPTERS_MOCK_ZEPHYR_KERNEL_H
#define TESTS_ADAPTERS_MOCK_ZEPHYR_KERNEL_H

#include "../machine.h"

#include <errno.h>
#include <stddef.h>

#define __noinit
#define IS_ENABLED(option) 0

#define K_IDLE_PRIO 15
#define _THREAD_PENDING 0x02ul
#define _THREAD_SLEEPING 0x04ul
#define _THREAD_DEAD 0x08ul
#define _THREAD_QUEUED 0x80ul
#define _IRQ_PRIO_OFFSET 2u

typedef struct {
    int64_t ticks;
} k_timeout_t;

static const k_timeout_t K_NO_WAIT = {0};
static const k_timeout_t K_FOREVER = {-1};
#define K_TIMEOUT_EQ(a, b) ((a).ticks == (b).ticks)

/* One thread at most waits on an object. */
typedef struct {
    struct k_thread *first;
} _wait_q_t;

/* The mock keeps the tick of the expiry in place of a list's node, and 0 if there is none. */
struct _timeout {
    int64_t node;
};

struct k_thread {
    struct {
        uint8_t thread_state;
        int8_t prio;
        void *swap_data;
        struct _timeout timeout;
    } base;
    const char *name;
    size_t stack_unused;
};

struct k_mutex {
    _wait_q_t wait_q;
    struct k_thread *owner;
    uint32_t lock_count;
};

struct k_sem {
    _wait_q_t wait_q;
    unsigned count;
    unsigned limit;
};

struct k_msgq {
    _wait_q_t wait_q;
    uint32_t used_msgs;
    uint32_t max_msgs;
};

struct k_pipe {
    uint32_t buf;
};

struct k_timer {
    struct _timeout timeout;
    k_timeout_t period;
    uint32_t status;
    void (*expiry_fn)(struct k_timer *timer);
};

struct k_mem_slab {
    struct {
        uint32_t num_blocks;
        size_t block_size;
    } info;
};

struct sys_memory_stats {
    size_t free_bytes;
    size_t allocated_bytes;
};

struct k_heap {
    struct {
        struct sys_memory_stats *heap;
    } heap;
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
#define _current k_current_get()
#define z_waitq_head(queue) ((queue)->first)
#define z_timeout_expires(timeout) ((timeout)->node)
#define sys_dnode_is_linked(node) (*(node) != 0)
#define ring_buf_capacity_get(buffer) (*(buffer))
#define sys_heap_runtime_stats_get(from, stats) ((void)(*(stats) = *(from)->heap))
#define k_thread_stack_space_get(thread, unused) (*(unused) = (thread)->stack_unused, 0)
#define k_thread_foreach_unlocked(visit, context) visit(_current, context)
#define STRUCT_SECTION_FOREACH(type, each)                                                         \
    for (struct type * (each) = zephyr_statics.type; (each); (each) = NULL)
#define k_thread_name_get(thread) ((thread)->name)

#define read_sysreg(name) zephyr_read_sysreg(#name)
#define write_sysreg(value, name) zephyr_write_sysreg(#name, value)
uint64_t zephyr_read_sysreg(const char *name);
void zephyr_write_sysreg(const char *name, uint64_t value);

int64_t k_uptime_ticks(void);
int k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout);
void k_mutex_unlock(struct k_mutex *mutex);
void k_sem_give(struct k_sem *sem);
void k_sem_take(struct k_sem *sem, k_timeout_t timeout);
void k_msgq_put(struct k_msgq *msgq, k_timeout_t timeout);
void k_msgq_get(struct k_msgq *msgq, k_timeout_t timeout);
void k_heap_alloc(struct k_heap *heap, size_t bytes);
void k_sleep(k_timeout_t timeout);
void k_timer_status_sync(struct k_timer *timer);

#include <tracing_user.h>

/* These exist only in the mock. A call that must wait pends the caller, then runs `meanwhile`. */
extern void (*zephyr_meanwhile)(void);
extern bool zephyr_polling_takes_time; /* Makes each look at the uptime take 1 us. */
extern struct zephyr_statics {
    struct k_msgq *k_msgq;
    struct k_pipe *k_pipe;
    struct k_mem_slab *k_mem_slab;
    struct k_heap *k_heap;
} zephyr_statics;
extern int (*const zephyr_post_kernel)(void);
void zephyr_sleep(void);
void zephyr_ready(struct k_thread *thread);
void zephyr_swap(struct k_thread *next);
void zephyr_end(struct k_thread *thread);
void zephyr_expire(struct k_timer *timer);
void zephyr_run_work(void (*handler)(void *work));

#endif
