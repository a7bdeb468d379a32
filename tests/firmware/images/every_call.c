/* With CPT_ENABLED 0, these two functions must compile to the same code. */
#include <counterpoint/agent.h>
#include <counterpoint/sampling.h>

void no_call(void) {}

void every_call(void)
{
    static uint8_t memory[4096];
    static const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
    static const struct cpt_interrupted interrupted = {.pc = 1};

    if (cpt_init(&setup) != 0 || cpt_count_cycles() != 0 || cpt_count_named("PAPI_TOT_INS") != 0
        || cpt_count_event(CPT_EVT_DWT_LSU, "lsu") != 0 || cpt_start() != 0)
        return;
    cpt_task_create(1, "Task", 1);
    cpt_task_name(1, "Task", 1);
    cpt_idle_task_name(0, "Idle");
    cpt_isr_name(1, "ISR", 1);
    cpt_runnable_name(1, "Runnable");
    cpt_mark_name(1, "Mark");
    cpt_value_name(1, "Value");
    cpt_mutex_name(1, "Mutex");
    cpt_task_timing(1, 100, 100);
    cpt_isr_enter(1);
    cpt_task_activate(1);
    cpt_task_ready(1);
    cpt_task_switch(1, CPT_PREEMPTED);
    cpt_isr_exit();
    cpt_job_begin();
    cpt_runnable_enter(1);
    cpt_mutex_wait(1);
    cpt_mutex_lock(1);
    cpt_task_priority(1, 2);
    cpt_mutex_unlock(1);
    cpt_mark(1);
    cpt_value(1, 2);
    cpt_runnable_exit(1);
    cpt_job_end();
    cpt_idle(CPT_FINISHED);
    cpt_take_reading();
    cpt_tick();
    cpt_task_suspend(1);
    cpt_task_delete(1);
    cpt_sampler_timer(0, 100, CPT_BEFORE_ISR_ENTER);
    cpt_sampler_name(1, "Event", 100, CPT_AFTER_ISR_ENTER);
    if (cpt_sampler_arm(2, CPT_EVT_CPU_CYCLES, 100, CPT_BEFORE_ISR_ENTER) != 0)
        return;
    if (cpt_sampler_rearm())
        cpt_sample(2, &interrupted);
    cpt_sample_chain(0, &interrupted.pc, 1);
    cpt_sampler_disarm();
    cpt_trigger(1);
    cpt_stop();
}
