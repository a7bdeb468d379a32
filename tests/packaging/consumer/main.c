#include <counterpoint/linux.h>

static uint8_t trace[8192];

/* The debugger stops here. */
__attribute__((noinline)) void finished(void)
{
    cpt_stop();
}

int main(void)
{
    if (cpt_init(&(struct cpt_setup){.memory = trace, .bytes = sizeof trace}) != 0
        || cpt_linux_attach() < 0 || cpt_start() != 0)
        return 1;
    cpt_task_create(1, "Worker", 0);
    for (int job = 0; job < 3; ++job) {
        cpt_task_activate(1);
        cpt_task_switch(1, CPT_PREEMPTED);
        cpt_idle(CPT_FINISHED);
    }
    finished();
    return 0;
}
