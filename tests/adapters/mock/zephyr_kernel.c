/* Changes threads' states and calls the hooks in the same order as Zephyr's scheduler and objects.
 * The script chooses which thread runs. */
#define CPT_ZEPHYR_IN_TIMER_C
#define CPT_ZEPHYR_IN_WORK_C
#include <zephyr/kernel.h>

#define US_PER_TICK (1000000 / CONFIG_SYS_CLOCK_TICKS_PER_SEC)

struct machine machine;
struct z_kernel _kernel = {{{.id = 0}, {.id = 1}}};
void (*zephyr_meanwhile)(void);
bool zephyr_polling_takes_time;
struct zephyr_statics zephyr_statics;

void zephyr_sleep(void)
{
    k_current_get()->base.thread_state = _THREAD_SLEEPING;
}

void zephyr_ready(struct k_thread *thread)
{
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

void zephyr_end(struct k_thread *thread)
{
    thread->base.thread_state = _THREAD_DEAD;
    sys_port_trace_k_thread_sched_abort(thread);
}

/* Returns -EAGAIN unless the object has released the caller by the time that it runs again. */
static int pend(_wait_q_t *queue)
{
    int result;

    _current->base.thread_state = _THREAD_PENDING;
    queue->first = _current;
    zephyr_meanwhile();
    result = queue->first ? -EAGAIN : 0;
    queue->first = NULL;
    return result;
}

static struct k_thread *release(_wait_q_t *queue)
{
    struct k_thread *const waiter = queue->first;

    queue->first = NULL;
    if (waiter)
        zephyr_ready(waiter);
    return waiter;
}

int k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout)
{
    int result = 0;

    if (mutex->lock_count == 0 || mutex->owner == _current) {
        ++mutex->lock_count;
        mutex->owner = _current;
    } else if (K_TIMEOUT_EQ(timeout, K_NO_WAIT)) {
        result = -EBUSY;
    } else {
        sys_port_trace_k_mutex_lock_blocking(mutex, timeout);
        sys_trace_thread_priority_set_user(mutex->owner, _current->base.prio);
        result = pend(&mutex->wait_q);
    }
    sys_port_trace_k_mutex_lock_exit(mutex, timeout, result);
    return result;
}

void k_mutex_unlock(struct k_mutex *mutex)
{
    sys_port_trace_k_mutex_unlock_enter(mutex);
    if (mutex->lock_count > 1 || !mutex->wait_q.first) {
        --mutex->lock_count;
        return;
    }
    sys_trace_thread_priority_set_user(mutex->owner, mutex->owner->base.prio);
    mutex->owner = release(&mutex->wait_q);
}

void k_sem_give(struct k_sem *sem)
{
    sys_port_trace_k_sem_give_enter(sem);
    if (!release(&sem->wait_q) && sem->count < sem->limit)
        ++sem->count;
}

void k_sem_take(struct k_sem *sem, k_timeout_t timeout)
{
    int result = 0;

    if (sem->count > 0) {
        --sem->count;
    } else if (K_TIMEOUT_EQ(timeout, K_NO_WAIT)) {
        result = -EBUSY;
    } else {
        sys_port_trace_k_sem_take_blocking(sem, timeout);
        result = pend(&sem->wait_q);
    }
    sys_port_trace_k_sem_take_exit(sem, timeout, result);
}

void k_msgq_put(struct k_msgq *msgq, k_timeout_t timeout)
{
    int result = 0;

    sys_port_trace_k_msgq_put_enter(msgq, timeout);
    if (msgq->used_msgs < msgq->max_msgs) {
        msgq->used_msgs += release(&msgq->wait_q) ? 0u : 1u;
    } else if (K_TIMEOUT_EQ(timeout, K_NO_WAIT)) {
        result = -ENOMSG;
    } else {
        sys_port_trace_k_msgq_put_blocking(msgq, timeout);
        result = pend(&msgq->wait_q);
    }
    sys_port_trace_k_msgq_put_exit(msgq, timeout, result);
}

void k_msgq_get(struct k_msgq *msgq, k_timeout_t timeout)
{
    struct k_thread *pending_thread = NULL;
    bool resched = false;
    int result = 0;

    sys_port_trace_k_msgq_get_enter(msgq, timeout);
    if (msgq->used_msgs > 0) {
        pending_thread = release(&msgq->wait_q);
        resched = pending_thread != NULL;
        msgq->used_msgs -= resched ? 0u : 1u;
    } else {
        result = K_TIMEOUT_EQ(timeout, K_NO_WAIT) ? -ENOMSG : pend(&msgq->wait_q);
    }
    sys_port_trace_k_msgq_get_exit(msgq, timeout, result);
}

void k_heap_alloc(struct k_heap *heap, size_t bytes)
{
    struct sys_memory_stats *const stats = heap->heap.heap;
    const bool fits = bytes <= stats->free_bytes;

    stats->free_bytes -= fits ? bytes : 0;
    stats->allocated_bytes += fits ? bytes : 0;
    sys_port_trace_k_heap_alloc_exit(heap, K_NO_WAIT, fits);
}

int64_t k_uptime_ticks(void)
{
    machine.now_us += zephyr_polling_takes_time ? 1u : 0u;
    return machine.now_us / US_PER_TICK;
}

/* The script then switches to another thread. */
void k_sleep(k_timeout_t timeout)
{
    sys_port_trace_k_thread_sleep_enter(timeout);
    _current->base.timeout.node = timeout.ticks >= 0 ? k_uptime_ticks() + 1 + timeout.ticks : 0;
    zephyr_sleep();
}

void k_timer_status_sync(struct k_timer *timer)
{
    sys_port_trace_k_timer_status_sync_enter(timer);
    if (timer->status == 0) {
        sys_port_trace_k_timer_status_sync_blocking(timer, K_FOREVER);
        _current->base.thread_state = _THREAD_PENDING;
        zephyr_meanwhile();
    }
    sys_port_trace_k_timer_status_sync_exit(timer, timer->status);
    timer->status = 0;
}

void zephyr_expire(struct k_timer *timer)
{
    timer->timeout.node += timer->period.ticks;
    ++timer->status;
    if (timer->expiry_fn != NULL)
        timer->expiry_fn(timer);
}

void zephyr_run_work(void (*handler)(void *work))
{
    handler(NULL);
}
