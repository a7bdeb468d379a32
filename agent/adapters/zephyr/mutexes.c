/* SPDX-License-Identifier: MIT */
/* Zephyr has no user hooks for mutexes, so the linker sends its lock and unlock calls here. */
#include "adapter.h"

#include <zephyr/sys/atomic.h>

#if CPT_ENABLED

#define NO_ID CONFIG_COUNTERPOINT_MAX_MUTEXES

int __real_z_impl_k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout);
int __real_z_impl_k_mutex_unlock(struct k_mutex *mutex);

/* Holds the wait queue of each mutex seen so far, by id. A pending thread points at its queue. */
static atomic_ptr_t queues[CONFIG_COUNTERPOINT_MAX_MUTEXES];

static cpt_id find(const _wait_q_t *queue)
{
    cpt_id id = 0;

    while (id != NO_ID && atomic_ptr_get(&queues[id]) != queue)
        ++id;
    return id;
}

static cpt_id find_or_add(_wait_q_t *queue)
{
    for (cpt_id id = 0; id != NO_ID; ++id) {
        if (!atomic_ptr_get(&queues[id]))
            atomic_ptr_cas(&queues[id], NULL, queue);
        if (atomic_ptr_get(&queues[id]) == queue)
            return id;
    }
    return NO_ID;
}

void cpt_zephyr_mutex_name(struct k_mutex *mutex, const char *name)
{
    const cpt_id id = find_or_add(&mutex->wait_q);

    if (id != NO_ID)
        cpt_mutex_name(id, name);
}

bool cpt_zephyr_note_mutex_wait(const struct k_thread *thread)
{
    const cpt_id id = thread->base.pended_on ? find(thread->base.pended_on) : NO_ID;

    if (id != NO_ID)
        cpt_mutex_wait(id);
    return id != NO_ID;
}

/* These mutexes are recursive, and only the outermost lock and unlock are recorded. */
int __wrap_z_impl_k_mutex_lock(struct k_mutex *mutex, k_timeout_t timeout)
{
    const cpt_id id = find_or_add(&mutex->wait_q);
    const int result = __real_z_impl_k_mutex_lock(mutex, timeout);

    if (result == 0 && id != NO_ID && mutex->lock_count == 1)
        cpt_mutex_lock(id);
    return result;
}

int __wrap_z_impl_k_mutex_unlock(struct k_mutex *mutex)
{
    const cpt_id id = find(&mutex->wait_q);

    if (id != NO_ID && mutex->owner == k_current_get() && mutex->lock_count == 1)
        cpt_mutex_unlock(id);
    return __real_z_impl_k_mutex_unlock(mutex);
}

#endif
