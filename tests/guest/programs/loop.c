/* A 1 kHz control loop with planted faults, which keeps its own log of every cycle.
 *
 *     loop LOG.csv [pi] [markers] [clean]
 *
 * `ctrl` feeds `filter` through a pipe, which feeds `actuate` through a condition variable. `pi`
 * gives the mutex priority inheritance, `markers` brackets each cycle in trace_marker, and `clean`
 * plants nothing. Lengths are in instructions, which the guest's clock counts as nanoseconds. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum {
    CYCLES = 200,
    PERIOD = 1000000,
    SECOND = 1000000000,
    PAGE = 4096,
    FAULTS = 400,

    MORE_WORK = 20,
    PAGE_FAULTS = 40,
    MUTEX = 60,
    READ = 80,
    PREEMPTED = 100,
    BACKLOG = 120,
    BACKLOG_END = 130,
    INVERSION = 150,
    LATE_START = 170
};

static int64_t first_release;
static int64_t starts[CYCLES], ends[CYCLES], cpu_time;
static bool is_clean;
static int marker = -1, samples[2], readings[2];
static char *cold_pages;

static pthread_mutex_t log_mutex, command_mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t command_ready = PTHREAD_COND_INITIALIZER;
static int commands;

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static int64_t read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec;
}

static int64_t release_of(int cycle)
{
    return first_release + (int64_t)cycle * PERIOD;
}

static void sleep_until(int64_t ns)
{
    const struct timespec time = {(time_t)(ns / SECOND), (long)(ns % SECOND)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

static inline void work(long instructions)
{
    for (long rounds = instructions / 2; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
}

static const char *plant_of(int cycle)
{
    if (is_clean)
        return "";
    switch (cycle) {
    case MORE_WORK:
        return "more-work";
    case PAGE_FAULTS:
        return "page-faults";
    case MUTEX:
        return "mutex";
    case READ:
        return "read";
    case PREEMPTED:
        return "preempted";
    case INVERSION:
        return "inversion";
    case LATE_START:
        return "late-start";
    default:
        return cycle >= BACKLOG && cycle < BACKLOG_END ? "backlog" : "";
    }
}

/* These two are functions of their own, so that they can be probed. */
__attribute__((noinline)) void estimate(int cycle)
{
    char byte = 0;
    work(100000);
    if (cycle == PAGE_FAULTS) {
        for (size_t page = 0; page < FAULTS; ++page)
            cold_pages[page * PAGE] = 1;
    }
    if (cycle == READ)
        require(read(readings[0], &byte, 1) == 1, "read");
}

__attribute__((noinline)) void control_law(int cycle)
{
    work(100000);
    if (cycle == MORE_WORK)
        work(1200000);
    if (cycle >= BACKLOG && cycle < BACKLOG_END)
        work(970000); /* With a whole period, the backlog's last cycle would end at its deadline. */
}

static void mark(const char *text)
{
    require(marker < 0 || write(marker, text, strlen(text)) > 0, "trace_marker");
}

static void ctrl(void)
{
    char begin[32];
    snprintf(begin, sizeof begin, "B|%d|cycle", (int)getpid());
    cpu_time = -read_clock(CLOCK_THREAD_CPUTIME_ID);
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        sleep_until(release_of(cycle));
        starts[cycle] = read_clock(CLOCK_MONOTONIC);
        mark(begin);
        estimate(is_clean ? 0 : cycle);
        pthread_mutex_lock(&log_mutex);
        pthread_mutex_unlock(&log_mutex);
        control_law(is_clean ? 0 : cycle);
        require(write(samples[1], "", 1) == 1, "write");
        mark("E");
        ends[cycle] = read_clock(CLOCK_MONOTONIC);
    }
    cpu_time += read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static void filter(void)
{
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        char byte = 0;
        require(read(samples[0], &byte, 1) == 1, "read");
        work(80000);
        pthread_mutex_lock(&command_mutex);
        ++commands;
        pthread_mutex_unlock(&command_mutex);
        pthread_cond_signal(&command_ready);
    }
}

static void actuate(void)
{
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        pthread_mutex_lock(&command_mutex);
        while (commands == 0)
            pthread_cond_wait(&command_ready, &command_mutex);
        --commands;
        pthread_mutex_unlock(&command_mutex);
        work(40000);
    }
}

static void hold_log(int cycle, long instructions)
{
    sleep_until(release_of(cycle) - 200000);
    pthread_mutex_lock(&log_mutex);
    work(instructions);
    pthread_mutex_unlock(&log_mutex);
}

static void logger(void)
{
    hold_log(MUTEX, 1400000);
    hold_log(INVERSION, 300000);
}

static void sensor(void)
{
    sleep_until(release_of(READ) + 1300000);
    require(write(readings[1], "", 1) == 1, "write");
}

static void safety(void)
{
    sleep_until(release_of(PREEMPTED) + 50000);
    work(1200000);
    sleep_until(release_of(LATE_START) - 100000);
    work(1300000);
}

static void vision(void)
{
    sleep_until(release_of(INVERSION) + 20000);
    work(2500000);
}

struct thread {
    const char *name;
    int priority;
    void (*body)(void);
    pthread_t id;
};

static void *run(void *argument)
{
    const struct thread *thread = argument;
    const struct sched_param priority = {.sched_priority = thread->priority};
    pthread_setname_np(pthread_self(), thread->name);
    require(sched_setscheduler(0, SCHED_FIFO, &priority) == 0, "sched_setscheduler");
    thread->body();
    return NULL;
}

static void write_log(const char *path)
{
    FILE *file = fopen(path, "w");
    require(file, path);
    fprintf(file, "cycle,release_ns,start_ns,end_ns,rt_ns,late,plant\n");
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        const long long release = release_of(cycle);
        const long long rt = ends[cycle] - release;
        fprintf(file, "%d,%lld,%lld,%lld,%lld,%d,%s\n", cycle, release, (long long)starts[cycle],
                (long long)ends[cycle], rt, rt > PERIOD, plant_of(cycle));
    }
    require(fclose(file) == 0, path);
}

static bool has_word(char **words, const char *word)
{
    while (*words && strcmp(*words, word) != 0)
        ++words;
    return *words != NULL;
}

int main(int argc, char **argv)
{
    require(argc >= 2, "usage: loop LOG.csv [pi] [markers] [clean]");
    is_clean = has_word(argv + 2, "clean");
    if (has_word(argv + 2, "markers")) {
        marker = open("/sys/kernel/tracing/trace_marker", O_WRONLY);
        require(marker >= 0, "trace_marker");
    }
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    if (has_word(argv + 2, "pi"))
        pthread_mutexattr_setprotocol(&kind, PTHREAD_PRIO_INHERIT);
    pthread_mutex_init(&log_mutex, &kind);
    require(pipe(samples) == 0 && pipe(readings) == 0, "pipe");

    /* Only the planted pages may fault, so they are mapped after the rest is locked. */
    require(mlockall(MCL_CURRENT) == 0, "mlockall");
    const size_t cold_bytes = (size_t)FAULTS * PAGE;
    cold_pages = mmap(NULL, cold_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(cold_pages != MAP_FAILED, "mmap");

    struct thread threads[] = {{"actuate", 60, actuate, 0}, {"filter", 70, filter, 0},
                               {"ctrl", 80, ctrl, 0},       {"logger", 10, logger, 0},
                               {"sensor", 75, sensor, 0},   {"safety", 90, safety, 0},
                               {"vision", 50, vision, 0}};
    const size_t count = is_clean ? 3 : sizeof threads / sizeof *threads;
    first_release = (read_clock(CLOCK_MONOTONIC) / PERIOD + 100) * PERIOD;
    for (size_t index = 0; index < count; ++index)
        require(pthread_create(&threads[index].id, NULL, run, &threads[index]) == 0, "thread");
    for (size_t index = 0; index < count; ++index)
        pthread_join(threads[index].id, NULL);

    write_log(argv[1]);
    printf("ctrl took %lld ns of CPU time a cycle\n", (long long)cpu_time / CYCLES);
    return 0;
}
