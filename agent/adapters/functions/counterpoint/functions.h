/* SPDX-License-Identifier: MIT */
/* Records each call of a function built with -finstrument-functions as a runnable. Compile
 * functions.c, and build it and the rest of the agent without that flag. */
#ifndef COUNTERPOINT_FUNCTIONS_H
#define COUNTERPOINT_FUNCTIONS_H

#include <counterpoint/agent.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cpt_function {
    void (*address)(void);
    const char *name;
};

/* Expands to the fields of a cpt_function, as in {CPT_FUNCTION(read_sensor)}. */
#define CPT_FUNCTION(function) (void (*)(void))(function), #function

/* Selects and names the functions to record. Every field defaults to zero. */
struct cpt_functions {
    const struct cpt_function *named;
    size_t count;
    /* Records only the functions in `named`. Each call then searches that array. */
    bool only_named;
    /* A runnable's id is its address minus `base`. Use the start of the code for short records. */
    uintptr_t base;
};

/* Starts recording calls. Call it after cpt_init(), and keep `functions` valid. Returns 0, or
 * -CPT_EINVAL if the agent itself was built with the flag, in which case no call is recorded. */
int cpt_functions_start(const struct cpt_functions *functions);
void cpt_functions_stop(void);

#ifdef __cplusplus
}
#endif

#if !CPT_ENABLED
#define cpt_functions_start(...) CPT_ANSWER(cpt_functions_start(__VA_ARGS__), 0)
#define cpt_functions_stop() CPT_NOTHING(cpt_functions_stop())
#endif

#endif
