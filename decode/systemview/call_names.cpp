#include "decode/systemview/call_table.h"
#include "model/core/text.h"

namespace cpt::systemview {
namespace {

// In these lists, a number is the id of the next name. Any other name has the id after the last.

constexpr std::string_view kFreeRtosNames =
    "34 vTaskDelete vTaskDelay vTaskDelayUntil 40 vTaskPrioritySet vTaskSuspend vTaskResume "
    "xTaskResumeFromISR 62 xTaskGenericNotify xTaskGenericNotifyFromISR xTaskNotifyWait "
    "vTaskNotifyGiveFromISR ulTaskNotifyTake 73 vTaskPriorityInherit xTaskPriorityDisinherit 78 "
    "vTaskStepTick 90 xQueueGenericSend xQueuePeekFromISR xQueueGenericReceive 98 "
    "xQueueReceiveFromISR 113 vQueueAddToRegistry 115 xQueueGenericCreate 137 xStreamBufferCreate "
    "150 xQueueGenericReset xQueueGenericCreateStatic xQueueGenericCreate xQueueCreateMutex "
    "xQueueCreateMutexStatic xQueueGetMutexHolder xQueueGetMutexHolderFromISR "
    "xQueueGiveMutexRecursive xQueueTakeMutexRecursive xQueueCreateCountingSemaphoreStatic "
    "xQueueCreateCountingSemaphore xQueueGenericSend xQueueGenericSendFromISR xQueueGiveFromISR "
    "xQueueReceive xQueueSemaphoreTake xQueuePeek xQueueReceiveFromISR xQueuePeekFromISR "
    "uxQueueMessagesWaiting uxQueueSpacesAvailable uxQueueMessagesWaitingFromISR vQueueDelete "
    "uxQueueGetQueueNumber vQueueSetQueueNumber ucQueueGetQueueType xQueueIsQueueEmptyFromISR "
    "xQueueIsQueueFullFromISR xQueueCRSend xQueueCRReceive xQueueCRSendFromISR "
    "xQueueCRReceiveFromISR vQueueAddToRegistry pcQueueGetName vQueueUnregisterQueue "
    "vQueueWaitForMessageRestricted xQueueCreateSet xQueueAddToSet xQueueRemoveFromSet "
    "xQueueSelectFromSet xQueueSelectFromSetFromISR xTaskCreateStatic xTaskCreateRestrictedStatic "
    "xTaskCreateRestricted xTaskCreate vTaskDelete xTaskDelayUntil vTaskDelay eTaskGetState "
    "uxTaskPriorityGet uxTaskPriorityGetFromISR vTaskPrioritySet vTaskSuspend vTaskResume "
    "xTaskResumeFromISR vTaskStartScheduler vTaskEndScheduler vTaskSuspendAll xTaskResumeAll "
    "xTaskGetTickCount xTaskGetTickCountFromISR uxTaskGetNumberOfTasks pcTaskGetName "
    "xTaskGetHandle uxTaskGetSystemState xTaskGetIdleTaskHandle vTaskStepTick xTaskCatchUpTicks "
    "xTaskAbortDelay xTaskIncrementTick vTaskSetApplicationTaskTag xTaskGetApplicationTaskTag "
    "xTaskGetApplicationTaskTagFromISR xTaskCallApplicationTaskHook 225 vTaskPlaceOnEventList "
    "vTaskPlaceOnUnorderedEventList vTaskPlaceOnEventListRestricted xTaskRemoveFromEventList "
    "vTaskRemoveFromUnorderedEventList vTaskSetTimeOutState vTaskInternalSetTimeOutState "
    "xTaskCheckForTimeOut vTaskMissedYield uxTaskGetTaskNumber vTaskSetTaskNumber "
    "eTaskConfirmSleepModeStatus vTaskSetThreadLocalStoragePointer "
    "pvTaskGetThreadLocalStoragePointer vTaskAllocateMPURegions vTaskGetInfo "
    "uxTaskGetStackHighWaterMark2 uxTaskGetStackHighWaterMark pxTaskGetStackStart "
    "xTaskGetCurrentTaskHandle xTaskGetSchedulerState xTaskPriorityInherit "
    "xTaskPriorityDisinherit vTaskPriorityDisinheritAfterTimeout vTaskEnterCritical "
    "vTaskExitCritical vTaskList vTaskGetRunTimeStats uxTaskResetEventItemValue "
    "pvTaskIncrementMutexHeldCount ulTaskGenericNotifyTake xTaskGenericNotifyWait "
    "xTaskGenericNotify xTaskGenericNotifyFromISR vTaskGenericNotifyGiveFromISR "
    "xTaskGenericNotifyStateClear ulTaskGenericNotifyValueClear ulTaskGetIdleRunTimeCounter "
    "ulTaskGetIdleRunTimePercent xTimerCreateTimerTask xTimerCreate xTimerCreateStatic "
    "xTimerGenericCommand xTimerGetTimerDaemonTaskHandle xTimerGetPeriod vTimerSetReloadMode "
    "xTimerGetReloadMode xTimerGetExpiryTime pcTimerGetName xTimerIsTimerActive pvTimerGetTimerID "
    "vTimerSetTimerID xTimerPendFunctionCallFromISR xTimerPendFunctionCall uxTimerGetTimerNumber "
    "vTimerSetTimerNumber vListInitialise vListInitialiseItem vListInsertEnd vListInsert "
    "uxListRemove xCoRoutineCreate vCoRoutineAddToDelayedList vCoRoutineSchedule "
    "xCoRoutineRemoveFromEventList xEventGroupCreateStatic xEventGroupCreate xEventGroupSync "
    "xEventGroupWaitBits xEventGroupClearBits xEventGroupClearBitsFromISR "
    "xEventGroupGetBitsFromISR xEventGroupSetBits vEventGroupDelete vEventGroupSetBitsCallback "
    "vEventGroupClearBitsCallback xEventGroupSetBitsFromISR uxEventGroupGetNumber "
    "vEventGroupSetNumber xStreamBufferGenericCreate xStreamBufferGenericCreateStatic "
    "vStreamBufferDelete xStreamBufferReset xStreamBufferSetTriggerLevel "
    "xStreamBufferSpacesAvailable xStreamBufferBytesAvailable xStreamBufferSend "
    "xStreamBufferSendFromISR xStreamBufferReceive xStreamBufferNextMessageLengthBytes "
    "xStreamBufferReceiveFromISR xStreamBufferIsEmpty xStreamBufferIsFull "
    "xStreamBufferSendCompletedFromISR xStreamBufferReceiveCompletedFromISR "
    "uxStreamBufferGetStreamBufferNumber vStreamBufferSetStreamBufferNumber "
    "ucStreamBufferGetStreamBufferType xTimerGenericCommandFromISR xTimerGenericCommandFromTask "
    "vTaskCoreAffinitySet vTaskCoreAffinityGet vTaskPreemptionDisable vTaskPreemptionEnable "
    "vTaskYieldWithinAPI vTaskEnterCriticalFromISR vTaskExitCriticalFromISR "
    "ulTaskGetRunTimeCounter";

constexpr std::string_view kEspIdfNames =
    "33 vTaskDelete vTaskDelay vTaskDelayUntil vTaskSuspend ulTaskNotifyTake "
    "vTaskNotifyGiveFromISR vTaskPriorityInherit vTaskResume vTaskStepTick "
    "xTaskPriorityDisinherit xTaskResumeFromISR xTaskGenericNotify xTaskGenericNotifyFromISR "
    "xTaskNotifyWait xQueueGenericCreate vQueueDelete xQueueGenericReceive xQueuePeekFromISR "
    "xQueueReceiveFromISR vQueueAddToRegistry xQueueGenericSend xQueueGenericSendFromISR "
    "vTaskPrioritySet 201 xStreamBufferCreate";

constexpr std::string_view kZephyrNames =
    "34 k_busy_wait 37 k_mutex_init k_mutex_unlock k_mutex_lock k_sem_init k_sem_give k_sem_take "
    "k_queue_init k_queue_append k_queue_alloc_append k_queue_prepend k_queue_alloc_prepend "
    "k_queue_insert k_queue_append_list k_queue_get k_queue_remove k_queue_cancel_wait "
    "k_queue_peek_head k_queue_peek_tail k_stack_init k_stack_push k_stack_pop k_stack_cleanup "
    "k_msgq_init k_msgq_put k_msgq_get k_msgq_cleanup k_msgq_peek k_msgq_purge k_mbox_init "
    "k_mbox_put k_mbox_async_put k_mbox_get k_mbox_data_get 76 k_heap_init k_heap_alloc "
    "k_heap_calloc k_heap_free k_heap_aligned_alloc k_heap_realloc k_msgq_put_front 84 "
    "k_mem_slab_init k_mem_slab_alloc k_mem_slab_free k_timer_init k_timer_start k_timer_stop "
    "k_timer_status_sync k_sem_reset 95 k_sleep k_msleep k_usleep k_thread_priority_set k_wakeup "
    "k_thread_abort k_thread_start k_thread_suspend k_thread_resume k_thread_join k_yield "
    "k_thread_user_mode_enter k_thread_foreach k_thread_foreach_unlocked k_condvar_init "
    "k_condvar_signal k_condvar_broadcast k_condvar_wait k_work_cancel k_work_cancel_delayable "
    "k_work_cancel_delayable_sync k_work_cancel_sync k_work_delayable_init k_work_queue_drain "
    "k_work_flush k_work_flush_delayable k_work_init k_work_poll_cancel k_work_poll_init "
    "k_work_poll_submit k_work_poll_submit_to_queue k_work_queue_start k_work_reschedule "
    "k_work_reschedule_for_queue k_work_schedule k_work_schedule_for_queue k_work_submit "
    "k_work_submit_to_queue k_work_queue_unplug k_work_queue_init k_work_queue_stop 142 "
    "k_fifo_init k_fifo_cancel_wait k_fifo_alloc_put k_fifo_put_list k_fifo_put_slist "
    "k_fifo_peek_head k_fifo_peek_tail k_fifo_put k_fifo_get k_lifo_init k_lifo_put k_lifo_get "
    "k_lifo_alloc_put k_thread_name_set pm_system_suspend pm_device_runtime_get "
    "pm_device_runtime_put pm_device_runtime_put_async pm_device_runtime_enable "
    "pm_device_runtime_disable syscall named_event k_event_init k_event_post k_event_wait";

std::vector<std::string_view> namesById(std::string_view list)
{
    std::vector<std::string_view> names;
    while (!list.empty()) {
        const std::string_view word = takeWord(list);
        if (const auto id = parseDigits(word))
            names.resize(*id);
        else
            names.push_back(word);
    }
    return names;
}

} // namespace

std::string_view callName(Os os, std::uint32_t id)
{
    static const std::array lists{namesById(""), namesById(kFreeRtosNames), namesById(kEspIdfNames),
                                  namesById(kZephyrNames)};
    const std::vector<std::string_view> &names = lists[static_cast<std::size_t>(os)];
    return id < names.size() ? names[id] : std::string_view();
}

} // namespace cpt::systemview
