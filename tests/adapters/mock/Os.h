/* Declares the two OSEK services that the adapter calls. The script sets their results. */
#ifndef TESTS_ADAPTERS_MOCK_OS_H
#define TESTS_ADAPTERS_MOCK_OS_H

typedef unsigned char StatusType;
typedef unsigned char TaskType;
typedef enum { SUSPENDED, READY, WAITING, RUNNING } TaskStateType;

#define E_OK 0

StatusType GetTaskID(TaskType *task);
StatusType GetTaskState(TaskType task, TaskStateType *state);

#endif
