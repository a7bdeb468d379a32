/* Changes threads' states and calls the hooks in the same order as Zephyr's scheduler and mutexes.
 * The script chooses which thread runs. */
#include <zephyr/kernel.h>

struct machine machine;
struct z_kernel _kernel = {{{.id = 0}, {.id = 1}}};
void (*zephyr_meanwhile)(void);

void zephyr_sleep(void)
{
    k_current_get()->base.thread_state = _THREAD_SLEEPING;
}

void zephyr_ready(struct k_thread *thread)
{
    thread->base.pended_on = NULL;
    thread->base.thread_state = 0;
    sys_trace_thread_sched_ready_user(thread);
    thread->base.thread_state = _THREAD_QUEUED;
}

void zephyr_swap(struct k_thread *next)
{
    sys_trace_thread_switched_out_user();
    _current_cpu->current = next;
    sys_trace_thread_switched_in_user();
}

int z_impl_k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout)
{
    struct k_thread *const caller = k_current_get();

    if (mutex->lock_count == 0 || mutex->owner == caller) {
        ++mutex->lock_count;
        mutex->owner = caller;
        return 0;
    }
    if (timeout == 0)
        return -1;
    sys_trace_thread_priority_set_user(mutex->owner, caller->base.prio);
    caller->base.thread_state = _THREAD_PENDING;
    caller->base.pended_on = &mutex->wait_q;
    mutex->wait_q.first = caller;
    zephyr_meanwhile();
    return mutex->owner == caller ? 0 : -1;
}

int z_impl_k_mutex_unlock(struct k_mutex *mutex)
{
    struct k_thread *const waiter = mutex->wait_q.first;

    if (mutex->lock_count > 1 || !waiter) {
        --mutex->lock_count;
        return 0;
    }
    sys_trace_thread_priority_set_user(mutex->owner, mutex->owner->base.prio);
    mutex->wait_q.first = NULL;
    mutex->owner = waiter;
    zephyr_ready(waiter);
    return 0;
}
