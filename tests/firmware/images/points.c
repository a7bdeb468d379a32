/* The example records no marks or values, so this gives it a task that does. */
#include "app/tasks.h"
#include "kernel/kernel.h"

#include <counterpoint/agent.h>

enum { SWING, TURN };

static void probe_job(void)
{
    static intptr_t swing = 1;

    swing = swing % 100000 * -7;
    cpt_value(SWING, swing);
    if (swing < 0)
        cpt_mark(TURN);
}

bool add_tasks_and_probe(void)
{
    static const struct task_config probe = {
        .name = "Probe", .job = probe_job, .priority = 5, .period = 15, .deadline = 1};

    cpt_value_name(SWING, "Swing");
    cpt_mark_name(TURN, "Turn");
    return add_tasks() && kernel_add_task(&probe);
}
