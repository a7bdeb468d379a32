/* Runs jobs on real threads. Each scenario forces its order of events, so that it holds on a busy
 * machine and at any priority. Under a name that ends in "-refused", perf is forbidden. */
#define _GNU_SOURCE

#include "../rig.h"

#include <counterpoint/linux.h>

#include <errno.h>
#include <linux/perf_event.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define MS UINT64_C(1000000)

static bool refuses_perf;
static sem_t arrived;
static int stage;

long __real_syscall(long number, ...);

long __wrap_syscall(long number, struct perf_event_attr *attributes, int thread, int cpu,
                    int leader, unsigned long flags)
{
    if (number == SYS_gettid)
        return __real_syscall(number);
    require(number == SYS_perf_event_open && thread == 0 && cpu == -1 && !attributes->inherit,
            "only the calling thread is watched");
    errno = EACCES;
    return refuses_perf ? -1 : __real_syscall(number, attributes, thread, cpu, leader, flags);
}

static uint64_t now(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * 1000 * MS + (uint64_t)time.tv_nsec;
}

static void work(uint64_t length)
{
    const uint64_t end = now(CLOCK_THREAD_CPUTIME_ID) + length;

    while (now(CLOCK_THREAD_CPUTIME_ID) < end) {}
}

static void spin_until(int wanted)
{
    while (__atomic_load_n(&stage, __ATOMIC_ACQUIRE) != wanted) {}
}

static void prepare_in(struct cpt_setup setup)
{
    struct perf_event_attr attributes = {.size = sizeof attributes,
                                         .type = PERF_TYPE_SOFTWARE,
                                         .config = PERF_COUNT_SW_DUMMY,
                                         .exclude_kernel = true};
    cpu_set_t cpus;

    if (!refuses_perf && __real_syscall(SYS_perf_event_open, &attributes, 0, -1, -1, 0ul) < 0) {
        report("forbidden", errno);
        exit(EXIT_SUCCESS);
    }
    CPU_ZERO(&cpus);
    CPU_SET((size_t)sched_getcpu(), &cpus);
    require(sched_setaffinity(0, sizeof cpus, &cpus) == 0, "all threads share one CPU");
    report("cpu", sched_getcpu());
    require(sem_init(&arrived, 0, 0) == 0 && cpt_init(&setup) == 0, "the agent starts");
}

static void prepare(void)
{
    prepare_in(ring_setup());
}

static void start(const char *name, uint64_t period, uint64_t deadline)
{
    require(cpt_linux_start_task(name, period, deadline) == 0, "the task starts");
}

static pthread_t spawn(void *(*body)(void *))
{
    pthread_t thread;

    require(pthread_create(&thread, NULL, body, NULL) == 0, "a thread starts");
    return thread;
}

static void end(void)
{
    cpt_linux_detach();
    save_ring();
}

/* It exits without detaching. */
static void *rival(void *unused)
{
    start("rival", 0, 0);
    sem_wait(&arrived);
    work(40 * MS);
    __atomic_store_n(&stage, 1, __ATOMIC_RELEASE);
    return unused;
}

static void release_at(uint64_t release)
{
    report("release", (long long)release);
    cpt_linux_sleep_until(release);
}

/* The jobs work, are preempted, block and start late, each for at least 40 ms. */
static void four_causes(bool counts_time)
{
    const pthread_t thread = (prepare(), spawn(rival));

    if (counts_time)
        require(cpt_linux_attach() >= 0 && cpt_count_named("TASK_CLOCK") == 0, "the task clock");
    start("loop", 0, 0);
    usleep(1000); /* The start-up may sleep as it likes. */
    usleep(1000);
    release_at(now(CLOCK_MONOTONIC) + 5 * MS);
    work(40 * MS);
    release_at(now(CLOCK_MONOTONIC) + 5 * MS);
    sem_post(&arrived);
    spin_until(1);
    release_at(now(CLOCK_MONOTONIC) + 5 * MS);
    usleep(40000);
    release_at(now(CLOCK_MONOTONIC) - 40 * MS);
    cpt_job_end();
    pthread_join(thread, NULL);
    end();
}

static void causes(void)
{
    four_causes(false);
}

static void causes_with_task_clock(void)
{
    four_causes(true);
}

static void causes_refused(void)
{
    refuses_perf = true;
    four_causes(false);
}

/* Periods 2 and 3 are skipped. The task is suspended for 6 and 7. */
static void skips(void)
{
    static const unsigned cycles[] = {0, 1, 4, 5, 8};
    uint64_t first;

    refuses_perf = true;
    prepare();
    start("loop", MS, 60000 * MS);
    first = now(CLOCK_MONOTONIC);
    report("first", (long long)first);
    usleep(10000);
    for (unsigned index = 0; index < sizeof cycles / sizeof *cycles; ++index) {
        if (cycles[index] == 8)
            cpt_task_suspend(cpt_running_task());
        cpt_linux_job_begin(first + cycles[index] * MS);
        cpt_job_end();
    }
    end();
}

static void touch_pages(size_t pages)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *const memory =
        mmap(NULL, pages * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    require(memory != MAP_FAILED, "memory can be mapped");
    madvise(memory, pages * page, MADV_NOHUGEPAGE);
    for (size_t index = 0; index < pages; ++index)
        ((volatile char *)memory)[index * page] = 1;
}

static void doze(unsigned times)
{
    while (times-- > 0)
        usleep(100);
}

static long faults_so_far(void)
{
    struct rusage usage;

    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_minflt + usage.ru_majflt;
}

/* Each job's switches fill several blocks. The first job only pages the code in. The kernel may add
 * a fault of its own, as when it moves a page, so its count is the truth. */
static void fault_in_jobs(const char *name, size_t pages)
{
    long faults[4];

    require(cpt_linux_attach() >= 0 && cpt_count_named("PAGE_FAULTS") == 0, "a counter");
    start(name, 0, 0);
    for (unsigned job = 0; job < 4; ++job) {
        cpt_linux_sleep_until(now(CLOCK_MONOTONIC) + MS);
        faults[job] = -faults_so_far();
        touch_pages(pages);
        doze(200);
        touch_pages(pages);
        faults[job] += faults_so_far();
    }
    cpt_linux_detach();
    for (unsigned job = 0; job < 4; ++job)
        report(name, faults[job]);
}

static void *other_faults(void *unused)
{
    fault_in_jobs("large", 150);
    return unused;
}

static void counts(void)
{
    const pthread_t thread = (prepare(), spawn(other_faults));

    fault_in_jobs("small", 20);
    pthread_join(thread, NULL);
    save_ring();
}

static size_t pass_on(void *unused, const uint8_t *bytes, size_t count)
{
    (void)unused;
    save(bytes, count);
    return count;
}

static void counts_streamed(void)
{
    struct cpt_setup setup = ring_setup();
    pthread_t thread;

    setup.mode = CPT_STREAM;
    prepare_in(setup);
    thread = spawn(other_faults);
    fault_in_jobs("small", 20);
    pthread_join(thread, NULL);
    while (cpt_drain(pass_on, NULL) > 0) {}
}

/* The second of four jobs has more switches than the kernel's ring holds. */
static void overflow(void)
{
    prepare();
    start("loop", 0, 60000 * MS);
    for (unsigned job = 0; job < 4; ++job) {
        cpt_linux_sleep_until(now(CLOCK_MONOTONIC) + MS);
        doze(job == 1 ? (unsigned)sysconf(_SC_PAGESIZE) / 4 : 3);
    }
    end();
}

static void *quiet(void *unused)
{
    start("quiet", 0, 60000 * MS);
    cpt_linux_job_begin(now(CLOCK_MONOTONIC));
    cpt_job_end();
    return unused;
}

/* One thread's ring wraps, and the other's keeps its start. */
static void wraps(void)
{
    struct cpt_setup setup = ring_setup();

    setup.bytes = 16384;
    prepare_in(setup);
    pthread_join(spawn(quiet), NULL);
    start("loop", 0, 60000 * MS);
    for (unsigned job = 0; job < 1000; ++job)
        cpt_linux_sleep_until(now(CLOCK_MONOTONIC) + MS / 10);
    end();
}

static void *hang(void *unused)
{
    start("stuck", 0, 20 * MS);
    cpt_linux_job_begin(now(CLOCK_MONOTONIC));
    sem_post(&arrived);
    for (;;)
        pause();
    return unused;
}

static void outlast(void *(*body)(void *))
{
    prepare();
    start("main", 0, 0);
    spawn(body);
    sem_wait(&arrived);
    usleep(40000);
    end();
}

static void hangs(void)
{
    outlast(hang);
}

static void *oversleep(void *unused)
{
    start("sleeper", 0, 20 * MS);
    cpt_linux_job_begin(now(CLOCK_MONOTONIC));
    cpt_job_end();
    cpt_task_await_period(now(CLOCK_MONOTONIC) + MS, 0, true);
    sem_post(&arrived);
    for (;;)
        pause();
    return unused;
}

static void oversleeps(void)
{
    outlast(oversleep);
}

static void sleep_in_handler(int number)
{
    cpt_isr_enter((cpt_id)number);
    usleep(20000);
    cpt_isr_exit();
}

/* A thread with no task sleeps in a runnable, and then a task sleeps in a signal handler. */
static void nested(void)
{
    prepare();
    require(cpt_linux_attach() == 0 && cpt_start() == 0, "the thread records");
    cpt_runnable_name(1, "load");
    cpt_isr_name(SIGUSR1, "handler", 0);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = sleep_in_handler}, NULL);
    cpt_runnable_enter(1);
    usleep(20000);
    cpt_runnable_exit(1);
    cpt_task_create(1, "task", 0);
    cpt_task_activate(1);
    cpt_task_switch(1, CPT_FINISHED);
    raise(SIGUSR1);
    cpt_idle(CPT_FINISHED);
    end();
}

/* The thread activates its task after each sleep, and the task has no period. */
static void requests(void)
{
    prepare();
    require(cpt_linux_attach() == 0 && cpt_start() == 0, "the thread records");
    cpt_task_create(1, "handler", 0);
    cpt_task_timing(1, 0, 60000 * MS);
    for (unsigned job = 0; job < 5; ++job) {
        usleep(2000);
        cpt_task_activate(1);
        cpt_task_switch(1, CPT_FINISHED);
        cpt_idle(CPT_FINISHED);
    }
    end();
}

const struct scenario scenarios[] = {
    {"causes", causes},
    {"causes-with-task-clock", causes_with_task_clock},
    {"causes-refused", causes_refused},
    {"skips-refused", skips},
    {"counts", counts},
    {"counts-streamed", counts_streamed},
    {"overflow", overflow},
    {"wraps", wraps},
    {"hangs", hangs},
    {"oversleeps", oversleeps},
    {"nested", nested},
    {"requests", requests},
    {NULL, NULL},
};
