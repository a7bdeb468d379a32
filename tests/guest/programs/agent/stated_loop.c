/* A 1 kHz loop with the faults of ../loop.c, which records itself with the agent and keeps its own
 * log of every cycle.
 *
 *     stated_loop NAME [skips] [timerfd] [hooks] [unprivileged]
 *
 * It writes NAME.cpt and NAME.log. With `skips`, the loop leaves out the periods that it overran.
 * With `timerfd`, it waits on one, which skips too. With `hooks`, the threads use only the hooks of
 * a scheduler, and state no release. Lengths are in instructions, which the guest's clock counts as
 * nanoseconds. */
#define _GNU_SOURCE

#include <counterpoint/linux.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/timerfd.h>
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
    LATE_START = 170,
    STRANGER = 190
};

enum { LOG_MUTEX = 1 };

static char memory[1 << 19];
static uint64_t first_release;
static struct {
    uint64_t start, end, cpu_time;
} cycles[CYCLES];
static bool skips, uses_timerfd, uses_hooks;
static int readings[2];
static char *cold_pages;
static pthread_mutex_t log_mutex = PTHREAD_MUTEX_INITIALIZER;
static __thread cpt_id own_task;

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static uint64_t read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * SECOND + (uint64_t)time.tv_nsec;
}

static struct timespec timespec_of(uint64_t ns)
{
    return (struct timespec){(time_t)(ns / SECOND), (long)(ns % SECOND)};
}

static uint64_t release_of(unsigned cycle)
{
    return first_release + (uint64_t)cycle * PERIOD;
}

static void await_release(uint64_t release)
{
    const struct timespec time = timespec_of(release);
    if (!uses_hooks) {
        cpt_linux_sleep_until(release);
        return;
    }
    cpt_idle(CPT_FINISHED);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
    cpt_task_activate(own_task);
    cpt_task_switch(own_task, CPT_FINISHED);
}

static inline void work(long instructions)
{
    for (long rounds = instructions / 2; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
}

static void hold_log(long instructions)
{
    if (pthread_mutex_trylock(&log_mutex) != 0) {
        cpt_mutex_wait(LOG_MUTEX);
        pthread_mutex_lock(&log_mutex);
    }
    cpt_mutex_lock(LOG_MUTEX);
    work(instructions);
    cpt_mutex_unlock(LOG_MUTEX);
    pthread_mutex_unlock(&log_mutex);
}

static const char *plant_of(unsigned cycle)
{
    static const char *const plants[CYCLES] = {
        [MORE_WORK] = "more-work",   [PAGE_FAULTS] = "page-faults",
        [MUTEX] = "mutex",           [READ] = "read",
        [PREEMPTED] = "preempted",   [INVERSION] = "inversion",
        [LATE_START] = "late-start", [STRANGER] = "stranger"};
    if (cycle >= BACKLOG && cycle < BACKLOG_END)
        return "backlog";
    return plants[cycle] ? plants[cycle] : "";
}

static void run_cycle(unsigned cycle)
{
    char byte = 0;
    cycles[cycle].cpu_time = read_clock(CLOCK_THREAD_CPUTIME_ID);
    cycles[cycle].start = read_clock(CLOCK_MONOTONIC);
    work(100000);
    for (size_t page = 0; cycle == PAGE_FAULTS && page < FAULTS; ++page)
        cold_pages[page * PAGE] = 1;
    if (cycle == READ)
        require(read(readings[0], &byte, 1) == 1, "read");
    hold_log(0);
    work(100000);
    if (cycle == MORE_WORK)
        work(1200000);
    if (cycle >= BACKLOG && cycle < BACKLOG_END)
        work(1000000);
    cycles[cycle].cpu_time = read_clock(CLOCK_THREAD_CPUTIME_ID) - cycles[cycle].cpu_time;
    cycles[cycle].end = read_clock(CLOCK_MONOTONIC);
}

static void ctrl_on_timerfd(void)
{
    const struct itimerspec setting = {timespec_of(PERIOD), timespec_of(first_release)};
    const int timer = timerfd_create(CLOCK_MONOTONIC, 0);
    require(timerfd_settime(timer, TFD_TIMER_ABSTIME, &setting, NULL) == 0, "timerfd");
    for (unsigned expiries = 0; expiries < CYCLES;) {
        uint64_t count = 0;
        require(read(timer, &count, sizeof count) > 0, "read");
        expiries += (unsigned)count;
        cpt_linux_job_begin(release_of(expiries - 1));
        run_cycle(expiries - 1);
        cpt_job_end();
    }
}

static void ctrl(void)
{
    cpt_mutex_name(LOG_MUTEX, "log");
    if (uses_timerfd) {
        ctrl_on_timerfd();
        return;
    }
    for (unsigned cycle = 0; cycle < CYCLES; ++cycle) {
        if (skips && cycle > 0 && release_of(cycle) < read_clock(CLOCK_MONOTONIC))
            continue;
        await_release(release_of(cycle));
        run_cycle(cycle);
    }
}

static void logger(void)
{
    await_release(release_of(MUTEX) - 200000);
    hold_log(1400000);
    await_release(release_of(INVERSION) - 200000);
    hold_log(300000);
}

static void sensor(void)
{
    await_release(release_of(READ) + 1300000);
    require(write(readings[1], "", 1) == 1, "write");
}

static void safety(void)
{
    await_release(release_of(PREEMPTED) + 70000);
    work(1200000);
    await_release(release_of(LATE_START) - 100000);
    work(1300000);
}

static void vision(void)
{
    await_release(release_of(INVERSION) + 40000);
    work(2500000);
}

/* This thread is not recorded. */
static void stranger(void)
{
    await_release(release_of(STRANGER) + 70000);
    work(1200000);
}

struct thread {
    const char *name;
    int priority;
    void (*body)(void);
    pthread_t id;
};

static void start_recording(const struct thread *thread)
{
    const bool is_periodic = thread->body == ctrl && (skips || uses_timerfd || uses_hooks);
    require(cpt_linux_attach() >= 0, "attach");
    cpt_count_named("INST_RETIRED");
    cpt_count_named("PAGE_FAULTS");
    if (!uses_hooks) {
        require(cpt_linux_start_task(thread->name, is_periodic ? PERIOD : 0, 0) == 0, "start");
        return;
    }
    own_task = (cpt_id)thread->priority;
    cpt_count_named("TASK_CLOCK");
    require(cpt_start() == 0, "start");
    cpt_task_create(own_task, thread->name, thread->priority);
    cpt_task_timing(own_task, is_periodic ? PERIOD : 0, 0);
}

static void *run(void *argument)
{
    const struct thread *thread = argument;
    const struct sched_param priority = {.sched_priority = thread->priority};
    require(sched_setscheduler(0, SCHED_FIFO, &priority) == 0, "sched_setscheduler");
    if (thread->name)
        start_recording(thread);
    thread->body();
    if (uses_hooks)
        cpt_idle(CPT_FINISHED);
    cpt_linux_detach();
    return NULL;
}

static FILE *create(const char *name, const char *suffix)
{
    char path[256];
    snprintf(path, sizeof path, "%s.%s", name, suffix);
    FILE *file = fopen(path, "wb");
    require(file, path);
    return file;
}

/* A cycle that was skipped has no start. */
static void write_log(FILE *file)
{
    fprintf(file, "cycle,release_ns,start_ns,end_ns,cpu_ns,late,plant\n");
    for (unsigned cycle = 0; cycle < CYCLES; ++cycle) {
        const bool late = cycles[cycle].end == 0 || cycles[cycle].end - release_of(cycle) > PERIOD;
        fprintf(file, "%u,%lld,%lld,%lld,%lld,%d,%s\n", cycle, (long long)release_of(cycle),
                (long long)cycles[cycle].start, (long long)cycles[cycle].end,
                (long long)cycles[cycle].cpu_time, late, plant_of(cycle));
    }
    require(fclose(file) == 0, "log");
}

/* A user who may run real-time threads has these limits. */
static void give_up_root(void)
{
    const struct rlimit priority = {99, 99};
    const struct rlimit locked = {RLIM_INFINITY, RLIM_INFINITY};
    require(setrlimit(RLIMIT_RTPRIO, &priority) == 0 && setrlimit(RLIMIT_MEMLOCK, &locked) == 0
                && setuid(1000) == 0,
            "unprivileged");
}

int main(int argc, char **argv)
{
    require(argc >= 2, "usage: stated_loop NAME [skips] [timerfd] [hooks] [unprivileged]");
    for (int index = 2; index < argc; ++index) {
        skips |= strcmp(argv[index], "skips") == 0;
        uses_timerfd |= strcmp(argv[index], "timerfd") == 0;
        uses_hooks |= strcmp(argv[index], "hooks") == 0;
        if (strcmp(argv[index], "unprivileged") == 0)
            give_up_root();
    }
    const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
    require(pipe(readings) == 0 && cpt_init(&setup) == 0, "set-up");

    /* Only the planted pages may fault, so they are mapped after the rest is locked. */
    require(mlockall(MCL_CURRENT) == 0, "mlockall");
    const size_t cold_bytes = (size_t)FAULTS * PAGE;
    cold_pages = mmap(NULL, cold_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(cold_pages != MAP_FAILED, "mmap");

    struct thread threads[] = {{"ctrl", 80, ctrl, 0},     {"logger", 10, logger, 0},
                               {"sensor", 75, sensor, 0}, {"safety", 90, safety, 0},
                               {"vision", 50, vision, 0}, {NULL, 95, stranger, 0}};
    const size_t count = sizeof threads / sizeof *threads;
    first_release = (read_clock(CLOCK_MONOTONIC) / PERIOD + 100) * PERIOD;
    for (size_t index = 0; index < count; ++index)
        require(pthread_create(&threads[index].id, NULL, run, &threads[index]) == 0, "thread");
    for (size_t index = 0; index < count; ++index)
        pthread_join(threads[index].id, NULL);

    FILE *capture = create(argv[1], "cpt");
    require(fwrite(memory, sizeof memory, 1, capture) == 1 && fclose(capture) == 0, "capture");
    write_log(create(argv[1], "log"));
    return 0;
}
