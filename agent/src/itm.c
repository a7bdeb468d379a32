/* SPDX-License-Identifier: MIT */
/* Writes to a stimulus port of the ITM, lowest byte of each packet first. The debugger or the
 * firmware must set up the ITM and the trace pins. */
#include "state.h"

#if CPT_ENABLED && CPT_OUTPUT_ITM

#if CPT_CORES > 1
#error "An ITM belongs to one core: CPT_OUTPUT_ITM needs CPT_CORES to be 1"
#endif

#include "../ports/common/cortex_m_trace.h"

#define FIRST_PORT 0xE0000000u
#define PORTS 32u
#define ENABLED_PORTS 0xE0000E00u /* TER */
#define CONTROL 0xE0000E80u       /* TCR */
#define CONTROL_ENABLE 0x1u

/* The limit on polls of the FIFO for each packet. A poll takes about 6 cycles, and a packet 50 bit
 * times on an SWO pin, so this suits a pin at a thousandth of the CPU's clock or faster. */
#ifndef CPT_ITM_POLLS
#define CPT_ITM_POLLS 10000u
#endif

/* QEMU logs the stores but reads every register as zero, so define both macros as 1 there. */
#ifndef CPT_ITM_READY
#define CPT_ITM_READY(address) ((cpt_ppb_load(address) & 1u) != 0)
#endif
#ifndef CPT_ITM_ENABLED
#define CPT_ITM_ENABLED(port)                                                                      \
    ((cpt_ppb_load(CPT_TRACE_DEMCR) & CPT_TRACE_ENABLE) != 0                                       \
     && (cpt_ppb_load(CONTROL) & CONTROL_ENABLE) != 0                                              \
     && (cpt_ppb_load(ENABLED_PORTS) >> (port)&1u) != 0)
#endif

static bool wait_for_room(uint32_t address)
{
    (void)address;
    for (uint32_t poll = 0; poll < CPT_ITM_POLLS; ++poll) {
        if (CPT_ITM_READY(address))
            return true;
    }
    return false;
}

/* Writes one packet, whose size is the store's width. Returns the number of bytes written. */
static size_t put_packet(uint32_t address, const uint8_t *bytes, size_t count)
{
    if (count >= 4) {
        CPT_PPB_STORE(uint32_t, address,
                      bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16
                          | (uint32_t)bytes[3] << 24);
        return 4;
    }
    if (count >= 2) {
        CPT_PPB_STORE(uint16_t, address, (uint16_t)(bytes[0] | bytes[1] << 8));
        return 2;
    }
    CPT_PPB_STORE(uint8_t, address, bytes[0]);
    return 1;
}

bool cpt_itm_send(const uint8_t *bytes, size_t count)
{
    const uint32_t port = cpt_agent.link.itm_port;
    const uint32_t address = FIRST_PORT + 4u * port;
    size_t sent = 0;

    if (port >= PORTS || !(CPT_ITM_ENABLED(port)))
        return false;
    while (sent < count && wait_for_room(address))
        sent += put_packet(address, bytes + sent, count - sent);
    return sent == count;
}

#endif
