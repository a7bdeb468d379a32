/* Calls each adapter as an application would, for a build with CPT_ENABLED 0. */
#include <Os.h>

#include <counterpoint/arti.h>
#include <counterpoint/freertos.h>
#include <counterpoint/functions.h>
#include <counterpoint/main_loop.h>
#include <counterpoint/osek_services.h>
#include <counterpoint/threadx.h>
#include <counterpoint/zephyr.h>

#if defined(traceTASK_SWITCHED_IN) || defined(configUSE_TRACE_FACILITY) || defined(WaitEvent)      \
    || defined(TX_ENABLE_EVENT_TRACE)
#error "The kernel must be left as it is"
#endif

void application(void (*start)(void))
{
    cpt_freertos_task_timing(NULL, 1, 1);
    cpt_freertos_event_group_name(NULL, "");
    cpt_freertos_stream_buffer_name(NULL, "");
    cpt_freertos_record_stack(NULL);
    cpt_freertos_start_other_cores(start);
    cpt_task_timing(cpt_zephyr_thread_id(NULL), 1, 1);
    cpt_zephyr_mutex_name(NULL, "");
    cpt_zephyr_record_stacks();
    ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, OsTask_Activate, 1);
    ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, OsTask_Wait, 1);
    ARTI_TRACE(NOSUSP, AR_CP_OS_SERVICECALLS, Os, 0, OsServiceCall_WaitEvent_Return, 0);
    cpt_task_timing(cpt_threadx_id(NULL), 1, 1);
    cpt_threadx_record_stacks();
    (void)cpt_osek_task(1, "", 1);
    cpt_osek_error(E_OS_LIMIT);
    cpt_osek_before_tick();
    cpt_osek_after_tick();
    cpt_osek_pre_task();
    cpt_osek_idle();
    cpt_loop_create(1, "");
    cpt_loop_request(1);
    cpt_loop_begin(1);
    cpt_loop_end();
    (void)cpt_functions_start(NULL);
    cpt_functions_stop();
}
