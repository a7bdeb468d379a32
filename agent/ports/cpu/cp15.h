/* SPDX-License-Identifier: MIT */
/* AArch32's system registers, each named by its "opc1, %0, CRn, CRm, opc2". */
#ifndef CPT_PORTS_CPU_CP15_H
#define CPT_PORTS_CPU_CP15_H

#include <stdint.h>

#define CPT_MRC(name, value) __asm__ volatile("mrc p15, " name : "=r"(value))
#define CPT_MCR(name, value) __asm__ volatile("mcr p15, " name "\n\tisb" : : "r"((uint32_t)(value)))

#define CPT_MIDR "0, %0, c0, c0, 0"
#define CPT_MPIDR "0, %0, c0, c0, 5"
#define CPT_ID_PFR1 "0, %0, c0, c1, 1"
#define CPT_ID_DFR0 "0, %0, c0, c1, 2"
#define CPT_CNTFRQ "0, %0, c14, c0, 0"

#define CPT_PMCR "0, %0, c9, c12, 0"
#define CPT_PMCNTENSET "0, %0, c9, c12, 1"
#define CPT_PMCNTENCLR "0, %0, c9, c12, 2"
#define CPT_PMOVSR "0, %0, c9, c12, 3"
#define CPT_PMSWINC "0, %0, c9, c12, 4"
#define CPT_PMSELR "0, %0, c9, c12, 5"
#define CPT_PMCEID0 "0, %0, c9, c12, 6"
#define CPT_PMCEID1 "0, %0, c9, c12, 7"
#define CPT_PMCCNTR "0, %0, c9, c13, 0"
#define CPT_PMXEVTYPER "0, %0, c9, c13, 1"
#define CPT_PMXEVCNTR "0, %0, c9, c13, 2"
#define CPT_PMINTENSET "0, %0, c9, c14, 1"
#define CPT_PMINTENCLR "0, %0, c9, c14, 2"

#endif
