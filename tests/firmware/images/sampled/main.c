/* Records the tasks of tasks.c with samples, in a ring that does not wrap. */
#include "boards/board.h"
#include "kernel/kernel.h"
#include "sampled.h"

#define MAX_STACKS 8u

/* These give the positions at which each board's start.S saves the registers. */
#if defined(__aarch64__)
enum { FRAME_WORD = 29, LINK_WORD = 30, PC_WORD = 32, SAVED_WORDS = 34 };
#elif defined(__arm__)
enum { FRAME_WORD = 11, LINK_WORD = 13, PC_WORD = 14, SAVED_WORDS = 16 };
#else
enum { FRAME_WORD = 8, LINK_WORD = 1, SAVED_WORDS = 32 };
#endif

extern uint8_t main_stack_top[];

static uint8_t memory[192 * 1024];
static uintptr_t stack_tops[MAX_STACKS];
static unsigned stacks;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
void *__real_board_new_context(void *stack, size_t bytes, void (*entry)(void));

void *__wrap_board_new_context(void *stack, size_t bytes, void (*entry)(void))
{
    stack_tops[stacks++] = (uintptr_t)stack + bytes;
    return __real_board_new_context(stack, bytes, entry);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The tasks' stacks lie in rising order, and main()'s above them. */
static uintptr_t top_of_stack(uintptr_t stack_pointer)
{
    for (unsigned stack = 0; stack < stacks; ++stack) {
        if (stack_pointer <= stack_tops[stack])
            return stack_tops[stack];
    }
    return (uintptr_t)main_stack_top;
}

void take_sample(const uintptr_t *context)
{
    struct cpt_interrupted interrupted;

#if defined(__riscv)
    __asm__ volatile("csrr %0, mepc" : "=r"(interrupted.pc));
#else
    interrupted.pc = context[PC_WORD];
#endif
    interrupted.frame_pointer = context[FRAME_WORD];
    interrupted.link = context[LINK_WORD];
    interrupted.stack_low = (uintptr_t)(context + SAVED_WORDS);
    interrupted.stack_high = top_of_stack(interrupted.stack_low);
    cpt_sample(SAMPLER, &interrupted);
}

int main(void)
{
    static struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory, .simulated = true};

#ifdef BOARD_STM_PORT
    setup.stm_port = BOARD_STM_PORT;
#endif
    setup.clock_hz = board_clock_hz();
    if (cpt_init(&setup) != 0 || board_choose_counters() != 0 || cpt_start() != 0)
        return 1;
    if (!add_sampled_tasks() || !start_sampling())
        return 2;
    kernel_run(SAMPLED_TICKS);
    cpt_sampler_disarm();
    cpt_stop();
    return board_write_host_file("trace.cpt", memory, sizeof memory) ? 0 : 3;
}
