/* SPDX-License-Identifier: MIT */
/* Follows frame pointers up a stack that may hold anything. */
#ifndef CPT_SRC_STACK_WALK_H
#define CPT_SRC_STACK_WALK_H

#include <counterpoint/sampling.h>

/* A frame record is two words: the caller's frame pointer, then the return address. Each layout's
 * value is the frame pointer's offset from the start of the record, in words. */
enum cpt_stack_layout {
    CPT_STACK_AAPCS = 0,   /* AArch64, and Clang's Arm and Thumb code */
    CPT_STACK_GCC_ARM = 1, /* GCC's Arm code, without -mapcs-frame */
    CPT_STACK_RISCV = 2,
    CPT_STACK_NONE /* In GCC's Thumb code, the record's offset varies by function. */
};

#ifndef CPT_STACK_LAYOUT
#if defined(__aarch64__) || (defined(__arm__) && defined(__clang__))
#define CPT_STACK_LAYOUT CPT_STACK_AAPCS
#elif defined(__arm__) && defined(__GNUC__) && !defined(__thumb__)
#define CPT_STACK_LAYOUT CPT_STACK_GCC_ARM
#elif defined(__riscv)
#define CPT_STACK_LAYOUT CPT_STACK_RISCV
#else
#define CPT_STACK_LAYOUT CPT_STACK_NONE
#endif
#endif

static inline bool cpt_read_stack(const struct cpt_interrupted *from, uintptr_t address,
                                  uintptr_t *word)
{
    if (address % sizeof *word != 0 || address < from->stack_low || address >= from->stack_high
        || from->stack_high - address < sizeof *word)
        return false;
    *word = *(const volatile uintptr_t *)address; /* NOLINT(performance-no-int-to-ptr) */
    return true;
}

/* Fills `callers` with at most `room` return addresses, innermost first, and returns how many. */
static inline size_t cpt_walk_stack(const struct cpt_interrupted *from,
                                    enum cpt_stack_layout layout, uintptr_t *callers, size_t room)
{
    uintptr_t frame = from->frame_pointer;
    size_t count = 0;

    while (layout != CPT_STACK_NONE && count < room) {
        const uintptr_t record = frame - (uintptr_t)layout * sizeof frame;
        uintptr_t caller;
        uintptr_t next;

        if (!cpt_read_stack(from, record + sizeof frame, &caller))
            break;
        /* In these layouts GCC's leaf functions save only the frame pointer, in place of the return
         * address. Code never lies in the stack, so the value shows which was saved. */
        if (count == 0 && layout != CPT_STACK_AAPCS && caller >= from->stack_low
            && caller <= from->stack_high) {
            next = caller;
            caller = from->link;
        } else if (!cpt_read_stack(from, record, &next)) {
            break;
        }
        if (caller == 0)
            break;
        callers[count++] = caller;
        if (next <= frame)
            break;
        frame = next;
    }
    return count;
}

#endif
