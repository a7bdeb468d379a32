#ifndef TESTS_ADAPTERS_INSTRUMENTED_H
#define TESTS_ADAPTERS_INSTRUMENTED_H

/* Takes 10 us, then calls a helper that takes 5. */
void read_sensor(void);

/* Takes 20 us, calls read_sensor(), and takes 1 more. */
void control_step(void);

#endif
