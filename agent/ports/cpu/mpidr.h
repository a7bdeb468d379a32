/* SPDX-License-Identifier: MIT */
/* Numbers Arm's A- and R-profile cores by their MPIDR. */
#ifndef CPT_PORTS_CPU_MPIDR_H
#define CPT_PORTS_CPU_MPIDR_H

#include <stdint.h>

#ifndef CPT_CORE_FROM_MPIDR

/* If this bit is set, as on DynamIQ cores like Cortex-A55, Aff0 is a thread and Aff1 the core. */
#define CPT_MPIDR_MT 0x01000000u
#define CPT_MPIDR_AFFINITY UINT64_C(0xFF00FFFFFF)

static inline unsigned cpt_mpidr_core_shift(uint64_t mpidr)
{
    return (mpidr & CPT_MPIDR_MT) != 0 ? 8 : 0;
}

/* Returns the affinity without the core's number, which is unique only within such a cluster. */
static inline uintptr_t cpt_mpidr_cluster(uint64_t mpidr)
{
    return (uintptr_t)(mpidr & CPT_MPIDR_AFFINITY
                       & ~(UINT64_C(0xFF) << cpt_mpidr_core_shift(mpidr)));
}

#define CPT_CORE_FROM_MPIDR(mpidr) ((mpidr) >> cpt_mpidr_core_shift(mpidr) & 0xFFu)
#define CPT_PORT_CLUSTER() cpt_mpidr_cluster(cpt_port_mpidr())

#endif

#endif
