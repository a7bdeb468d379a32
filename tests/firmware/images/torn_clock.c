/* Models a 64-bit timer that gains 1 with each read of a half. The marks come just before carries,
 * so that a carry falls between each pair of reads in turn, with the halves in either order. */
#include "boards/board.h"

#include <counterpoint/agent.h>

static uint8_t memory[4 * 1024];
static const struct cpt_setup setup = {.memory = memory, .bytes = sizeof memory};
static uint64_t timer;
static bool high_first;

uint64_t read_in_halves(void)
{
    const uint64_t first = timer++;
    const uint64_t second = timer++;

    return ((high_first ? first : second) >> 32 << 32) | (uint32_t)(high_first ? second : first);
}

int main(void)
{
    if (cpt_init(&setup) != 0 || cpt_start() != 0)
        return 1;
    for (uint32_t mark = 0; mark < 16; ++mark) {
        high_first = mark >= 8;
        timer = ((uint64_t)(mark + 1) << 32) - mark % 8;
        cpt_mark(0);
    }
    return board_write_host_file("trace.cpt", memory, sizeof memory) ? 0 : 1;
}
