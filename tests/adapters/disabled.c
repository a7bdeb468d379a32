/* Calls each adapter as an application would, for a build with CPT_ENABLED 0. */
#include <counterpoint/arti.h>
#include <counterpoint/freertos.h>
#include <counterpoint/functions.h>
#include <counterpoint/main_loop.h>
#include <counterpoint/osek.h>
#include <counterpoint/zephyr.h>

#if defined(traceTASK_SWITCHED_IN) || defined(configUSE_TRACE_FACILITY)
#error "The kernel must be left as it is"
#endif

void application(void (*start)(void))
{
    cpt_freertos_task_timing(NULL, 1, 1);
    cpt_freertos_start_other_cores(start);
    cpt_task_timing(cpt_zephyr_thread_id(NULL), 1, 1);
    cpt_zephyr_mutex_name(NULL, "");
    ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, OsTask_Activate, 1);
    ARTI_TRACE(NOSUSP, AR_CP_OS_TASK, Os, 0, OsTask_Wait, 1);
    cpt_osek_pre_task();
    cpt_osek_idle();
    cpt_loop_create(1, "");
    cpt_loop_request(1);
    cpt_loop_begin(1);
    cpt_loop_end();
    (void)cpt_functions_start(NULL);
    cpt_functions_stop();
}
