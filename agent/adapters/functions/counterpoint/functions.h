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

/* The fields of such an entry: {CPT_FUNCTION(read_sensor)}. */
#define CPT_FUNCTION(function) (void (*)(void))(function), #function

/* Zero is the default for every field. */
struct cpt_functions {
    const struct cpt_function *named;
    size_t count;
    /* Leaves out all other functions. Each call then searches `named`. */
    bool only_named;
    /* A runnable's id is its address less this. The start of the code keeps records short. */
    uintptr_t base;
};

/* Call it after cpt_init(); `functions` must stay where it is. Returns 0, or -CPT_EINVAL if the
 * agent was itself built with the flag, in which case no function is recorded. */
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
