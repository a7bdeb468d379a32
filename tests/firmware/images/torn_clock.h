#include <stdint.h>

uint64_t read_in_halves(void);

#define CPT_CLOCK() read_in_halves()
#define CPT_CLOCK_BITS 64
#define CPT_CLOCK_HZ 1000000000
