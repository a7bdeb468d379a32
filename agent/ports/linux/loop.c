/* SPDX-License-Identifier: MIT */
/* Records a thread as a task, and the cycles of its loop as jobs. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "../../src/state.h"
#include "scheduler.h"

#include <counterpoint/linux.h>

#include <errno.h>
#include <time.h>

#define NS_PER_SECOND 1000000000u

#if CPT_ENABLED

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef SCHED_DEADLINE
#define SCHED_DEADLINE 6
#endif

static __thread __attribute__((tls_model("initial-exec"))) struct {
    cpt_id task; /* 0 unless the thread is a task of its own. */
    bool marks_jobs;
} loop;

static pthread_key_t exit_key;
static bool has_exit_key;

static void detach_at_exit(void *unused)
{
    (void)unused;
    cpt_linux_detach();
}

static void create_exit_key(void)
{
    has_exit_key = pthread_key_create(&exit_key, detach_at_exit) == 0;
}

/* This is the scale on which the viewer shows the threads of a kernel's trace. */
static int32_t thread_priority(void)
{
    const int policy = sched_getscheduler(0) & ~SCHED_RESET_ON_FORK;
    struct sched_param parameters = {0};

    if (policy == SCHED_DEADLINE)
        return 100;
    if ((policy == SCHED_FIFO || policy == SCHED_RR) && sched_getparam(0, &parameters) == 0)
        return parameters.sched_priority;
    return -21 - getpriority(PRIO_PROCESS, 0);
}

int cpt_linux_start_task(const char *name, uint64_t period, uint64_t deadline)
{
    static pthread_once_t created = PTHREAD_ONCE_INIT;
    const int32_t priority = thread_priority();
    int result = cpt_linux_attach();
    uintptr_t nested;

    if (result >= 0)
        result = cpt_start();
    if (result != 0)
        return result;
    loop.task = (cpt_id)syscall(SYS_gettid);
    loop.marks_jobs = false;
    pthread_once(&created, create_exit_key);
    if (has_exit_key)
        pthread_setspecific(exit_key, &loop);

    nested = cpt_port_lock();
    cpt_scheduler_describe(CPT_THREAD_IS_TASK);
    cpt_task_create(loop.task, name, priority);
    if (period != 0 || deadline != 0)
        cpt_task_timing(loop.task, period, deadline);
    cpt_task_switch(loop.task, CPT_PREEMPTED);
    cpt_port_unlock(nested);
    return 0;
}

/* Records that are written under one lock share one time and one reading of the counters. */
void cpt_linux_end_task(void)
{
    const uintptr_t nested = cpt_port_lock();

    if (loop.marks_jobs)
        cpt_job_end();
    if (loop.task != 0) {
        cpt_record(loop.task, CPT_TAG_TASK_DELETE); /* Its name stays in the catalog. */
        if (has_exit_key)
            pthread_setspecific(exit_key, NULL);
    }
    cpt_stop();
    loop.task = 0;
    loop.marks_jobs = false;
    cpt_port_unlock(nested);
}

/* The viewer must know from the start that nothing before the first mark is a job. */
static void announce_marks(void)
{
    if (!loop.marks_jobs && loop.task != 0 && cpt_this_core())
        cpt_scheduler_describe(CPT_THREAD_MARKS_JOBS);
    loop.marks_jobs = true;
}

void cpt_linux_job_begin(uint64_t release)
{
    const uintptr_t nested = cpt_port_lock();

    announce_marks();
    cpt_task_await_period(release, 0, false);
    cpt_job_begin();
    cpt_port_unlock(nested);
}

static void end_cycle(uint64_t next_release)
{
    const uintptr_t nested = cpt_port_lock();

    if (loop.marks_jobs)
        cpt_job_end();
    announce_marks();
    cpt_task_await_period(next_release, 0, next_release > cpt_now());
    cpt_port_unlock(nested);
}

#endif

void cpt_linux_sleep_until(uint64_t release)
{
    const struct timespec until = {.tv_sec = (time_t)(release / NS_PER_SECOND),
                                   .tv_nsec = (long)(release % NS_PER_SECOND)};

#if CPT_ENABLED
    end_cycle(release);
#endif
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {}
    cpt_job_begin();
}
