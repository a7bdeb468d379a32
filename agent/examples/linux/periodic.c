/* SPDX-License-Identifier: MIT */
/* A 1 kHz control loop that is late four times, each time for another reason.
 *
 *     periodic CAPTURE.cpt
 *
 * It needs the right to use SCHED_FIFO. Without it, the alarm may not preempt the loop. */
#define _GNU_SOURCE

#include <counterpoint/linux.h>

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#define US UINT64_C(1000)
#define MS (1000 * US)
#define SECOND (1000 * MS)
#define PERIOD MS

enum { MORE_WORK = 20, PREEMPTED = 40, LATE_START = 60, SLOW_SENSOR = 80, CYCLES = 100 };
enum { FILTER }; /* The id of a runnable. */

static char memory[1 << 18];
static uint64_t first_release;
static sem_t reading;

static uint64_t now(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * SECOND + (uint64_t)time.tv_nsec;
}

static void work(uint64_t length)
{
    const uint64_t end = now(CLOCK_THREAD_CPUTIME_ID) + length;

    while (now(CLOCK_THREAD_CPUTIME_ID) < end) {}
}

static uint64_t release_of(unsigned cycle)
{
    return first_release + cycle * PERIOD;
}

/* The priority comes first, since the agent notes it when the task starts. */
static void start_thread(const char *name, int priority, uint64_t period, uint64_t deadline)
{
    const struct sched_param parameters = {.sched_priority = priority};
    int error = pthread_setschedparam(pthread_self(), SCHED_FIFO, &parameters);

    if (error != 0)
        fprintf(stderr, "%s runs without SCHED_FIFO: %s\n", name, strerror(error));
    cpt_linux_attach();
    cpt_count_named("INST_RETIRED"); /* A machine that lacks a counter records without it. */
    cpt_count_named("PAGE_FAULTS");
    error = -cpt_linux_start_task(name, period, deadline);
    if (error != 0)
        fprintf(stderr, "%s is not recorded: %s\n", name, strerror(error));
}

static void *control(void *unused)
{
    start_thread("control", 80, PERIOD, PERIOD);
    cpt_runnable_name(FILTER, "filter");
    for (unsigned cycle = 0; cycle < CYCLES; ++cycle) {
        cpt_linux_sleep_until(release_of(cycle));
        if (cycle == SLOW_SENSOR)
            sem_wait(&reading);
        cpt_runnable_enter(FILTER);
        work(cycle == MORE_WORK ? 1200 * US : 200 * US);
        cpt_runnable_exit(FILTER);
    }
    return unused;
}

static void *alarm_handler(void *unused)
{
    start_thread("alarm", 90, 0, 0);
    cpt_linux_sleep_until(release_of(PREEMPTED) + 100 * US);
    work(1000 * US);
    cpt_linux_sleep_until(release_of(LATE_START) - 100 * US);
    work(1100 * US);
    return unused;
}

static void *sensor(void *unused)
{
    start_thread("sensor", 70, 0, 0);
    cpt_linux_sleep_until(release_of(SLOW_SENSOR) + 1000 * US);
    sem_post(&reading);
    return unused;
}

/* All threads share one CPU, so that they get in each other's way. */
static void stay_on_this_cpu(void)
{
    cpu_set_t cpus;

    CPU_ZERO(&cpus);
    CPU_SET((size_t)sched_getcpu(), &cpus);
    sched_setaffinity(0, sizeof cpus, &cpus);
}

int main(int argc, char **argv)
{
    void *(*const bodies[])(void *) = {control, alarm_handler, sensor};
    enum { THREADS = sizeof bodies / sizeof *bodies };
    const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
    pthread_t threads[THREADS];
    FILE *file;

    if (argc != 2) {
        fputs("usage: periodic CAPTURE.cpt\n", stderr);
        return 2;
    }
    stay_on_this_cpu();
    sem_init(&reading, 0, 0);
    cpt_init(&setup);
    mlockall(MCL_CURRENT);

    first_release = now(CLOCK_MONOTONIC) + 100 * MS;
    for (unsigned index = 0; index < THREADS; ++index) {
        if (pthread_create(&threads[index], NULL, bodies[index], NULL) != 0) {
            fputs("A thread cannot start.\n", stderr);
            return 1;
        }
    }
    for (unsigned index = 0; index < THREADS; ++index)
        pthread_join(threads[index], NULL);

    file = fopen(argv[1], "wb");
    if (!file || fwrite(memory, sizeof memory, 1, file) != 1 || fclose(file) != 0) {
        perror(argv[1]);
        return 1;
    }
    return 0;
}
