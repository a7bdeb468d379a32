/* SPDX-License-Identifier: MIT */
/* The GICv2 of QEMU's "virt" machine, with the virtual timer as its only source. */
#ifndef EXAMPLE_GIC_H
#define EXAMPLE_GIC_H

#include <stdint.h>

#define GIC(address) (*(volatile uint32_t *)(address))
#define GICD_CTLR GIC(0x08000000u)
#define GICD_ISENABLER0 GIC(0x08000100u)
#define GICC_CTLR GIC(0x08010000u)
#define GICC_PMR GIC(0x08010004u)
#define GICC_IAR GIC(0x0801000Cu)
#define GICC_EOIR GIC(0x08010010u)

#define TIMER_INTERRUPT 27u

static inline void gic_enable_timer(void)
{
    GICD_ISENABLER0 = 1u << TIMER_INTERRUPT;
    GICD_CTLR = 1;
    GICC_PMR = 0xFF; /* Allow every priority. */
    GICC_CTLR = 1;
}

#endif
