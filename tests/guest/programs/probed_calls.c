/* Calls functions in the ways that are awkward for probes, in ten cycles of 5 ms.
 *
 * Each cycle has `recurse` four deep, `head` with its tail call of `tail`, and `preempted`, which a
 * thread of higher priority interrupts for 500,000 instructions. In the sixth, `escape` leaves by
 * longjmp. Each call works for 100,000 instructions, which the guest's clock counts as 100 us. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <time.h>

enum { CYCLES = 10, ESCAPE = 5, WORK = 100000, PERIOD = 5000000 };

static jmp_buf way_out;
static sem_t go;

static inline void work(long instructions)
{
    for (long rounds = instructions / 2; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
}

/* NOLINTNEXTLINE(misc-no-recursion) */
__attribute__((noinline)) void recurse(int depth)
{
    if (depth > 1)
        recurse(depth - 1);
    work(WORK);
}

__attribute__((noinline)) void tail(void)
{
    work(WORK);
}

__attribute__((noinline)) void head(void)
{
    work(WORK);
    tail();
}

__attribute__((noinline)) void preempted(void)
{
    sem_post(&go);
    work(WORK);
}

__attribute__((noinline)) void escape(int cycle)
{
    work(WORK);
    if (cycle == ESCAPE)
        longjmp(way_out, 1);
}

__attribute__((noinline)) static void try_escape(int cycle)
{
    if (setjmp(way_out) == 0)
        escape(cycle);
}

static void become(const char *name, int priority)
{
    const struct sched_param parameters = {.sched_priority = priority};
    pthread_setname_np(pthread_self(), name);
    sched_setscheduler(0, SCHED_FIFO, &parameters);
}

static void *interrupt(void *unused)
{
    become("urgent", 60);
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        sem_wait(&go);
        work(5 * WORK);
    }
    return unused;
}

int main(void)
{
    pthread_t urgent;
    if (sem_init(&go, 0, 0) != 0 || pthread_create(&urgent, NULL, interrupt, NULL) != 0)
        return 1;
    become("caller", 50);
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        const struct timespec pause = {0, PERIOD};
        nanosleep(&pause, NULL);
        recurse(4);
        head();
        preempted();
        try_escape(cycle);
    }
    return pthread_join(urgent, NULL);
}
