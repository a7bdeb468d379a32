/* SPDX-License-Identifier: MIT */
/* In Linux user space, a thread acts as a core and signals as its interrupts. The code is in
 * ports/linux/thread.c, since it needs more of libc than a strict C99 build declares. */
#ifndef CPT_PORTS_CPU_LINUX_H
#define CPT_PORTS_CPU_LINUX_H

#include <stdint.h>

#define CPT_CLOCK_BITS 64

uintptr_t cpt_port_lock(void);
void cpt_port_unlock(uintptr_t nested);
unsigned cpt_port_core(void);
uint64_t cpt_port_clock(void);

/* The kernel moves a thread between CPUs, so the port follows it from the start of the recording,
 * and says in each block's header where it is. */
#define CPT_PORT_HAS_THREADS
void cpt_port_start_thread(void);
uint8_t *cpt_port_put_thread(uint8_t *at);

static inline uint32_t cpt_port_start_clock(void)
{
    return 1000000000u;
}

#endif
