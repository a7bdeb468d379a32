#include "../../../agent/src/state.h"
#include "../rig.h"

#include <counterpoint/linux.h>

#include <pthread.h>

enum { JOBS = 500 };

static int failing_job = -1;

static void *work(void *name)
{
    const int core = cpt_linux_attach();

    require(core >= 0, "the thread gets a core");
    cpt_start();
    cpt_task_create((cpt_id)core, name, 0);
    for (int job = 0; job < JOBS; ++job) {
        if (core == 0 && job == failing_job)
            stm_kernel_fail_writes(1);
        cpt_task_switch((cpt_id)core, CPT_PREEMPTED);
        cpt_idle(CPT_FINISHED);
    }
    cpt_linux_detach();
    return NULL;
}

static void record(const struct cpt_setup *setup)
{
    pthread_t thread;

    require(cpt_init(setup) == 0, "the agent starts");
    work("left");
    require(pthread_create(&thread, NULL, work, "right") == 0, "a thread starts");
    pthread_join(thread, NULL);
    cpt_linux_stm_close();
    report("dropped", cpt_agent.cores[0].link_dropped + cpt_agent.cores[1].link_dropped);
    report("resources", stm_kernel_resources());
}

typedef int opener(struct cpt_setup *setup, const char *device, const char *policy);

/* With no `open`, the agent stores to the hardware as firmware does. */
static void record_by(opener *open, const char *policy, bool invariant)
{
    struct cpt_setup setup = ring_setup();

    setup.stm_invariant = invariant;
    if (open)
        require(open(&setup, STM_DEVICE, policy) == 0, "the device opens");
    else
        setup.stm_port = STM_PHYSICAL;
    record(&setup);
}

static void direct(void)
{
    record_by(NULL, NULL, false);
}

static void direct_invariant(void)
{
    record_by(NULL, NULL, true);
}

static void by_write(void)
{
    record_by(cpt_linux_stm_open, NULL, false);
}

static void by_write_invariant(void)
{
    record_by(cpt_linux_stm_open, "tracer", true);
}

static void by_map(void)
{
    record_by(cpt_linux_stm_map, "tracer", false);
}

static void by_map_invariant(void)
{
    record_by(cpt_linux_stm_map, NULL, true);
}

static void failed_write(void)
{
    failing_job = 100;
    by_write();
}

static void refusals(void)
{
    struct cpt_setup setup = ring_setup();

    report("no-device", cpt_linux_stm_open(&setup, "/dev/other.stm", NULL));
    report("no-rule", cpt_linux_stm_map(&setup, STM_DEVICE, "other"));
    report("few-channels", cpt_linux_stm_open(&setup, STM_DEVICE, "narrow"));
    report("left-over", stm_kernel_resources() != 0 || setup.send || setup.stm_port != 0);
    require(cpt_linux_stm_open(&setup, STM_DEVICE, NULL) == 0, "the device opens");
    report("twice", cpt_linux_stm_map(&setup, STM_DEVICE, NULL));
}

const struct scenario scenarios[] = {
    {"direct", direct},
    {"direct-invariant", direct_invariant},
    {"write", by_write},
    {"write-invariant", by_write_invariant},
    {"map", by_map},
    {"map-invariant", by_map_invariant},
    {"failed-write", failed_write},
    {"refusals", refusals},
    {NULL, NULL},
};
