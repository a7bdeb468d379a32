/* SPDX-License-Identifier: MIT */
/* The trace macros for FreeRTOS's objects. freertos.h includes this. Each object is numbered as it
 * is created, in the field that the kernel keeps for tracers. */
#ifndef COUNTERPOINT_FREERTOS_OBJECTS_H
#define COUNTERPOINT_FREERTOS_OBJECTS_H

/* --- Queues, and the sets, semaphores and mutexes that the kernel makes of them --- */

#define CPT_FREERTOS_IS_MUTEX(queue)                                                               \
    ((queue)->ucQueueType == queueQUEUE_TYPE_MUTEX                                                 \
     || (queue)->ucQueueType == queueQUEUE_TYPE_RECURSIVE_MUTEX)

#if CPT_RECORD_OBJECTS

#define CPT_FREERTOS_KIND(queue)                                                                   \
    ((queue)->uxItemSize != 0           ? CPT_KIND_QUEUE                                           \
         : CPT_FREERTOS_IS_MUTEX(queue) ? CPT_KIND_MUTEX                                           \
                                        : CPT_KIND_SEMAPHORE)
#define CPT_FREERTOS_NEW_QUEUE(queue)                                                              \
    ((queue)->uxQueueNumber = (UBaseType_t)cpt_freertos_new_object(                                \
         CPT_FREERTOS_KIND(queue), NULL, (queue)->uxLength, (queue)->uxMessagesWaiting))

/* The kernel calls its hooks before it changes the level, so `change` is added to that. */
#define CPT_FREERTOS_USE_QUEUE(queue, operation, outcome, change)                                  \
    cpt_freertos_use_queue(CPT_FREERTOS_KIND(queue), (queue)->uxQueueNumber,                       \
                           CPT_WIRE_ACTION(0, operation, CPT_OUTCOME_##outcome),                   \
                           (uintptr_t)(queue)->uxMessagesWaiting + (uintptr_t)(change))
#define CPT_FREERTOS_FAIL_QUEUE(queue, operation)                                                  \
    (xEntryTimeSet ? CPT_FREERTOS_USE_QUEUE(queue, operation, TIMED_OUT, 0)                        \
                   : CPT_FREERTOS_USE_QUEUE(queue, operation, FAILED, 0))

/* Functions that only send to the back have no variable of this name, and see this function. Unlike
 * a variable, it can be hidden with no warning. */
static inline void xCopyPosition(void) {}
#define CPT_FREERTOS_SEND cpt_freertos_send_at((uintptr_t)xCopyPosition)
static inline enum cpt_operation cpt_freertos_send_at(uintptr_t position)
{
    return position == 1 ? CPT_OP_SEND_TO_FRONT : position == 2 ? CPT_OP_OVERWRITE : CPT_OP_SEND;
}

/* A counting semaphore gets its count afterwards, and a mutex is given once as it is made. */
#define traceQUEUE_CREATE(queue)                                                                   \
    do {                                                                                           \
        (queue)->uxQueueNumber = 0;                                                                \
        if (!CPT_FREERTOS_IS_MUTEX(queue)                                                          \
            && (queue)->ucQueueType != queueQUEUE_TYPE_COUNTING_SEMAPHORE)                         \
            CPT_FREERTOS_NEW_QUEUE(queue);                                                         \
    } while (0)
#define traceCREATE_COUNTING_SEMAPHORE() CPT_FREERTOS_NEW_QUEUE((Queue_t *)xHandle)
#define traceQUEUE_SEND(queue)                                                                     \
    do {                                                                                           \
        if ((queue)->uxQueueNumber == 0)                                                           \
            CPT_FREERTOS_NEW_QUEUE(queue);                                                         \
        else                                                                                       \
            traceQUEUE_SEND_FROM_ISR(queue);                                                       \
    } while (0)

#define traceQUEUE_REGISTRY_ADD(queue, name)                                                       \
    cpt_object_name(                                                                               \
        CPT_FREERTOS_KIND((Queue_t *)(queue)), ((Queue_t *)(queue))->uxQueueNumber, name,          \
        CPT_FREERTOS_IS_MUTEX((Queue_t *)(queue)) ? 0 : ((Queue_t *)(queue))->uxLength)
#define traceQUEUE_DELETE(queue) cpt_object_delete(CPT_FREERTOS_KIND(queue), (queue)->uxQueueNumber)
#define traceENTER_xQueueGenericReset(queue, is_new)                                               \
    do {                                                                                           \
        if ((queue) && !(is_new))                                                                  \
            CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_RESET, DONE,                                      \
                                   0 - (uintptr_t)(queue)->uxMessagesWaiting);                     \
    } while (0)

#define traceQUEUE_SEND_FROM_ISR(queue)                                                            \
    CPT_FREERTOS_USE_QUEUE(queue, CPT_FREERTOS_SEND, DONE,                                         \
                           (queue)->uxMessagesWaiting < (queue)->uxLength ? 1 : 0)
#define traceQUEUE_SEND_FAILED(queue) CPT_FREERTOS_FAIL_QUEUE(queue, CPT_FREERTOS_SEND)
#define traceQUEUE_SEND_FROM_ISR_FAILED(queue)                                                     \
    CPT_FREERTOS_USE_QUEUE(queue, CPT_FREERTOS_SEND, FAILED, 0)
#define traceGIVE_MUTEX_RECURSIVE_FAILED(queue)                                                    \
    CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_SEND, FAILED, 0)

#define traceQUEUE_RECEIVE(queue) CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_RECEIVE, DONE, -1)
#define traceQUEUE_RECEIVE_FROM_ISR(queue) traceQUEUE_RECEIVE(queue)
#define traceQUEUE_RECEIVE_FAILED(queue) CPT_FREERTOS_FAIL_QUEUE(queue, CPT_OP_RECEIVE)
#define traceQUEUE_RECEIVE_FROM_ISR_FAILED(queue)                                                  \
    CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_RECEIVE, FAILED, 0)

#define traceQUEUE_PEEK(queue) CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_PEEK, DONE, 0)
#define traceQUEUE_PEEK_FROM_ISR(queue) traceQUEUE_PEEK(queue)
#define traceQUEUE_PEEK_FAILED(queue) CPT_FREERTOS_FAIL_QUEUE(queue, CPT_OP_PEEK)
#define traceQUEUE_PEEK_FROM_ISR_FAILED(queue) CPT_FREERTOS_USE_QUEUE(queue, CPT_OP_PEEK, FAILED, 0)

#else
#define CPT_FREERTOS_USE_QUEUE(queue, operation, outcome, change) ((void)0)
#endif

#define CPT_FREERTOS_BLOCK_ON_QUEUE(queue, operation, reason)                                      \
    (CPT_FREERTOS_USE_QUEUE(queue, operation, BLOCKED, 0), cpt_freertos_begin_wait(reason))
#define traceBLOCKING_ON_QUEUE_SEND(queue)                                                         \
    CPT_FREERTOS_BLOCK_ON_QUEUE(queue, CPT_FREERTOS_SEND, CPT_BLOCKED)
#define traceBLOCKING_ON_QUEUE_PEEK(queue)                                                         \
    CPT_FREERTOS_BLOCK_ON_QUEUE(queue, CPT_OP_PEEK, CPT_FINISHED)
#define traceBLOCKING_ON_QUEUE_RECEIVE(queue)                                                      \
    CPT_FREERTOS_BLOCK_ON_QUEUE(queue, CPT_OP_RECEIVE,                                             \
                                CPT_FREERTOS_IS_MUTEX(queue) ? CPT_BLOCKED : CPT_FINISHED)

/* --- Stream and message buffers --- */

/* A task waits for a buffer by waiting for a notification. These bits of its number tell the hooks
 * of notifications so, and tell a send that timed out from one that would not wait. */
#define CPT_FREERTOS_AWAITS_BYTES 0x80000000u
#define CPT_FREERTOS_AWAITS_ROOM 0x40000000u
#define CPT_FREERTOS_AWAITED_ROOM 0x20000000u
#define CPT_FREERTOS_AWAITS_BUFFER (CPT_FREERTOS_AWAITS_BYTES | CPT_FREERTOS_AWAITS_ROOM)
#define CPT_FREERTOS_NUMBER_BITS (CPT_FREERTOS_AWAITED_ROOM - 1u)

#define CPT_FREERTOS_OWN_NUMBER() uxTaskGetTaskNumber(xTaskGetCurrentTaskHandle())
#define CPT_FREERTOS_SET_BITS(bits)                                                                \
    vTaskSetTaskNumber(xTaskGetCurrentTaskHandle(),                                                \
                       (CPT_FREERTOS_OWN_NUMBER() & CPT_FREERTOS_NUMBER_BITS) | (bits))

/* A message takes the bytes of its length too. */
#define CPT_FREERTOS_USE_BUFFER(operation, outcome, bytes)                                         \
    cpt_object_transfer(CPT_KIND_STREAM_BUFFER, pxStreamBuffer->uxStreamBufferNumber, operation,   \
                        outcome, prvBytesInBuffer(pxStreamBuffer),                                 \
                        (bytes) == 0 ? CPT_UNKNOWN                                                 \
                                     : (bytes)                                                     \
                                + (pxStreamBuffer->ucFlags & sbFLAGS_IS_MESSAGE_BUFFER             \
                                       ? sbBYTES_TO_STORE_MESSAGE_LENGTH                           \
                                       : 0))

#define traceBLOCKING_ON_STREAM_BUFFER_SEND(buffer)                                                \
    (CPT_FREERTOS_SET_BITS(CPT_FREERTOS_AWAITS_ROOM | CPT_FREERTOS_AWAITED_ROOM),                  \
     CPT_FREERTOS_USE_BUFFER(CPT_OP_SEND, CPT_OUTCOME_BLOCKED, xDataLengthBytes))
#define traceBLOCKING_ON_STREAM_BUFFER_RECEIVE(buffer)                                             \
    (CPT_FREERTOS_SET_BITS(CPT_FREERTOS_AWAITS_BYTES),                                             \
     CPT_FREERTOS_USE_BUFFER(CPT_OP_RECEIVE, CPT_OUTCOME_BLOCKED, 0u))

#if CPT_RECORD_OBJECTS

#define traceSTREAM_BUFFER_CREATE(buffer, type)                                                    \
    ((buffer)->uxStreamBufferNumber = (UBaseType_t)cpt_freertos_new_object(                        \
         CPT_KIND_STREAM_BUFFER, NULL, (buffer)->xLength - 1, 0))
#define traceSTREAM_BUFFER_DELETE(buffer)                                                          \
    cpt_object_delete(CPT_KIND_STREAM_BUFFER, pxStreamBuffer->uxStreamBufferNumber)
#define traceSTREAM_BUFFER_RESET(buffer) CPT_FREERTOS_USE_BUFFER(CPT_OP_RESET, CPT_OUTCOME_DONE, 0u)
#define traceSTREAM_BUFFER_RESET_FROM_ISR(buffer) traceSTREAM_BUFFER_RESET(buffer)

#define traceSTREAM_BUFFER_SEND(buffer, bytes)                                                     \
    (CPT_FREERTOS_USE_BUFFER(CPT_OP_SEND, CPT_OUTCOME_DONE, bytes), CPT_FREERTOS_SET_BITS(0u))
#define traceSTREAM_BUFFER_SEND_FAILED(buffer)                                                     \
    (CPT_FREERTOS_USE_BUFFER(                                                                      \
         CPT_OP_SEND, CPT_FREERTOS_FAILURE(CPT_FREERTOS_OWN_NUMBER() & CPT_FREERTOS_AWAITED_ROOM), \
         xDataLengthBytes),                                                                        \
     CPT_FREERTOS_SET_BITS(0u))
#define traceSTREAM_BUFFER_SEND_FROM_ISR(buffer, bytes)                                            \
    CPT_FREERTOS_USE_BUFFER(CPT_OP_SEND, (bytes) ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, bytes)

#define traceSTREAM_BUFFER_RECEIVE(buffer, bytes)                                                  \
    CPT_FREERTOS_USE_BUFFER(CPT_OP_RECEIVE, CPT_OUTCOME_DONE, bytes)
#define traceSTREAM_BUFFER_RECEIVE_FAILED(buffer)                                                  \
    CPT_FREERTOS_USE_BUFFER(CPT_OP_RECEIVE, CPT_FREERTOS_FAILURE(xTicksToWait), 0u)
#define traceSTREAM_BUFFER_RECEIVE_FROM_ISR(buffer, bytes)                                         \
    CPT_FREERTOS_USE_BUFFER(CPT_OP_RECEIVE, (bytes) ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, bytes)

#endif

#define CPT_FREERTOS_FAILURE(waited) ((waited) != 0 ? CPT_OUTCOME_TIMED_OUT : CPT_OUTCOME_FAILED)

/* --- Notifications. Before V10.4 a task has only one, so its macros pass no index. --- */

#define CPT_FREERTOS_VALUE(tcb, index) ((volatile uint32_t *)&(tcb)->ulNotifiedValue)[index]
#define CPT_FREERTOS_STATE(tcb, index) ((volatile uint8_t *)&(tcb)->ucNotifyState)[index]
#define CPT_FREERTOS_NOTIFY(tcb, index, operation, outcome, level)                                 \
    cpt_object_operation(CPT_KIND_NOTIFICATION_AT(index), (tcb)->uxTCBNumber, operation, outcome,  \
                         level)
#define CPT_FREERTOS_TAKE(index, outcome, level)                                                   \
    CPT_FREERTOS_NOTIFY(pxCurrentTCB, index, CPT_OP_TAKE, outcome, level)

/* A value above 1 is a count only if the task takes it as one, so the viewer does the counting. */
#define traceTASK_NOTIFY_GIVE_FROM_ISR(...)                                                        \
    CPT_FREERTOS_NOTIFY(pxTCB, __VA_ARGS__ + 0, CPT_OP_GIVE, CPT_OUTCOME_DONE,                     \
                        CPT_FREERTOS_VALUE(pxTCB, __VA_ARGS__ + 0) == 1 ? 1 : CPT_UNKNOWN)
#define traceTASK_NOTIFY(...)                                                                      \
    do {                                                                                           \
        if (eAction == eIncrement)                                                                 \
            traceTASK_NOTIFY_GIVE_FROM_ISR(__VA_ARGS__);                                           \
        else if (eAction != eNoAction || !(pxTCB->uxTaskNumber & CPT_FREERTOS_AWAITS_BUFFER))      \
            CPT_FREERTOS_NOTIFY(pxTCB, __VA_ARGS__ + 0, CPT_OP_GIVE,                               \
                                xReturn ? CPT_OUTCOME_DONE : CPT_OUTCOME_FAILED, 1);               \
    } while (0)
#define traceTASK_NOTIFY_FROM_ISR(...) traceTASK_NOTIFY(__VA_ARGS__)

#define traceTASK_NOTIFY_TAKE_BLOCK(...)                                                           \
    (CPT_FREERTOS_TAKE(__VA_ARGS__ + 0, CPT_OUTCOME_BLOCKED, 0),                                   \
     cpt_freertos_begin_wait(CPT_FINISHED))
#define traceTASK_NOTIFY_TAKE(...)                                                                 \
    do {                                                                                           \
        const uint32_t cpt_count = CPT_FREERTOS_VALUE(pxCurrentTCB, __VA_ARGS__ + 0);              \
        CPT_FREERTOS_TAKE(__VA_ARGS__ + 0,                                                         \
                          cpt_count != 0 ? CPT_OUTCOME_DONE : CPT_FREERTOS_FAILURE(xTicksToWait),  \
                          cpt_count == 0 || xClearCountOnExit ? 0 : cpt_count - 1);                \
    } while (0)

#define traceTASK_NOTIFY_WAIT_BLOCK(...)                                                           \
    do {                                                                                           \
        if (pxCurrentTCB->uxTaskNumber & CPT_FREERTOS_AWAITS_ROOM)                                 \
            cpt_freertos_begin_wait(CPT_BLOCKED);                                                  \
        else if (pxCurrentTCB->uxTaskNumber & CPT_FREERTOS_AWAITS_BYTES)                           \
            cpt_freertos_begin_wait(CPT_FINISHED);                                                 \
        else                                                                                       \
            traceTASK_NOTIFY_TAKE_BLOCK(__VA_ARGS__);                                              \
    } while (0)
#define traceTASK_NOTIFY_WAIT(...)                                                                 \
    do {                                                                                           \
        if (pxCurrentTCB->uxTaskNumber & CPT_FREERTOS_AWAITS_BUFFER)                               \
            pxCurrentTCB->uxTaskNumber &= ~(UBaseType_t)CPT_FREERTOS_AWAITS_BUFFER;                \
        else                                                                                       \
            CPT_FREERTOS_TAKE(__VA_ARGS__ + 0,                                                     \
                              CPT_FREERTOS_STATE(pxCurrentTCB, __VA_ARGS__ + 0)                    \
                                      == taskNOTIFICATION_RECEIVED                                 \
                                  ? CPT_OUTCOME_DONE                                               \
                                  : CPT_FREERTOS_FAILURE(xTicksToWait),                            \
                              0);                                                                  \
    } while (0)

/* --- Event groups --- */

#define CPT_FREERTOS_USE_BITS(operation, outcome, level, bits)                                     \
    cpt_object_transfer(CPT_KIND_EVENT_GROUP, pxEventBits->uxEventGroupNumber, operation, outcome, \
                        (uintptr_t)(level), (uintptr_t)(bits))
#define CPT_FREERTOS_BLOCK_ON_BITS(bits, reason)                                                   \
    (CPT_FREERTOS_USE_BITS(CPT_OP_WAIT, CPT_OUTCOME_BLOCKED, pxEventBits->uxEventBits, bits),      \
     cpt_freertos_begin_wait(reason))
#define traceEVENT_GROUP_WAIT_BITS_BLOCK(group, bits) CPT_FREERTOS_BLOCK_ON_BITS(bits, CPT_FINISHED)
#define traceEVENT_GROUP_SYNC_BLOCK(group, set, bits) CPT_FREERTOS_BLOCK_ON_BITS(bits, CPT_BLOCKED)

#if CPT_RECORD_OBJECTS

#define traceEVENT_GROUP_CREATE(group)                                                             \
    ((group)->uxEventGroupNumber =                                                                 \
         (UBaseType_t)cpt_freertos_new_object(CPT_KIND_EVENT_GROUP, NULL, 0, 0))
#define traceEVENT_GROUP_DELETE(group)                                                             \
    cpt_object_delete(CPT_KIND_EVENT_GROUP, pxEventBits->uxEventGroupNumber)
#define traceEVENT_GROUP_SET_BITS(group, bits)                                                     \
    CPT_FREERTOS_USE_BITS(CPT_OP_SET, CPT_OUTCOME_DONE, pxEventBits->uxEventBits | (bits), bits)

/* xEventGroupGetBits() clears no bits. */
#define traceEVENT_GROUP_CLEAR_BITS(group, bits)                                                   \
    do {                                                                                           \
        if ((bits) != 0)                                                                           \
            CPT_FREERTOS_USE_BITS(CPT_OP_CLEAR, CPT_OUTCOME_DONE,                                  \
                                  pxEventBits->uxEventBits & ~(bits), bits);                       \
    } while (0)

/* A wait that ends with no bits and no timeout was ended by the group's deletion. */
#define traceEVENT_GROUP_WAIT_BITS_END(group, bits, timed_out)                                     \
    do {                                                                                           \
        if ((timed_out) || uxReturn != 0)                                                          \
            CPT_FREERTOS_USE_BITS(                                                                 \
                CPT_OP_WAIT, (timed_out) ? CPT_FREERTOS_FAILURE(xTicksToWait) : CPT_OUTCOME_DONE,  \
                pxEventBits->uxEventBits, bits);                                                   \
    } while (0)
#define traceEVENT_GROUP_SYNC_END(group, set, bits, timed_out)                                     \
    traceEVENT_GROUP_WAIT_BITS_END(group, bits, timed_out)

#endif

/* --- Software timers and pended calls --- */

#if CPT_RECORD_OBJECTS || CPT_RECORD_WORK

#define CPT_FREERTOS_USE_TIMER(timer, operation)                                                   \
    cpt_object_operation(CPT_KIND_TIMER, (timer)->uxTimerNumber, operation, CPT_OUTCOME_DONE,      \
                         CPT_UNKNOWN)
#define traceTIMER_CREATE(timer)                                                                   \
    ((timer)->uxTimerNumber = (UBaseType_t)cpt_freertos_new_object(                                \
         CPT_KIND_TIMER, (timer)->pcTimerName, 0, CPT_UNKNOWN))

/* From V10.4.4, a timer that is still active has already been set for its next expiry. */
#define CPT_FREERTOS_RELOADS_FIRST                                                                 \
    (tskKERNEL_VERSION_MAJOR * 10000 + tskKERNEL_VERSION_MINOR * 100 + tskKERNEL_VERSION_BUILD     \
     >= 100404)
#define traceTIMER_EXPIRED(timer)                                                                  \
    cpt_freertos_expire((timer)->uxTimerNumber,                                                    \
                        (uint32_t)listGET_LIST_ITEM_VALUE(&(timer)->xTimerListItem),               \
                        CPT_FREERTOS_RELOADS_FIRST &&xTimerIsTimerActive(timer)                    \
                            ? (uint32_t)(timer)->xTimerPeriodInTicks                               \
                            : 0)
#define traceTIMER_COMMAND_RECEIVED(timer, command, value)                                         \
    do {                                                                                           \
        if ((command) == tmrCOMMAND_DELETE)                                                        \
            cpt_object_delete(CPT_KIND_TIMER, (timer)->uxTimerNumber);                             \
        else if ((command) != tmrCOMMAND_START_DONT_TRACE)                                         \
            CPT_FREERTOS_USE_TIMER(timer,                                                          \
                                   (command) == tmrCOMMAND_STOP                                    \
                                           || (command) == tmrCOMMAND_STOP_FROM_ISR                \
                                       ? CPT_OP_STOP                                               \
                                       : CPT_OP_START);                                            \
    } while (0)

#endif

/* No hook follows a callback, so this macro expands in timers.c's own calls through the member of
 * this name. A timer's has one argument, and a pended call two. Only the kernel's sources see it.
 */
#if CPT_RECORD_WORK && defined(MPU_WRAPPERS_INCLUDED_FROM_API_FILE)
#define pxCallbackFunction(...)                                                                    \
    pxCallbackFunction(CPT_FREERTOS_THIRD(__VA_ARGS__, CPT_FREERTOS_ENTER_CALL,                    \
                                          CPT_FREERTOS_ENTER_TIMER, 0)(__VA_ARGS__)),              \
        CPT_FREERTOS_THIRD(__VA_ARGS__, cpt_work_exit((uintptr_t)pxCallback->pxCallbackFunction),  \
                           cpt_timer_exit(pxTimer->uxTimerNumber), 0)
#define CPT_FREERTOS_ENTER_TIMER(timer) (cpt_timer_enter(pxTimer->uxTimerNumber), timer)
#define CPT_FREERTOS_ENTER_CALL(first, second)                                                     \
    (cpt_work_enter((uintptr_t)pxCallback->pxCallbackFunction), first), second
#endif

/* --- The heap --- */

#if CPT_RECORD_HEAP && !defined(traceMALLOC) && !defined(traceFREE)
#define traceMALLOC(address, bytes) cpt_freertos_allocate((address) != NULL, bytes)
#define traceFREE(address, bytes) cpt_freertos_free(bytes)
#endif

#endif
