/* A rig is a program that runs one build of the agent against a model. `rig SCENARIO FILE` prints
 * what it saw as "name value" lines, and writes its capture to FILE. */
#ifndef TESTS_PORTS_RIG_H
#define TESTS_PORTS_RIG_H

#include <counterpoint/agent.h>
#include <counterpoint/pmu.h>

struct scenario {
    const char *name;
    void (*run)(void);
};

/* Each rig defines this, and ends it with a null name. */
extern const struct scenario scenarios[];

void report(const char *name, long long value);
void save(const void *bytes, size_t count);

/* Ends the rig with a failure unless `condition` holds. */
void require(bool condition, const char *what);

/* These return a setup whose ring no scenario fills, and save a dump of that ring. */
struct cpt_setup ring_setup(void);
void save_ring(void);

#endif
