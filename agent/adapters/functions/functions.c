/* SPDX-License-Identifier: MIT */
/* Defines the two functions that GCC and Clang call under -finstrument-functions. */
#include "counterpoint/functions.h"

#include "../../src/port.h"

#include <counterpoint/pmu.h>

#if CPT_ENABLED

#define UNTRACED __attribute__((no_instrument_function))

static const struct cpt_functions *active;

/* This is volatile because the compiler ignores the side effects of the calls that set it. */
static volatile bool agent_is_instrumented;

UNTRACED static bool wanted(const struct cpt_functions *functions, uintptr_t address)
{
    if (!functions)
        return false;
    if (!functions->only_named)
        return true;
    for (size_t index = 0; index < functions->count; ++index) {
        if ((uintptr_t)functions->named[index].address == address)
            return true;
    }
    return false;
}

UNTRACED void __cyg_profile_func_enter(void *function, void *caller)
{
    const struct cpt_functions *const functions = CPT_ACQUIRE(active);
    const uintptr_t address = (uintptr_t)function;

    (void)caller;
    if (wanted(functions, address))
        cpt_runnable_enter(address - functions->base);
    else if (address == (uintptr_t)cpt_pmu_num_counters)
        agent_is_instrumented = true;
}

UNTRACED void __cyg_profile_func_exit(void *function, void *caller)
{
    const struct cpt_functions *const functions = CPT_ACQUIRE(active);

    (void)caller;
    if (wanted(functions, (uintptr_t)function))
        cpt_runnable_exit((uintptr_t)function - functions->base);
}

UNTRACED int cpt_functions_start(const struct cpt_functions *functions)
{
    /* An instrumented agent would recurse endlessly. A harmless call into it detects that. */
    uint32_t (*const volatile probe)(void) = cpt_pmu_num_counters;

    probe();
    if (agent_is_instrumented)
        return -CPT_EINVAL;

    for (size_t index = 0; index < functions->count; ++index) {
        const struct cpt_function *const function = &functions->named[index];
        cpt_runnable_name((uintptr_t)function->address - functions->base, function->name);
    }
    CPT_PUBLISH(active, functions);
    return 0;
}

UNTRACED void cpt_functions_stop(void)
{
    CPT_PUBLISH(active, NULL);
}

#endif
