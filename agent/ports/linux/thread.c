/* SPDX-License-Identifier: MIT */
/* Gives each thread a core and a clock, and protects hooks from signal handlers. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "../cpu/linux.h"
#include "perf_group.h"
#include "scheduler.h"

#include <counterpoint/linux.h>

#if CPT_PMU_ENABLED

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>

/* With 0, each hook saves two system calls, but signal handlers must not call the agent. */
#ifndef CPT_LINUX_MASK_SIGNALS
#define CPT_LINUX_MASK_SIGNALS 1
#endif

/* In a shared library, other TLS models may allocate on first use, which a handler must not do. */
static __thread __attribute__((tls_model("initial-exec"))) struct {
    unsigned core;
    volatile sig_atomic_t locked;
    sigset_t usual_mask;
    uint64_t hook_time; /* All records of one hook have this time, unless it is 0. */
} self = {.core = CPT_CORES};

static unsigned cores_taken;
static sigset_t maskable;

static void leave_core(bool forked)
{
    const unsigned core = self.core;

    self.core = CPT_CORES;
    if (core == CPT_CORES)
        return;
    cpt_perf_close(core);
#if CPT_ENABLED
    cpt_scheduler_close(core, forked);
#endif
    (void)forked;
}

static void leave_core_in_child(void)
{
    leave_core(true);
}

static void prepare_process(void)
{
    /* If one of these is raised while it is blocked, the process dies with no handler run. */
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS};

    sigfillset(&maskable);
    for (size_t index = 0; index < sizeof faults / sizeof *faults; ++index)
        sigdelset(&maskable, faults[index]);
    /* A child would read its parent's counters, and write to its parent's channels. */
    pthread_atfork(NULL, NULL, leave_core_in_child);
}

int cpt_linux_attach(void)
{
    static pthread_once_t prepared = PTHREAD_ONCE_INIT;
    unsigned next = __atomic_load_n(&cores_taken, __ATOMIC_RELAXED);

    pthread_once(&prepared, prepare_process);
    while (self.core == CPT_CORES && next < CPT_CORES) {
        if (__atomic_compare_exchange_n(&cores_taken, &next, next + 1, false, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED))
            self.core = next;
    }
    return self.core < CPT_CORES ? (int)self.core : -ENOSPC;
}

void cpt_linux_detach(void)
{
#if CPT_ENABLED
    cpt_linux_end_task();
#endif
    leave_core(false);
}

unsigned cpt_port_core(void)
{
    return self.core;
}

uint64_t cpt_linux_monotonic(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * cpt_port_start_clock() + (uint64_t)now.tv_nsec;
}

uint64_t cpt_linux_hook_time(void)
{
    return self.hook_time;
}

/* A later time than the hook's could lie beyond a switch that is yet to be recorded. */
uint64_t cpt_port_clock(void)
{
    return self.hook_time != 0 ? self.hook_time : cpt_linux_monotonic();
}

#if CPT_ENABLED
void cpt_port_start_thread(void)
{
    self.hook_time = cpt_scheduler_start();
}
#endif

uintptr_t cpt_port_lock(void)
{
    if (self.locked || self.core == CPT_CORES)
        return true;
    if (CPT_LINUX_MASK_SIGNALS)
        pthread_sigmask(SIG_BLOCK, &maskable, &self.usual_mask);
    self.locked = true;
#if CPT_ENABLED
    self.hook_time = cpt_scheduler_catch_up();
#endif
    return false;
}

void cpt_port_unlock(uintptr_t nested)
{
    if (nested)
        return;
    cpt_perf_report_loss(); /* The hook's own record is complete only now. */
    self.hook_time = 0;
    self.locked = false;
    if (CPT_LINUX_MASK_SIGNALS)
        pthread_sigmask(SIG_SETMASK, &self.usual_mask, NULL);
}

#endif
