/* The whole agent is built with -finstrument-functions here. It must refuse, and not recurse. */
#include "instrumented.h"
#include "mock/machine.h"

#include <counterpoint/functions.h>
#include <zephyr/kernel.h>

struct machine machine;
struct z_kernel _kernel;

int main(void)
{
    static const struct cpt_functions all;
    const int result = cpt_functions_start(&all);

    control_step();
    return result == -CPT_EINVAL ? 0 : 1;
}
