/* SPDX-License-Identifier: MIT */
/* Defines Zephyr's hooks for objects that carry data. Where a hook's arguments do not say enough,
 * it reads a variable of the kernel's function, which the comment names.
 *
 * A send is recorded at its entry, under the object's lock, since its exit may come after a switch.
 * A message that goes straight to a waiting thread leaves the level at 0. */
#ifndef CPT_ADAPTERS_ZEPHYR_HOOKS_MESSAGES_H
#define CPT_ADAPTERS_ZEPHYR_HOOKS_MESSAGES_H

#ifdef CONFIG_COUNTERPOINT_OBJECTS

#define CPT_ZEPHYR_SEND(queue, operation, level)                                                   \
    CPT_ZEPHYR_RECORD(QUEUE, queue, operation, CPT_OUTCOME_DONE,                                   \
                      z_waitq_head(&(queue)->wait_q) ? 0 : (level))

/* --- Message queues --- */

#undef sys_port_trace_k_msgq_init
#undef sys_port_trace_k_msgq_cleanup_exit
#undef sys_port_trace_k_msgq_purge
#undef sys_port_trace_k_msgq_peek
#define sys_port_trace_k_msgq_init(msgq)                                                           \
    cpt_object_create(CPT_KIND_QUEUE, (cpt_id)(msgq), NULL, (msgq)->max_msgs, 0)
#define sys_port_trace_k_msgq_cleanup_exit(msgq, ret)                                              \
    ((ret) == 0 ? cpt_object_delete(CPT_KIND_QUEUE, (cpt_id)(msgq)) : (void)0)
#define sys_port_trace_k_msgq_purge(msgq)                                                          \
    CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_RESET, CPT_OUTCOME_DONE, 0)
#define sys_port_trace_k_msgq_peek(msgq, ret)                                                      \
    CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_PEEK, CPT_ZEPHYR_ERRNO(ret), (msgq)->used_msgs)

#undef sys_port_trace_k_msgq_put_enter
#undef sys_port_trace_k_msgq_put_blocking
#undef sys_port_trace_k_msgq_put_exit
#undef sys_port_trace_k_msgq_put_front_enter
#undef sys_port_trace_k_msgq_put_front_exit
#define CPT_ZEPHYR_PUT_ENTER(msgq, operation)                                                      \
    ((msgq)->used_msgs < (msgq)->max_msgs                                                          \
         ? CPT_ZEPHYR_SEND(msgq, operation, (msgq)->used_msgs + 1)                                 \
         : (void)0)
#define CPT_ZEPHYR_PUT_EXIT(msgq, operation, ret)                                                  \
    ((ret) != 0                                                                                    \
         ? CPT_ZEPHYR_RECORD(QUEUE, msgq, operation, CPT_ZEPHYR_ERRNO(ret), (msgq)->used_msgs)     \
         : (void)0)
#define sys_port_trace_k_msgq_put_enter(msgq, timeout) CPT_ZEPHYR_PUT_ENTER(msgq, CPT_OP_SEND)
#define sys_port_trace_k_msgq_put_blocking(msgq, timeout)                                          \
    (CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_SEND, CPT_OUTCOME_BLOCKED, (msgq)->used_msgs),          \
     cpt_zephyr_block())
#define sys_port_trace_k_msgq_put_exit(msgq, timeout, ret)                                         \
    CPT_ZEPHYR_PUT_EXIT(msgq, CPT_OP_SEND, ret)
#define sys_port_trace_k_msgq_put_front_enter(msgq, timeout)                                       \
    CPT_ZEPHYR_PUT_ENTER(msgq, CPT_OP_SEND_TO_FRONT)
#define sys_port_trace_k_msgq_put_front_exit(msgq, timeout, ret)                                   \
    CPT_ZEPHYR_PUT_EXIT(msgq, CPT_OP_SEND_TO_FRONT, ret)

/* A receiver puts the message of a sender that waits for room into the queue. That sender is then
 * `pending_thread`, `resched` is set, and Zephyr calls its hook for blocking though nothing blocks.
 */
#undef sys_port_trace_k_msgq_get_enter
#undef sys_port_trace_k_msgq_get_exit
#define sys_port_trace_k_msgq_get_enter(msgq, timeout)                                             \
    do {                                                                                           \
        if ((msgq)->used_msgs != 0 && z_waitq_head(&(msgq)->wait_q))                               \
            CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_RECEIVE, CPT_OUTCOME_DONE,                       \
                              (msgq)->used_msgs - 1);                                              \
        else if ((msgq)->used_msgs == 0 && !K_TIMEOUT_EQ(timeout, K_NO_WAIT))                      \
            CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_RECEIVE, CPT_OUTCOME_BLOCKED, 0);                \
    } while (0)
#define sys_port_trace_k_msgq_get_exit(msgq, timeout, ret)                                         \
    do {                                                                                           \
        if (resched)                                                                               \
            cpt_task_operation(cpt_zephyr_thread_id(pending_thread), CPT_KIND_QUEUE,               \
                               (cpt_id)(msgq), CPT_OP_SEND, CPT_OUTCOME_DONE, (msgq)->used_msgs,   \
                               CPT_UNKNOWN);                                                       \
        else                                                                                       \
            CPT_ZEPHYR_RECORD(QUEUE, msgq, CPT_OP_RECEIVE, CPT_ZEPHYR_ERRNO(ret),                  \
                              (msgq)->used_msgs);                                                  \
    } while (0)

/* --- Queues, and the FIFOs and LIFOs that wrap them. They keep no count, so the viewer does. ---
 */

#undef sys_port_trace_k_queue_init
#undef sys_port_trace_k_queue_queue_insert_enter
#undef sys_port_trace_k_queue_append_list_enter
#undef sys_port_trace_k_queue_get_blocking
#undef sys_port_trace_k_queue_get_exit
#define CPT_ZEPHYR_IF_EMPTY(queue, level)                                                          \
    (sys_sflist_is_empty(&(queue)->data_q) ? (level) : CPT_UNKNOWN)
#define sys_port_trace_k_queue_init(queue)                                                         \
    CPT_ZEPHYR_RECORD(QUEUE, queue, CPT_OP_CREATE, CPT_OUTCOME_DONE, 0)
/* `is_append` and `prev` say where the item goes. */
#define sys_port_trace_k_queue_queue_insert_enter(queue, alloc)                                    \
    CPT_ZEPHYR_SEND(queue, is_append || prev ? CPT_OP_SEND : CPT_OP_SEND_TO_FRONT,                 \
                    CPT_ZEPHYR_IF_EMPTY(queue, 1))
/* The items run from `head` to `tail`. */
#define sys_port_trace_k_queue_append_list_enter(queue)                                            \
    for (void *cpt_item = tail ? head : NULL; cpt_item;                                            \
         cpt_item = cpt_item == tail ? NULL : *(void **)cpt_item)                                  \
    CPT_ZEPHYR_RECORD(QUEUE, queue, CPT_OP_SEND, CPT_OUTCOME_DONE, CPT_UNKNOWN)
#define sys_port_trace_k_queue_get_blocking(queue, timeout)                                        \
    (K_TIMEOUT_EQ(timeout, K_NO_WAIT)                                                              \
         ? (void)0                                                                                 \
         : CPT_ZEPHYR_RECORD(QUEUE, queue, CPT_OP_RECEIVE, CPT_OUTCOME_BLOCKED, 0))
#define sys_port_trace_k_queue_get_exit(queue, timeout, ret)                                       \
    CPT_ZEPHYR_RECORD(QUEUE, queue, CPT_OP_RECEIVE, CPT_ZEPHYR_WORKED((ret) != NULL, timeout),     \
                      CPT_ZEPHYR_IF_EMPTY(queue, 0))

/* --- Stacks, which are queues that are sent to at the front --- */

#undef sys_port_trace_k_stack_push_enter
#undef sys_port_trace_k_stack_pop_blocking
#undef sys_port_trace_k_stack_pop_exit
#define CPT_ZEPHYR_DEPTH(stack) ((uintptr_t)((stack)->next - (stack)->base))
#define sys_port_trace_k_stack_push_enter(stack)                                                   \
    ((stack)->next != (stack)->top                                                                 \
         ? CPT_ZEPHYR_SEND(stack, CPT_OP_SEND_TO_FRONT, CPT_ZEPHYR_DEPTH(stack) + 1)               \
         : CPT_ZEPHYR_RECORD(QUEUE, stack, CPT_OP_SEND_TO_FRONT, CPT_OUTCOME_FAILED,               \
                             CPT_ZEPHYR_DEPTH(stack)))
#define sys_port_trace_k_stack_pop_blocking(stack, timeout)                                        \
    sys_port_trace_k_queue_get_blocking(stack, timeout)
#define sys_port_trace_k_stack_pop_exit(stack, timeout, ret)                                       \
    CPT_ZEPHYR_RECORD(QUEUE, stack, CPT_OP_RECEIVE, CPT_ZEPHYR_ERRNO(ret), CPT_ZEPHYR_DEPTH(stack))

/* --- Pipes --- */

/* How many of its `len` bytes a call moves shows only at its exit, which comes before any switch.
 */
#undef sys_port_trace_k_pipe_init
#undef sys_port_trace_k_pipe_reset_enter
#undef sys_port_trace_k_pipe_write_blocking
#undef sys_port_trace_k_pipe_write_exit
#undef sys_port_trace_k_pipe_read_blocking
#undef sys_port_trace_k_pipe_read_exit
#define CPT_ZEPHYR_PIPE(pipe, operation, outcome, level, amount)                                   \
    cpt_object_transfer(CPT_KIND_STREAM_BUFFER, (cpt_id)(pipe), operation, outcome, level, amount)
#define CPT_ZEPHYR_PIPE_EXIT(pipe, operation, ret)                                                 \
    CPT_ZEPHYR_PIPE(pipe, operation, CPT_ZEPHYR_ERRNO(ret), ring_buf_size_get(&(pipe)->buf),       \
                    (ret) < 0 ? len : (size_t)(ret))
#define CPT_ZEPHYR_PIPE_BLOCKS(pipe, operation)                                                    \
    CPT_ZEPHYR_PIPE(pipe, operation, CPT_OUTCOME_BLOCKED, ring_buf_size_get(&(pipe)->buf),         \
                    CPT_UNKNOWN)
#define sys_port_trace_k_pipe_init(pipe, buffer, size)                                             \
    cpt_object_create(CPT_KIND_STREAM_BUFFER, (cpt_id)(pipe), NULL, size, 0)
#define sys_port_trace_k_pipe_reset_enter(pipe)                                                    \
    CPT_ZEPHYR_RECORD(STREAM_BUFFER, pipe, CPT_OP_RESET, CPT_OUTCOME_DONE, 0)
#define sys_port_trace_k_pipe_write_blocking(pipe, timeout)                                        \
    (CPT_ZEPHYR_PIPE_BLOCKS(pipe, CPT_OP_SEND), cpt_zephyr_block())
#define sys_port_trace_k_pipe_write_exit(pipe, ret) CPT_ZEPHYR_PIPE_EXIT(pipe, CPT_OP_SEND, ret)
#define sys_port_trace_k_pipe_read_blocking(pipe, timeout)                                         \
    CPT_ZEPHYR_PIPE_BLOCKS(pipe, CPT_OP_RECEIVE)
#define sys_port_trace_k_pipe_read_exit(pipe, ret) CPT_ZEPHYR_PIPE_EXIT(pipe, CPT_OP_RECEIVE, ret)

#endif
#endif
