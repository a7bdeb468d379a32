/* SPDX-License-Identifier: MIT */
/* Kernel objects and what can be done to them. Records hold these numbers, so they never change. */
#ifndef COUNTERPOINT_OBJECTS_H
#define COUNTERPOINT_OBJECTS_H

/* Each kind has its own range of ids. The comments say what an object's level is. */
enum cpt_kind {
    CPT_KIND_MUTEX,         /* It has no level. */
    CPT_KIND_SEMAPHORE,     /* The count. */
    CPT_KIND_QUEUE,         /* The number of messages. Mailboxes and FIFOs are queues too. */
    CPT_KIND_EVENT_GROUP,   /* The bits that are set. */
    CPT_KIND_NOTIFICATION,  /* The number not yet taken. The id is that of the task that owns it. */
    CPT_KIND_STREAM_BUFFER, /* The number of bytes. Pipes are such buffers too. */
    CPT_KIND_TIMER,         /* It has no level. */
    CPT_KIND_HEAP,          /* The number of bytes in use. Pools and slabs are heaps too. */
    CPT_KIND_CONDITION,     /* A condition variable, which has no level. */
    CPT_KIND_SIGNAL,        /* A shared variable. Its level is its value. */
    CPT_KIND_TASK_EVENTS    /* An event group whose id is that of the task that owns it. */
};

/* The kind of a task's further notifications, for an `index` up to 255. */
#define CPT_KIND_BITS 4
#define CPT_KIND_NOTIFICATION_AT(index)                                                            \
    ((unsigned)(index) << CPT_KIND_BITS | (unsigned)CPT_KIND_NOTIFICATION)

/* The comments list the kinds of object that have each operation. */
enum cpt_operation {
    CPT_OP_CREATE,        /* cpt_object_create() records this. */
    CPT_OP_DELETE,        /* cpt_object_delete() records this. */
    CPT_OP_RESET,         /* All that the object held is discarded. */
    CPT_OP_SEND,          /* Queues and stream buffers. */
    CPT_OP_SEND_TO_FRONT, /* Queues. */
    CPT_OP_OVERWRITE,     /* Queues: the message replaces the newest, if the queue is full. */
    CPT_OP_RECEIVE,       /* Queues and stream buffers. */
    CPT_OP_PEEK,          /* Queues. */
    CPT_OP_GIVE,          /* Mutexes, semaphores, notifications and conditions. */
    CPT_OP_TAKE,          /* The same. */
    CPT_OP_SET,           /* Event groups. */
    CPT_OP_CLEAR,         /* The same. */
    CPT_OP_WAIT,          /* The same. */
    CPT_OP_START,         /* Timers. */
    CPT_OP_STOP,          /* The same. */
    CPT_OP_EXPIRE,        /* The same. */
    CPT_OP_ALLOCATE,      /* cpt_heap_allocate() records this. */
    CPT_OP_FREE,          /* cpt_heap_free() records this. */
    CPT_OP_READ,          /* Signals. */
    CPT_OP_WRITE          /* The same. */
};

/* An operation that has to wait is recorded twice: as blocked, and later with its result. */
enum cpt_outcome {
    CPT_OUTCOME_DONE,
    CPT_OUTCOME_BLOCKED,
    CPT_OUTCOME_TIMED_OUT,
    CPT_OUTCOME_FAILED /* The caller would not wait, or the call was refused. */
};

#endif
