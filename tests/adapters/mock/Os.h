/* A mock of an OSEK kernel with three tasks, of which a higher number is more urgent. No service
 * blocks: after one that switches tasks, the script goes on as the next task. */
#ifndef TESTS_ADAPTERS_MOCK_OS_H
#define TESTS_ADAPTERS_MOCK_OS_H

typedef unsigned char StatusType;
typedef unsigned char TaskType;
typedef unsigned char ResourceType;
typedef unsigned char EventMaskType;
typedef enum { SUSPENDED, READY, WAITING, RUNNING } TaskStateType;

enum { E_OK, E_OS_LIMIT, E_OS_STATE };
enum { OSServiceId_ActivateTask, OSServiceId_ChainTask };

#define INVALID_TASK 255
#define OSErrorGetServiceId() OSServiceId_ActivateTask
#define OSError_ActivateTask_TaskID() osek.refused
#define OSError_ChainTask_TaskID() INVALID_TASK

struct osek_task {
    TaskStateType state;
    unsigned activations; /* A third is refused. */
    EventMaskType events;
    EventMaskType awaited;
};

struct osek {
    struct osek_task tasks[3];
    TaskType refused;
    unsigned in_isr;
    /* If set, this runs once in the next service that switches tasks, before it returns. */
    void (*meanwhile)(void);
};

extern struct osek osek;

/* Switches to the most urgent task, unless an ISR is running. */
void osek_schedule(void);

StatusType GetTaskID(TaskType *task);
StatusType GetTaskState(TaskType task, TaskStateType *state);
StatusType ActivateTask(TaskType task);
StatusType TerminateTask(void);
StatusType ChainTask(TaskType task);
StatusType SetEvent(TaskType task, EventMaskType mask);
StatusType ClearEvent(EventMaskType mask);
StatusType GetEvent(TaskType task, EventMaskType *events);
StatusType WaitEvent(EventMaskType mask);
StatusType GetResource(ResourceType resource);
StatusType ReleaseResource(ResourceType resource);

#endif
