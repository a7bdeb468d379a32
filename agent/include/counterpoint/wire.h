/* SPDX-License-Identifier: MIT */
/* The wire format, shared by the agent and the viewer. docs/agent/wire-format.md explains it. */
#ifndef COUNTERPOINT_WIRE_H
#define COUNTERPOINT_WIRE_H

#include "objects.h"

#define CPT_WIRE_VERSION 1
#define CPT_WIRE_MAX_COUNTERS 16
#define CPT_WIRE_MAX_BLOCK_BYTES 8192

/* A record is a tag, a time delta, a delta for each counter, then its arguments. All but the tag
 * are LEB128 varints. The tag's top two bits give the number of arguments, so that a reader can
 * skip a record that it does not know. New records take higher ids. */
#define CPT_WIRE_RECORDS(X)                                                                        \
    X(SWITCH_PREEMPTED, 1, 1) /* next context */                                                   \
    X(SWITCH_BLOCKED, 2, 1)   /* next context */                                                   \
    X(SWITCH_FINISHED, 3, 1)  /* next context */                                                   \
    X(TASK_CREATE, 4, 1)      /* task */                                                           \
    X(TASK_ACTIVATE, 5, 1)    /* task */                                                           \
    X(TASK_READY, 6, 1)       /* task */                                                           \
    X(ISR_ENTER, 7, 1)        /* ISR */                                                            \
    X(ISR_EXIT, 8, 0)                                                                              \
    X(RUNNABLE_ENTER, 9, 1) /* runnable */                                                         \
    X(RUNNABLE_EXIT, 10, 1) /* runnable */                                                         \
    X(READING, 11, 0)                                                                              \
    X(STOP, 12, 0)                                                                                 \
    X(MARK, 13, 1)  /* mark */                                                                     \
    X(VALUE, 14, 2) /* channel, zigzag value */                                                    \
    X(JOB_BEGIN, 15, 0)                                                                            \
    X(JOB_END, 16, 0)                                                                              \
    X(MUTEX_WAIT, 17, 1)    /* mutex */                                                            \
    X(MUTEX_LOCK, 18, 1)    /* mutex */                                                            \
    X(MUTEX_UNLOCK, 19, 1)  /* mutex */                                                            \
    X(TASK_PRIORITY, 20, 2) /* task, zigzag priority */                                            \
    X(TRIGGER, 21, 0)                                                                              \
    X(SAMPLE, 22, CPT_WIRE_SHAPE_LIST)       /* sampler, PC, link, callers...; see below */        \
    X(TASK_SUSPEND, 23, 1)                   /* task */                                            \
    X(TASK_DELETE, 24, 1)                    /* task */                                            \
    X(RETIRED, 25, CPT_WIRE_SHAPE_LIST)      /* a frame that left the catalog: type, bytes... */   \
    X(ID_FREED, 26, CPT_WIRE_SHAPE_LIST)     /* kind of name, id, epoch */                         \
    X(OPERATION, 27, CPT_WIRE_SHAPE_LIST)    /* object, action, level + 1, [amount + 1, task] */   \
    X(DELAY, 28, CPT_WIRE_SHAPE_LIST)        /* due */                                             \
    X(AWAIT_PERIOD, 29, CPT_WIRE_SHAPE_LIST) /* due, period, whether it blocks, [timer] */         \
    X(TIMER_ENTER, 30, 1)                    /* timer */                                           \
    X(TIMER_EXIT, 31, 1)                     /* timer */                                           \
    X(WORK_ENTER, 32, 1)                     /* function */                                        \
    X(WORK_EXIT, 33, 1)                      /* function */                                        \
    X(STACK_UNUSED, 34, 2)                   /* task, bytes */                                     \
    X(LOG, 35, CPT_WIRE_SHAPE_LIST)          /* the format's bytes, 0, its arguments... */         \
    X(TASK_REFUSE, 36, 1)                    /* task */                                            \
    X(TIMER_EXPIRE, 37, CPT_WIRE_SHAPE_LIST) /* timer, due, period */                              \
    X(THREAD_STATE, 38, CPT_WIRE_SHAPE_LIST) /* state, CPU */                                      \
    X(OFF_CPU, 39, CPT_WIRE_SHAPE_LIST)      /* ticks, those of them blocked + 1, switches */

#define CPT_WIRE_SHAPE_SHIFT 6
#define CPT_WIRE_SHAPE_LIST 3 /* A count is followed by that many arguments. */

/* A sample's link is the zigzag distance from the PC to the link register, or 0 for none. It may or
 * may not be a caller. Each caller is a return address, stored as its zigzag distance from the
 * previous caller or, for the first, from the PC. Distances are computed in 64 bits. */

/* An action is an object's kind, an operation and its outcome in one number. */
#define CPT_WIRE_KIND_SHIFT 7
#define CPT_WIRE_OPERATION_SHIFT 2
#define CPT_WIRE_ACTION(kind, operation, outcome)                                                  \
    ((unsigned)(kind) << CPT_WIRE_KIND_SHIFT | (unsigned)(operation) << CPT_WIRE_OPERATION_SHIFT   \
     | (unsigned)(outcome))

/* The epoch is the number of ids freed so far on all cores. It tells apart the owners of one id: a
 * frame describes the first owner whose ID_FREED has a higher epoch than the frame. */

enum cpt_wire_tag {
#define CPT_WIRE_TAG(name, id, arguments)                                                          \
    CPT_TAG_##name = ((arguments) << CPT_WIRE_SHAPE_SHIFT) | (id),
    CPT_WIRE_RECORDS(CPT_WIRE_TAG)
#undef CPT_WIRE_TAG
    /* Nothing follows in this block. */
    CPT_TAG_END = 0x00,
    /* Precedes a record's tag, and carries a mask of the counters whose overflow flag was set. */
    CPT_TAG_OVERFLOW = 0xFE,
    /* A frame starts here. */
    CPT_TAG_FRAME = 0xFF
};

/* These further bits of the overflow mask describe the interval since the previous record. */
enum cpt_wire_doubts {
    CPT_DOUBT_TIME = 1 << CPT_WIRE_MAX_COUNTERS,  /* The clock may have lost time. */
    CPT_DOUBT_COUNTS = 2 << CPT_WIRE_MAX_COUNTERS /* The core's counters missed events. */
};

/* Identifies what a core runs when it is not in an ISR. */
enum cpt_wire_context {
    CPT_CONTEXT_UNKNOWN = 0,
    CPT_CONTEXT_IDLE = 1,
    CPT_CONTEXT_FIRST_TASK = 2 /* The task's id is added to this. */
};

/* On Linux a core is a thread. THREAD_STATE and OFF_CPU say what the kernel did to it since its
 * last hook, and repeat the last readings of the counters. */
enum cpt_wire_thread_state {
    CPT_THREAD_RUNNING = 1,
    CPT_THREAD_PREEMPTED = 2,
    CPT_THREAD_BLOCKED = 3,
    CPT_THREAD_WOKEN = 4,    /* It is ready by this time. */
    CPT_THREAD_LOST = 5,     /* The kernel had no room for the switches from here on. */
    CPT_THREAD_TOTALLED = 6, /* Only in headers: the thread has OFF_CPU records and no states. */
    CPT_THREAD_UNWATCHED = 7 /* Only in headers: it has neither. */
};

/* A frame is FF 'C' 'P', a type, a length, that many bytes, and two running sums (modulo 256) of
 * the bytes from the type on. Fields are varints; a name is its length and then UTF-8. Later
 * versions may append fields. */
#define CPT_WIRE_FRAME_MAGIC_1 0x43
#define CPT_WIRE_FRAME_MAGIC_2 0x50
#define CPT_WIRE_FRAME_HEAD_BYTES 5
#define CPT_WIRE_FRAME_SUM_BYTES 2

enum cpt_wire_frame {
    /* version, cores, catalog bytes per core, block bytes, blocks per core */
    CPT_FRAME_RING = 1,
    /* version, core, sequence, dropped, time, context, ISR depth, number of counters, each
     * counter's value, the number of records that the link has dropped, the epoch, and a thread's
     * state and CPU (final 0s are omitted) */
    CPT_FRAME_BLOCK = 2,
    /* clock Hz, CPU Hz, flags */
    CPT_FRAME_CLOCK = 3,
    /* core, slot, width in bits (0 if unused), largest increase per cycle, flags, name */
    CPT_FRAME_COUNTER = 4,
    /* kind, id, zigzag priority or an object's zigzag capacity, name, epoch (omitted if 0) */
    CPT_FRAME_NAME = 5,
    /* task, period and deadline in clock ticks (0 if there is none), epoch (omitted if 0) */
    CPT_FRAME_TIMING = 6,
    /* No fields. Names, and perhaps timings, were left out because the catalog is full. */
    CPT_FRAME_CATALOG_FULL = 7,
    /* core, number of hooks timed, their total ticks, and each counter's increase over them */
    CPT_FRAME_HOOK_COST = 8,
    /* core, the piece's number modulo CPT_WIRE_PIECE_COUNTS, then bytes of the core's blocks */
    CPT_FRAME_PIECE = 9,
    /* sampler, period (0 if unknown), flags, the name of its event */
    CPT_FRAME_SAMPLER = 10,
    /* core, thread id, process id, flags, the program's name. A later frame adds its flags. */
    CPT_FRAME_THREAD = 11
};

#define CPT_WIRE_PIECE_COUNTS 16384u

/* The ring's frame is padded to this size. Each core's catalog and blocks follow in turn. */
#define CPT_WIRE_RING_HEADER_BYTES 64

enum cpt_wire_clock_flags {
    CPT_CLOCK_SIMULATED = 1,
    CPT_CLOCK_WATCHED = 2 /* Records flag where the clock may have lost time. */
};

enum cpt_wire_counter_flags {
    CPT_COUNTER_REPORTS_OVERFLOW = 1,
    CPT_COUNTER_WHOLE_SOC = 2 /* The counter is never credited to a task. */
};

enum cpt_wire_sampler_flags {
    CPT_SAMPLER_TIMED = 1,     /* The period is in clock ticks. */
    CPT_SAMPLER_INSIDE_ISR = 2 /* Samples belong to what the innermost ISR interrupted. */
};

enum cpt_wire_thread_flags {
    CPT_THREAD_IS_TASK = 1,   /* The task that has the thread's id is the thread itself. */
    CPT_THREAD_MARKS_JOBS = 2 /* That task marks its jobs. */
};

enum cpt_wire_name_kind {
    CPT_NAME_TASK = 0,
    CPT_NAME_IDLE_TASK = 1,
    CPT_NAME_ISR = 2,
    CPT_NAME_RUNNABLE = 3,
    CPT_NAME_MARK = 4,
    CPT_NAME_VALUE = 5,
    CPT_NAME_OBJECT = 6 /* The object's cpt_kind is added to this. */
};

#endif
