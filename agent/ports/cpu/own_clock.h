/* SPDX-License-Identifier: MIT */
/* A clock of the firmware's choice, which a processor's port uses in place of its default:
 *
 *     CPT_CLOCK()        reads a timer that counts up, and runs on while the core sleeps
 *     CPT_CLOCK_BITS     its width; it must wrap at that power of two
 *     CPT_CLOCK_START()  optional: enables it, from cpt_init()
 *     CPT_CLOCK_HZ       optional: its rate, unless cpt_setup.clock_hz gives that */
#ifndef CPT_PORTS_CPU_OWN_CLOCK_H
#define CPT_PORTS_CPU_OWN_CLOCK_H

#include <stdint.h>

static inline uint32_t cpt_port_start_clock(void)
{
#ifdef CPT_CLOCK_START
    CPT_CLOCK_START();
#endif
#ifdef CPT_CLOCK_HZ
    return CPT_CLOCK_HZ;
#else
    return 0;
#endif
}

static inline uint64_t cpt_port_clock(void)
{
    uint64_t now = CPT_CLOCK();

#if CPT_CLOCK_BITS > 32 && UINTPTR_MAX <= 0xFFFFFFFFu
    /* A carry between the reads of the two halves tears the value, and can spoil two pairs. */
    for (unsigned pair = 0; pair < 3; ++pair) {
        const uint64_t before = now;

        now = CPT_CLOCK();
        if (now >= before && now >> 32 == before >> 32)
            break;
    }
#endif
    return now;
}

#endif
