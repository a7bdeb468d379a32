/* Built with -finstrument-functions. */
#include "instrumented.h"

#include "mock/machine.h"

static void unnamed_helper(void)
{
    machine.now_us += 5;
}

void read_sensor(void)
{
    machine.now_us += 10;
    unnamed_helper();
}

void control_step(void)
{
    machine.now_us += 20;
    read_sensor();
    machine.now_us += 1;
}
