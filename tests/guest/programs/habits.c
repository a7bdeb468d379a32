/* A 1 kHz loop in each of the ways that programs keep a period, with its own log of every cycle.
 *
 *     habits LOG HABIT [markers] [main] [clean]
 *
 * The loop's thread is called `loop`. Some cycles have more work, wait for a device, sleep or are
 * held up by a more urgent thread. `markers` brackets each cycle in trace_marker, `main` runs the
 * loop in the main thread, and `clean` plants nothing. A row of the log has a cycle's number and
 * its response time in nanoseconds, which is -1 for a period that the loop skipped. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

enum {
    CYCLES = 60,
    PERIOD = 1000000,
    SECOND = 1000000000,

    LONG_WORK = 8,
    MORE_WORK = 16,
    DEVICE = 22,
    SLEEP = 28,
    SLEEP_UNTIL = 34,
    HELD_UP = 42
};

static const char *habit;
static bool is_clean;
static int64_t first_release, responses[CYCLES];
static int marker = -1, output, requests[2], replies[2], timer, poller;
static clockid_t loop_clock = CLOCK_MONOTONIC;
static timer_t signal_timer;
static sigset_t tick;
static pthread_mutex_t stop_mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stop = PTHREAD_COND_INITIALIZER;

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static bool is(const char *name)
{
    return strcmp(habit, name) == 0;
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(loop_clock, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec;
}

static struct timespec timespec_of(int64_t ns)
{
    return (struct timespec){(time_t)(ns / SECOND), (long)(ns % SECOND)};
}

static void sleep_until(int64_t ns)
{
    const struct timespec time = timespec_of(ns);
    clock_nanosleep(loop_clock, TIMER_ABSTIME, &time, NULL);
}

static void work(long instructions)
{
    for (long rounds = instructions / 2; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
}

static void mark(const char *text)
{
    require(marker < 0 || write(marker, text, strlen(text)) > 0, "trace_marker");
}

static void become(const char *name, int priority)
{
    const struct sched_param parameters = {.sched_priority = priority};
    pthread_setname_np(pthread_self(), name);
    if (priority > 0)
        require(sched_setscheduler(0, SCHED_FIFO, &parameters) == 0, "sched_setscheduler");
}

static void run_cycle(int cycle, int64_t release)
{
    char byte = 0;
    const int plant = is_clean ? -1 : cycle;
    mark("B|1|cycle");
    work(100000);
    if (plant == LONG_WORK)
        work(2450000);
    if (plant == MORE_WORK || (plant == CYCLES - 1 && !is("deadline")))
        work(1150000);
    if (plant == DEVICE)
        require(write(requests[1], "", 1) == 1 && read(replies[0], &byte, 1) == 1, "device");
    if (plant == SLEEP)
        usleep(1200);
    if ((plant == SLEEP_UNTIL && is("absolute")) || is("two-sleeps"))
        sleep_until(release + (plant == SLEEP_UNTIL ? 920000 : 300000));
    work(100000);
    require(write(output, "", 1) == 1, "write");
    mark("E");
    responses[cycle] = now() - release;
}

/* Returns the number of periods that have begun since the last call. */
static int take_expirations(void)
{
    uint64_t count = 0;
    struct pollfd ready = {timer, POLLIN, 0};
    struct epoll_event event;
    siginfo_t signal;
    if (is("signal")) {
        require(sigwaitinfo(&tick, &signal) > 0, "sigwaitinfo");
        return 1 + signal.si_overrun;
    }
    if (is("poll"))
        require(poll(&ready, 1, -1) == 1, "poll");
    if (is("epoll"))
        require(epoll_wait(poller, &event, 1, 1000) == 1, "epoll_wait");
    require(read(timer, &count, sizeof count) == sizeof count, "timerfd");
    return (int)count;
}

static void loop_on_timer(void)
{
    const struct itimerspec times = {timespec_of(PERIOD), timespec_of(first_release)};
    if (is("signal"))
        require(timer_settime(signal_timer, TIMER_ABSTIME, &times, NULL) == 0, "timer_settime");
    else
        require(timerfd_settime(timer, TFD_TIMER_ABSTIME, &times, NULL) == 0, "timerfd_settime");
    for (int cycle = -1; cycle < CYCLES - 1;) {
        cycle += take_expirations();
        if (cycle < CYCLES)
            run_cycle(cycle, first_release + (int64_t)cycle * PERIOD);
    }
}

/* The kernel does not tell when a period began. Nothing is more urgent, so the start stands in. */
static void loop_on_deadline(void)
{
    const struct {
        uint32_t size, policy;
        uint64_t flags;
        uint32_t nice, priority;
        uint64_t runtime, deadline, period;
    } attributes = {sizeof attributes, 6, 0, 0, 0, 600000, PERIOD, PERIOD};
    sleep_until(first_release - PERIOD);
    require(syscall(SYS_sched_setattr, 0, &attributes, 0) == 0, "sched_setattr");
    sched_yield();
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        const int64_t start = now();
        /* The kernel notices an overrun only at a tick, so this one lasts for several of them. */
        if (cycle == MORE_WORK && !is_clean)
            work(14000000);
        run_cycle(cycle, start);
        sched_yield();
    }
}

static void wait_for(int64_t release)
{
    const struct itimerspec once = {{0, 0}, timespec_of(release)};
    if (is("condition")) {
        pthread_mutex_lock(&stop_mutex);
        pthread_cond_timedwait(&stop, &stop_mutex, &once.it_value);
        pthread_mutex_unlock(&stop_mutex);
    } else if (is("one-shot")) {
        require(timerfd_settime(timer, TFD_TIMER_ABSTIME, &once, NULL) == 0, "timerfd_settime");
        take_expirations();
    } else if (is("relative")) {
        usleep(800);
    } else if (!is("no-sleep") || now() < release) {
        sleep_until(release);
    }
}

static void loop_on_sleep(void)
{
    for (int cycle = 0; cycle < CYCLES; ++cycle) {
        while (is("skip") && cycle < CYCLES - 1 && first_release + (int64_t)cycle * PERIOD < now())
            ++cycle;
        const int64_t release =
            is("relative") ? now() + 800000 : first_release + (int64_t)cycle * PERIOD;
        wait_for(release);
        run_cycle(cycle, release);
    }
}

static void *loop(void *unused)
{
    become("loop", is("slack") ? 0 : 80);
    if (is("timerfd") || is("poll") || is("epoll") || is("signal"))
        loop_on_timer();
    else if (is("deadline"))
        loop_on_deadline();
    else
        loop_on_sleep();
    return unused;
}

static void *device(void *unused)
{
    char byte = 0;
    become("device", 70);
    while (read(requests[0], &byte, 1) == 1) {
        usleep(1200);
        require(write(replies[1], "", 1) == 1, "write");
    }
    return unused;
}

static void *urgent(void *unused)
{
    become("urgent", 90);
    sleep_until(first_release + (int64_t)HELD_UP * PERIOD - 100000);
    work(is_clean ? 2 : 2500000);
    return unused;
}

static bool has_word(char **words, const char *word)
{
    while (*words && strcmp(*words, word) != 0)
        ++words;
    return *words != NULL;
}

static void set_up(char **words)
{
    struct sigevent delivery = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1};
    struct epoll_event readable = {.events = EPOLLIN};
    is_clean = has_word(words, "clean");
    if (has_word(words, "markers"))
        require((marker = open("/sys/kernel/tracing/trace_marker", O_WRONLY)) >= 0, "trace_marker");
    if (is("realtime") || is("condition"))
        loop_clock = CLOCK_REALTIME;
    sigemptyset(&tick);
    sigaddset(&tick, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &tick, NULL);
    timer = timerfd_create(loop_clock, 0);
    poller = epoll_create1(0);
    output = open("/dev/null", O_WRONLY);
    require(epoll_ctl(poller, EPOLL_CTL_ADD, timer, &readable) == 0 && pipe(requests) == 0
                && pipe(replies) == 0 && timer_create(loop_clock, &delivery, &signal_timer) == 0
                && mlockall(MCL_CURRENT) == 0,
            "set-up");
    memset(responses, -1, sizeof responses);
}

int main(int argc, char **argv)
{
    pthread_t threads[3];
    require(argc >= 3, "usage: habits LOG HABIT [markers] [main] [clean]");
    habit = argv[2];
    set_up(argv + 3);
    first_release = (now() / PERIOD + 10) * PERIOD + 400000;
    require(pthread_create(&threads[0], NULL, device, NULL) == 0
                && pthread_create(&threads[1], NULL, urgent, NULL) == 0,
            "thread");
    if (has_word(argv + 3, "main")) {
        loop(NULL);
    } else {
        require(pthread_create(&threads[2], NULL, loop, NULL) == 0, "thread");
        pthread_join(threads[2], NULL);
    }

    FILE *file = fopen(argv[1], "w");
    require(file, argv[1]);
    for (int cycle = 0; cycle < CYCLES; ++cycle)
        fprintf(file, "%d %lld\n", cycle, (long long)responses[cycle]);
    require(fclose(file) == 0, argv[1]);
    return 0;
}
