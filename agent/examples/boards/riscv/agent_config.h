/* SPDX-License-Identifier: MIT */
/* The counters of QEMU's RISC-V cores. Their selectors are the SBI's event numbers. */
#ifndef EXAMPLE_RISCV_AGENT_CONFIG_H
#define EXAMPLE_RISCV_AGENT_CONFIG_H

#define CPT_HPM_COUNTERS 4
#define CPT_HPM_BITS 64
#define CPT_HPM_SELECTOR(event) ((event) == CPT_EVT_L1D_TLB_REFILL ? 0x10019u : 0u)

#endif
