/* Calls the whole interface, in C99 that is also C++11. With the agent compiled out, this must link
 * without it, and evaluate no argument. */
#include <counterpoint/agent.h>
#include <counterpoint/pmu_names.h>
#include <counterpoint/sampling.h>
#ifdef __cplusplus
#include <counterpoint/scope.h>
#endif

static int evaluated;

#define SEEN(argument) (++evaluated, (argument))

static size_t write_nothing(void *context, const uint8_t *bytes, size_t count)
{
    (void)context;
    (void)bytes;
    (void)count;
    return 0;
}

static void call_the_recorder(void)
{
    static struct cpt_setup setup;
    static struct cpt_counter counter;

    cpt_init(SEEN(&setup));
    cpt_count_cycles();
    cpt_count_event(SEEN(1u), "name");
    cpt_count_named(SEEN("name"));
    cpt_count_callback(SEEN(&counter));
    cpt_start();
    cpt_stop();
    cpt_trigger(SEEN(1u));
    cpt_drain(SEEN(write_nothing), NULL);
    cpt_task_create(SEEN(1u), "name", 1);
    cpt_task_name(SEEN(1u), "name", 1);
    cpt_idle_task_name(SEEN(1u), "name");
    cpt_isr_name(SEEN(1u), "name", 1);
    cpt_runnable_name(SEEN(1u), "name");
    cpt_mark_name(SEEN(1u), "name");
    cpt_value_name(SEEN(1u), "name");
    cpt_mutex_name(SEEN(1u), "name");
    cpt_task_timing(SEEN(1u), 1u, 1u);
    cpt_task_activate(SEEN(1u));
    cpt_task_ready(SEEN(1u));
    cpt_task_switch(SEEN(1u), CPT_BLOCKED);
    cpt_idle(SEEN(CPT_BLOCKED));
    cpt_isr_enter(SEEN(1u));
    cpt_isr_exit();
    cpt_runnable_enter(SEEN(1u));
    cpt_runnable_exit(SEEN(1u));
    cpt_mutex_wait(SEEN(1u));
    cpt_mutex_lock(SEEN(1u));
    cpt_mutex_unlock(SEEN(1u));
    cpt_task_priority(SEEN(1u), 1);
    cpt_job_begin();
    cpt_job_end();
    cpt_mark(SEEN(1u));
    cpt_value(SEEN(1u), 1);
    cpt_take_reading();
    cpt_tick();
    cpt_task_suspend(1);
    cpt_task_delete(1);
}

static void call_for_the_kernel(void)
{
    cpt_object_create(CPT_KIND_QUEUE, SEEN(1u), "name", 1u, 0u);
    cpt_object_name(CPT_KIND_QUEUE, SEEN(1u), "name", 1u);
    cpt_object_delete(CPT_KIND_QUEUE, SEEN(1u));
    cpt_object_operation(CPT_KIND_NOTIFICATION_AT(1), SEEN(1u), CPT_OP_GIVE, CPT_OUTCOME_DONE, 1u);
    cpt_object_transfer(CPT_KIND_QUEUE, SEEN(1u), CPT_OP_SEND, CPT_OUTCOME_DONE, CPT_UNKNOWN, 1u);
    cpt_heap_allocate(SEEN(1u), CPT_OUTCOME_FAILED, 1u, 1u);
    cpt_heap_free(SEEN(1u), 1u, 1u);
    cpt_task_operation(SEEN(cpt_running_task()), CPT_KIND_QUEUE, 1u, CPT_OP_SEND, CPT_OUTCOME_DONE,
                       1u, CPT_UNKNOWN);
    cpt_task_refuse(SEEN(1u));
    cpt_timer_expire(SEEN(1u), 1u, 1u);
    cpt_timer_enter(SEEN(1u));
    cpt_timer_exit(SEEN(1u));
    cpt_work_enter(SEEN(1u));
    cpt_work_exit(SEEN(1u));
    cpt_stack_unused(SEEN(1u), 1u);
    cpt_task_delay(SEEN(cpt_now()));
    cpt_task_await_period(cpt_os_tick_time(SEEN(1u)), 1u, true);
    cpt_task_await_timer(1u, 1u, cpt_os_tick_span(SEEN(1u)), false);
    cpt_os_tick(SEEN(1u), 1u);
    cpt_os_tick_at(SEEN(1u), 1u, 1u);
    cpt_log("%d", SEEN(1));
}

static void call_the_samplers(void)
{
    static struct cpt_interrupted interrupted;

    cpt_sampler_timer(SEEN(1u), 1u, CPT_BEFORE_ISR_ENTER);
    cpt_sampler_name(SEEN(1u), "name", 1u, CPT_AFTER_ISR_ENTER);
    cpt_sampler_arm(SEEN(1u), 1u, 1u, CPT_BEFORE_ISR_ENTER);
    cpt_sampler_rearm();
    cpt_sampler_disarm();
    cpt_sample(SEEN(1u), &interrupted);
    cpt_sample_chain(SEEN(1u), &interrupted.pc, 1u);
}

static void call_the_pmu(void)
{
    pmu_info_t info;
    struct pmu_event_info event_info;
    pmu_evt_t event = PMU_EVT_INST_RETIRED;

    pmu_init();
    pmu_num_counters();
    pmu_get_info(SEEN(&info));
    pmu_counter_config(SEEN(1u), 1u);
    pmu_counter_enable(SEEN(1u));
    pmu_counter_disable(SEEN(1u));
    pmu_counter_enable_all();
    pmu_counter_disable_all();
    pmu_counter_read(SEEN(1u));
    pmu_counter_reset(SEEN(1u));
    pmu_counter_reset_all();
    pmu_cycle_count();
    pmu_cycle_reset();
    pmu_start();
    pmu_stop();
    pmu_counter_overflow(SEEN(1u));
    pmu_counter_clear_overflow(SEEN(1u));
    pmu_num_events();
    pmu_event_get(SEEN(1u), &event_info);
    cpt_pmu_event_find(SEEN("name"), &event);
    cpt_pmu_event_label(SEEN(1u));
}

int main(void)
{
#ifdef __cplusplus
    const counterpoint::JobScope job;
    const counterpoint::RunnableScope runnable(1);
#endif
    call_the_recorder();
    call_for_the_kernel();
    call_the_samplers();
    call_the_pmu();
    return evaluated == 0 && cpt_start() == 0 && pmu_init() == -CPT_ENOTSUP ? 0 : 1;
}
