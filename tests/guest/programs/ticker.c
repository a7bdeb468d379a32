/* A program for the recorder to attach to, probe and see the end of.
 *
 *     ticker CYCLES [ENDING] [signals | threads | flood]
 *
 * The real-time thread `tick` calls `step` each millisecond, which takes 50,000 instructions and
 * one page fault. ENDING is a status to exit with, or `crash`. With `signals` a timer's signal
 * starts each cycle. With `threads` each cycle makes a thread, which names itself and sleeps twice.
 * With `flood` it first makes more system calls than any ring holds. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { PERIOD = 1000000, SECOND = 1000000000, PAGE = 4096, FLOOD = 100000 };

static int cycles;
static const char *mode = "";
static char *pages;

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec;
}

static void sleep_until(int64_t ns)
{
    const struct timespec time = {(time_t)(ns / SECOND), (long)(ns % SECOND)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

static bool is(const char *word)
{
    return strcmp(mode, word) == 0;
}

__attribute__((noinline)) void step(int cycle)
{
    for (long rounds = 25000; rounds != 0; --rounds)
        __asm__ volatile("" : "+r"(rounds));
    pages[(size_t)cycle * PAGE] = 1;
}

static void on_alarm(int number)
{
    (void)number;
}

static void *visit(void *unused)
{
    pthread_setname_np(pthread_self(), "visitor");
    sleep_until(now() + PERIOD);
    sleep_until(now() + PERIOD);
    return unused;
}

static void *tick(void *unused)
{
    /* A plain user may not have this priority, and then goes without. */
    const struct sched_param priority = {.sched_priority = 80};
    sched_setscheduler(0, SCHED_FIFO, &priority);
    pthread_setname_np(pthread_self(), "tick");
    for (int call = 0; is("flood") && call < FLOOD; ++call)
        getppid();

    sigset_t none;
    sigemptyset(&none);
    if (is("signals"))
        setitimer(ITIMER_REAL, &(struct itimerval){{0, 1000}, {0, 1000}}, NULL);
    int64_t release = now();
    for (int cycle = 0; cycle < cycles; ++cycle) {
        release += PERIOD;
        if (is("signals"))
            sigsuspend(&none);
        else
            sleep_until(release);
        step(cycle);
        pthread_t visitor;
        if (is("threads") && pthread_create(&visitor, NULL, visit, NULL) == 0)
            pthread_detach(visitor);
    }
    return unused;
}

int main(int argc, char **argv)
{
    cycles = argc > 1 ? atoi(argv[1]) : 1;
    const char *ending = argc > 2 ? argv[2] : "0";
    mode = argc > 3 ? argv[3] : "";
    const size_t bytes = (size_t)cycles * PAGE;
    pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(pages, bytes, MADV_NOHUGEPAGE);

    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    sigprocmask(SIG_BLOCK, &alarm_only, NULL);
    signal(SIGALRM, on_alarm);

    pthread_t thread;
    if (pages == MAP_FAILED || pthread_create(&thread, NULL, tick, NULL) != 0) {
        perror("ticker");
        return 1;
    }
    pthread_join(thread, NULL);
    if (strcmp(ending, "crash") == 0)
        raise(SIGSEGV);
    return atoi(ending);
}
