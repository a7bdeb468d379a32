/* The part of freertos_kernel.c that mocks objects. A call that blocks returns at once, and the
 * script repeats it once the task runs again. */
#ifndef TESTS_ADAPTERS_MOCK_FREERTOS_OBJECTS_H
#define TESTS_ADAPTERS_MOCK_FREERTOS_OBJECTS_H

/* --- Queues --- */

enum {
    queueQUEUE_TYPE_BASE,
    queueQUEUE_TYPE_MUTEX,
    queueQUEUE_TYPE_COUNTING_SEMAPHORE,
    queueQUEUE_TYPE_RECURSIVE_MUTEX = 4
};

typedef struct queue {
    UBaseType_t uxLength, uxItemSize, uxMessagesWaiting, uxQueueNumber;
    uint8_t ucQueueType;
    struct task *holder; /* Each kernel version names this field differently. */
    struct task *waiter;
} Queue_t;

static Queue_t plain_queue = {.uxLength = 1, .uxItemSize = 4, .uxQueueNumber = 99};

static void wake_waiter(struct task **waiter)
{
    if (*waiter)
        add_to_ready_list(*waiter);
    *waiter = NULL;
}

static void send(Queue_t *queue, long xCopyPosition)
{
    const bool xEntryTimeSet = false;
    struct task *const holder = queue->holder;

    if (queue->uxMessagesWaiting == queue->uxLength && xCopyPosition != 2) {
        traceQUEUE_SEND_FAILED(queue);
        return;
    }
    traceQUEUE_SEND(queue);
    queue->uxMessagesWaiting += queue->uxMessagesWaiting < queue->uxLength;
    if (holder && holder->uxPriority != holder->uxBasePriority) {
        traceTASK_PRIORITY_DISINHERIT(holder, holder->uxBasePriority);
        change_priority(holder, holder->uxBasePriority);
    }
    queue->holder = NULL;
    wake_waiter(&queue->waiter);
}

static void give(Queue_t *mutex)
{
    send(mutex, 0);
}

static void give_from_isr(Queue_t *semaphore)
{
    traceQUEUE_SEND_FROM_ISR(semaphore);
    ++semaphore->uxMessagesWaiting;
}

static void receive(Queue_t *queue, bool waits)
{
    const bool xEntryTimeSet = false;

    if (queue->uxMessagesWaiting > 0) {
        traceQUEUE_RECEIVE(queue);
        --queue->uxMessagesWaiting;
        queue->holder = queue->ucQueueType == queueQUEUE_TYPE_MUTEX ? pxCurrentTCB : NULL;
    } else if (!waits) {
        traceQUEUE_RECEIVE_FAILED(queue);
    } else {
        traceBLOCKING_ON_QUEUE_RECEIVE(queue);
        if (queue->holder) {
            change_priority(queue->holder, pxCurrentTCB->uxPriority);
            traceTASK_PRIORITY_INHERIT(queue->holder, pxCurrentTCB->uxPriority);
        }
        queue->waiter = pxCurrentTCB;
        leave_ready_list();
    }
}

static void take(Queue_t *mutex)
{
    receive(mutex, true);
}

static void time_out(Queue_t *queue)
{
    const bool xEntryTimeSet = true;
    traceQUEUE_RECEIVE_FAILED(queue);
}

static Queue_t *new_queue(uint8_t type, unsigned length)
{
    static Queue_t queue;

    queue = (Queue_t){.uxLength = length,
                      .uxItemSize = type == queueQUEUE_TYPE_BASE ? 4 : 0,
                      .uxQueueNumber = 0xA5A5, /* The kernel does not initialise this. */
                      .ucQueueType = type};
    traceQUEUE_CREATE(&queue);
    return &queue;
}

static Queue_t *create_queue(const char *name, unsigned length)
{
    Queue_t *const queue = new_queue(queueQUEUE_TYPE_BASE, length);

    traceQUEUE_REGISTRY_ADD(queue, name);
    return queue;
}

static Queue_t *create_semaphore(const char *name, unsigned most, unsigned count)
{
    Queue_t *const xHandle = new_queue(queueQUEUE_TYPE_COUNTING_SEMAPHORE, most);

    xHandle->uxMessagesWaiting = count;
    traceCREATE_COUNTING_SEMAPHORE();
    traceQUEUE_REGISTRY_ADD(xHandle, name);
    return xHandle;
}

static Queue_t *create_mutex(const char *name)
{
    Queue_t *const mutex = new_queue(queueQUEUE_TYPE_MUTEX, 1);

    give(mutex);
    traceQUEUE_REGISTRY_ADD(mutex, name);
    return mutex;
}

static void send_to_full_queue(void)
{
    traceBLOCKING_ON_QUEUE_SEND(&plain_queue);
    leave_ready_list();
}

/* --- Notifications, as before V10.4 on one core and as after it under SMP --- */

enum notify_action { eNoAction, eIncrement };
enum { taskNOT_WAITING_NOTIFICATION, taskWAITING_NOTIFICATION, taskNOTIFICATION_RECEIVED };

#if configNUMBER_OF_CORES > 1
#define INDEX 0
#else
#define INDEX
#endif

static void notify_with(struct task *pxTCB, enum notify_action eAction)
{
    const bool xReturn = true;
    const bool waits = pxTCB->ucNotifyState == taskWAITING_NOTIFICATION;

    pxTCB->ucNotifyState = taskNOTIFICATION_RECEIVED;
    pxTCB->ulNotifiedValue += eAction == eIncrement;
    traceTASK_NOTIFY(INDEX);
    if (waits)
        add_to_ready_list(pxTCB);
}

static void notify(struct task *task)
{
    notify_with(task, eIncrement);
}

static void take_notification(void)
{
    const bool xClearCountOnExit = true;
    const TickType_t xTicksToWait = portMAX_DELAY;

    if (pxCurrentTCB->ulNotifiedValue == 0) {
        pxCurrentTCB->ucNotifyState = taskWAITING_NOTIFICATION;
        traceTASK_NOTIFY_TAKE_BLOCK(INDEX);
        leave_ready_list();
        return;
    }
    traceTASK_NOTIFY_TAKE(INDEX);
    pxCurrentTCB->ulNotifiedValue = 0;
    pxCurrentTCB->ucNotifyState = taskNOT_WAITING_NOTIFICATION;
}

/* --- One stream buffer --- */

#define sbFLAGS_IS_MESSAGE_BUFFER 1
#define sbBYTES_TO_STORE_MESSAGE_LENGTH sizeof(size_t)
#define prvBytesInBuffer(buffer) ((buffer)->bytes)

static struct {
    size_t xLength, bytes;
    UBaseType_t uxStreamBufferNumber;
    uint8_t ucFlags;
    struct task *writer;
} pxStreamBuffer[1];

static void create_buffer(size_t bytes)
{
    pxStreamBuffer->xLength = bytes + 1;
    pxStreamBuffer->bytes = 0;
    traceSTREAM_BUFFER_CREATE(pxStreamBuffer, false);
}

static void write_buffer(size_t xDataLengthBytes)
{
    const TickType_t xTicksToWait = portMAX_DELAY;

    if (pxStreamBuffer->writer)
        traceTASK_NOTIFY_WAIT(INDEX);
    pxStreamBuffer->writer = NULL;
    if (pxStreamBuffer->bytes + xDataLengthBytes < pxStreamBuffer->xLength) {
        pxStreamBuffer->bytes += xDataLengthBytes;
        traceSTREAM_BUFFER_SEND(pxStreamBuffer, xDataLengthBytes);
        return;
    }
    pxStreamBuffer->writer = pxCurrentTCB;
    traceBLOCKING_ON_STREAM_BUFFER_SEND(pxStreamBuffer);
    pxCurrentTCB->ucNotifyState = taskWAITING_NOTIFICATION;
    traceTASK_NOTIFY_WAIT_BLOCK(INDEX);
    leave_ready_list();
}

static void read_buffer(size_t bytes)
{
    pxStreamBuffer->bytes -= bytes;
    traceSTREAM_BUFFER_RECEIVE(pxStreamBuffer, bytes);
    if (pxStreamBuffer->writer)
        notify_with(pxStreamBuffer->writer, eNoAction);
}

/* --- One event group --- */

static struct {
    uint32_t uxEventBits;
    UBaseType_t uxEventGroupNumber;
} pxEventBits[1];

static void create_event_group(void)
{
    pxEventBits->uxEventBits = 0;
    traceEVENT_GROUP_CREATE(pxEventBits);
}

static void set_bits(uint32_t bits)
{
    traceEVENT_GROUP_SET_BITS(pxEventBits, bits);
    pxEventBits->uxEventBits |= bits;
}

static void wait_for_bits(uint32_t bits)
{
    const TickType_t xTicksToWait = portMAX_DELAY;
    const uint32_t uxReturn = pxEventBits->uxEventBits;

    if ((uxReturn & bits) != bits) {
        leave_ready_list();
        traceEVENT_GROUP_WAIT_BITS_BLOCK(pxEventBits, bits);
        return;
    }
    pxEventBits->uxEventBits &= ~bits;
    traceEVENT_GROUP_WAIT_BITS_END(pxEventBits, bits, false);
}

/* --- Timers --- */

enum {
    tmrCOMMAND_START_DONT_TRACE,
    tmrCOMMAND_START,
    tmrCOMMAND_STOP = 3,
    tmrCOMMAND_DELETE = 5,
    tmrCOMMAND_STOP_FROM_ISR = 8
};

#define tskKERNEL_VERSION_MAJOR 11
#define tskKERNEL_VERSION_MINOR 0
#define tskKERNEL_VERSION_BUILD 0
#define listGET_LIST_ITEM_VALUE(item) (*(item))
#define xTimerIsTimerActive(timer) true

struct timer {
    TickType_t xTimerListItem, xTimerPeriodInTicks;
    const char *pcTimerName;
    void (*pxCallbackFunction)(void *timer);
    UBaseType_t uxTimerNumber;
};

static void command_timer(const struct timer *pxTimer, int command)
{
    traceTIMER_COMMAND_RECEIVED(pxTimer, command, 0);
}

/* The timer repeats, and was due at the latest tick. */
static void run_timer(const char *name, void (*callback)(void *timer))
{
    struct timer pxTimer[] = {{(TickType_t)(xTickCount + 2), 2, name, callback, 0}};

    traceTIMER_CREATE(pxTimer);
    command_timer(pxTimer, tmrCOMMAND_START);
    traceTIMER_EXPIRED(pxTimer);
    pxTimer->pxCallbackFunction(pxTimer);
    command_timer(pxTimer, tmrCOMMAND_DELETE);
}

static void run_pended_call(void (*function)(void *, uint32_t), uint32_t argument)
{
    const struct {
        void (*pxCallbackFunction)(void *, uint32_t);
    } pxCallback[] = {{function}};

    pxCallback->pxCallbackFunction(NULL, argument);
}

/* --- The heap --- */

static size_t free_bytes = 1024;

#if configNUMBER_OF_CORES == 1
size_t xPortGetFreeHeapSize(void)
{
    return free_bytes;
}
#endif

static void allocate(size_t bytes)
{
    const void *const address = bytes <= free_bytes ? &free_bytes : NULL;

    free_bytes -= address ? bytes : 0;
    traceMALLOC(address, bytes);
}

static void free_block(size_t bytes)
{
    free_bytes += bytes;
    traceFREE(&free_bytes, bytes);
}

#endif
