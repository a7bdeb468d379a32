/* Uses real threads, signals and perf events. The linker routes read() and syscall() through this
 * file, which watches them or makes them fail. */
#define _GNU_SOURCE

#include "../rig.h"

#include <counterpoint/linux.h>

#include <errno.h>
#include <linux/perf_event.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static __thread unsigned reads;
static __thread enum { COUNTING, EVICTED, MISSING_TIME } group_state;
static __thread struct perf_event_attr last_opened;
static bool refuses_exclude_hv;

ssize_t __real_read(int file, void *bytes, size_t count);
long __real_syscall(long number, ...);

ssize_t __wrap_read(int file, void *bytes, size_t count)
{
    const ssize_t result = group_state == EVICTED ? 0 : __real_read(file, bytes, count);

    if (group_state == MISSING_TIME)
        ((uint64_t *)bytes)[1] += 1000; /* The time enabled now exceeds the time running. */
    ++reads;
    return result;
}

long __wrap_syscall(long number, struct perf_event_attr *attributes, int thread, int cpu,
                    int leader, unsigned long flags)
{
    if (number == SYS_gettid)
        return __real_syscall(number);
    require(number == SYS_perf_event_open && thread == 0 && cpu == -1 && !attributes->inherit,
            "only the calling thread is counted");
    require(leader >= 0 || attributes->pinned || attributes->context_switch, "a group is pinned");
    last_opened = *attributes;
    if (refuses_exclude_hv && attributes->exclude_hv) {
        errno = EOPNOTSUPP;
        return -1;
    }
    return __real_syscall(number, attributes, thread, cpu, leader, flags);
}

static void prepare(void)
{
    const struct cpt_setup setup = ring_setup();

    require(cpt_init(&setup) == 0 && cpt_linux_attach() == 0, "the agent starts");
}

/* Asks the kernel directly, so that a bug in the agent cannot look like a refusal. */
static void need_perf(void)
{
    struct perf_event_attr attributes = {.size = sizeof attributes,
                                         .type = PERF_TYPE_SOFTWARE,
                                         .config = PERF_COUNT_SW_PAGE_FAULTS,
                                         .exclude_kernel = true};

    if (__real_syscall(SYS_perf_event_open, &attributes, 0, -1, -1, 0ul) < 0) {
        report("forbidden", errno);
        exit(EXIT_SUCCESS);
    }
}

static void touch_pages(cpt_id task, size_t pages)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *const memory =
        mmap(NULL, pages * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    require(memory != MAP_FAILED, "memory can be mapped");
    madvise(memory, pages * page, MADV_NOHUGEPAGE);
    cpt_task_switch(task, CPT_PREEMPTED);
    for (size_t index = 0; index < pages; ++index)
        ((volatile char *)memory)[index * page] = 1;
    cpt_idle(CPT_FINISHED);
}

static void start_counting(void)
{
    require(cpt_count_named("PAGE_FAULTS") == 0 && cpt_count_named("TASK_CLOCK") == 0, "counters");
    cpt_start();
    touch_pages(0, 1); /* Page the code in before any named task runs. */
}

static void *other_thread(void *unused)
{
    require(cpt_linux_attach() == 1, "the second thread gets the second core");
    start_counting();
    cpt_task_name(3, "other", 0);
    touch_pages(3, 1000);
    cpt_linux_detach();
    return unused;
}

static void page_faults(void)
{
    pthread_t thread;

    need_perf();
    prepare();
    start_counting();
    cpt_task_name(1, "small", 0);
    cpt_task_name(2, "large", 0);
    cpt_task_name(4, "sleeper", 0);
    require(pthread_create(&thread, NULL, other_thread, NULL) == 0, "a thread starts");
    reads = 0;
    touch_pages(1, 37);
    touch_pages(2, 300);
    report("reads-in-4-hooks", reads);
    cpt_task_switch(4, CPT_PREEMPTED);
    usleep(50000);
    cpt_idle(CPT_FINISHED);
    pthread_join(thread, NULL);
    cpt_linux_detach();
    save_ring();
}

static void lost_counts(void)
{
    need_perf();
    prepare();
    start_counting();
    group_state = EVICTED;
    report("select", cpt_pmu_counter_config(5, CPT_EVT_PAGE_FAULTS));
    cpt_take_reading();
    group_state = COUNTING;
    cpt_task_name(1, "recovered", 0);
    touch_pages(1, 20);
    group_state = MISSING_TIME;
    cpt_take_reading();
    cpt_take_reading();
    cpt_linux_detach();
    save_ring();
}

/* The read that ends task 2 fails, and the read that ends task 5 reports time off the PMU. */
static void short_counts(void)
{
    need_perf();
    prepare();
    start_counting();
    for (cpt_id task = 1; task <= 7; ++task) {
        group_state = task == 3 ? EVICTED : task >= 6 ? MISSING_TIME : COUNTING;
        if (task <= 6)
            cpt_task_switch(task, CPT_FINISHED);
        else
            cpt_idle(CPT_FINISHED);
    }
    cpt_linux_detach();
    save_ring();
}

static void no_filter(void)
{
    need_perf();
    refuses_exclude_hv = true;
    prepare();
    start_counting();
    touch_pages(1, 20);
    cpt_linux_detach();
    save_ring();
}

static void report_mapping(const char *name, cpt_pmu_evt_t event)
{
    cpt_pmu_counter_config(0, event);
    report(name, (long long)((uint64_t)last_opened.type << 32 | last_opened.config));
}

static void mapping(void)
{
    need_perf();
    prepare();
    require(cpt_pmu_init() == 0, "the group opens");
    report_mapping("instructions", CPT_EVT_INST_RETIRED);
    report_mapping("l1i_refill", CPT_EVT_L1I_CACHE_REFILL);
    report_mapping("raw", CPT_EVT_RAW(0x1C2));
    report("dwt", cpt_pmu_counter_config(0, CPT_EVT_DWT_LSU));
}

static volatile sig_atomic_t signals_handled;

static void handle_signal(int number)
{
    cpt_isr_enter((cpt_id)number);
    ++signals_handled;
    cpt_isr_exit();
}

/* The thread does little but run hooks, so most signals arrive within one. */
static void signals(void)
{
    const struct itimerval often = {{0, 100}, {0, 100}};
    const struct itimerval never = {{0, 0}, {0, 0}};
    long long jobs = 0;
    cpu_set_t cpus;

    CPU_ZERO(&cpus); /* A handler's job is cut if its thread changes CPU. */
    CPU_SET((size_t)sched_getcpu(), &cpus);
    sched_setaffinity(0, sizeof cpus, &cpus);
    prepare();
    cpt_isr_name(SIGALRM, "alarm", 0);
    cpt_start();
    cpt_task_create(1, "busy", 0);
    cpt_idle(CPT_FINISHED);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = handle_signal}, NULL);
    setitimer(ITIMER_REAL, &often, NULL);
    for (; jobs < 50000 && signals_handled < 200; ++jobs) {
        cpt_task_switch(1, CPT_PREEMPTED);
        cpt_idle(CPT_FINISHED);
    }
    setitimer(ITIMER_REAL, &never, NULL);
    cpt_linux_detach();
    report("alarm", signals_handled);
    report("busy", jobs);
    save_ring();
}

static void *try_to_record(void *name)
{
    report(name, cpt_linux_attach());
    report("start", cpt_start());
    return NULL;
}

static void claims(void)
{
    pthread_t thread;
    pid_t child;
    int status = 0;

    prepare();
    child = fork();
    if (child == 0)
        _exit(-cpt_start());
    require(child > 0 && waitpid(child, &status, 0) == child, "a child runs");
    report("child-start", -WEXITSTATUS(status));
    report("again", cpt_linux_attach());
    for (int extra = 0; extra < 2; ++extra) {
        require(pthread_create(&thread, NULL, try_to_record, "thread") == 0, "a thread starts");
        pthread_join(thread, NULL);
    }
}

const struct scenario scenarios[] = {
    {"page-faults", page_faults}, {"lost-counts", lost_counts},
    {"mapping", mapping},         {"signals", signals},
    {"claims", claims},           {"short-counts", short_counts},
    {"no-filter", no_filter},     {NULL, NULL},
};
