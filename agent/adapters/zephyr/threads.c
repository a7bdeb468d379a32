/* SPDX-License-Identifier: MIT */
/* Implements CONFIG_TRACING_USER's hooks for threads. <zephyr/kernel.h> declares them. */
#include "adapter.h"

#if CPT_ENABLED

struct cpu {
    const struct k_thread *running;
    enum cpt_reason reason;          /* Why the running thread is leaving. */
    const struct k_thread *blocking; /* The thread that is about to wait for a lock or for room. */
};

static struct cpu cpus[CPT_CORES];

struct cpt_zephyr_notes cpt_zephyr_notes;

/* The id is the thread's distance from the kernel's data, in units of sizeof(k_thread), with the
 * sign in the lowest bit. Threads cannot overlap, so ids are distinct, and most are small. */
cpt_id cpt_zephyr_thread_id(const struct k_thread *thread)
{
    const uintptr_t place = (uintptr_t)thread / sizeof *thread;
    const uintptr_t origin = (uintptr_t)&_kernel / sizeof *thread;

    return place >= origin ? 2 * (place - origin) : 2 * (origin - place) - 1;
}

static bool is_idle(const struct k_thread *thread)
{
    return thread->base.prio == K_IDLE_PRIO;
}

/* To Zephyr a lower number is more urgent; to the agent, a higher one. */
static int32_t urgency(int priority)
{
    return -priority;
}

void sys_trace_thread_create_user(struct k_thread *thread)
{
    if (!is_idle(thread))
        cpt_task_create(cpt_zephyr_thread_id(thread), k_thread_name_get(thread),
                        urgency(thread->base.prio));
}

void sys_trace_thread_name_set_user(struct k_thread *thread)
{
    if (thread && !is_idle(thread))
        cpt_task_name(cpt_zephyr_thread_id(thread), k_thread_name_get(thread),
                      urgency(thread->base.prio));
}

void sys_trace_thread_priority_set_user(struct k_thread *thread, int prio)
{
    cpt_task_priority(cpt_zephyr_thread_id(thread), urgency(prio));
}

void sys_trace_thread_sched_ready_user(struct k_thread *thread)
{
    struct cpu *const cpu = &cpus[_current_cpu->id];

    if (cpu->blocking == thread) /* An interrupt has ended the wait before the switch. */
        cpu->blocking = NULL;
    if (!is_idle(thread))
        cpt_task_ready(cpt_zephyr_thread_id(thread));
}

void sys_trace_thread_suspend_user(struct k_thread *thread)
{
    cpt_task_suspend(cpt_zephyr_thread_id(thread));
}

void sys_trace_thread_abort_user(struct k_thread *thread)
{
    cpt_task_delete(cpt_zephyr_thread_id(thread));
}

/* Its callers hold a spinlock. */
void cpt_zephyr_block(void)
{
    cpus[_current_cpu->id].blocking = _current_cpu->current;
}

static enum cpt_reason reason_for_leaving(const struct cpu *cpu)
{
    const unsigned state = cpu->running->base.thread_state;

    /* Every other bit of the state keeps a thread from running. */
    if ((state & ~_THREAD_QUEUED) == 0)
        return CPT_PREEMPTED;
    return cpu->blocking == cpu->running ? CPT_BLOCKED : CPT_FINISHED;
}

static void switch_to(struct cpu *cpu, const struct k_thread *next)
{
    if (!next || is_idle(next))
        cpt_idle(cpu->reason);
    else
        cpt_task_switch(cpt_zephyr_thread_id(next), cpu->reason);
    cpu->running = next;
    cpu->reason = CPT_PREEMPTED;
}

void sys_trace_thread_switched_out_user(void)
{
    const unsigned key = arch_irq_lock();
    struct cpu *const cpu = &cpus[_current_cpu->id];

    /* At boot, the leaving thread is a dummy that was never switched in. */
    if (cpu->running == _current_cpu->current && cpu->reason == CPT_PREEMPTED) {
        cpu->reason = reason_for_leaving(cpu);
        cpu->blocking = NULL;
#ifdef CONFIG_COUNTERPOINT_DUE_TIMES
        if (cpu->running->base.thread_state & _THREAD_SLEEPING)
            cpt_zephyr_note_delay(cpu->running);
#endif
        /* Another CPU may wake or run the thread before this CPU switches to its next thread. */
        if (arch_num_cpus() > 1 && !is_idle(cpu->running))
            switch_to(cpu, NULL);
    }
    arch_irq_unlock(key);
}

void sys_trace_thread_switched_in_user(void)
{
    const unsigned key = arch_irq_lock();
    struct cpu *const cpu = &cpus[_current_cpu->id];

    cpt_zephyr_join();
    if (cpu->running != _current_cpu->current || cpu->reason != CPT_PREEMPTED)
        switch_to(cpu, _current_cpu->current);
    arch_irq_unlock(key);
}

void cpt_zephyr_adopt_current(void)
{
    const unsigned key = arch_irq_lock();

    sys_trace_thread_create_user(_current_cpu->current);
    switch_to(&cpus[_current_cpu->id], _current_cpu->current);
    arch_irq_unlock(key);
}

#endif
