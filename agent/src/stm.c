/* SPDX-License-Identifier: MIT */
/* Output to CoreSight STM. Each core has a channel of its own, which carries its bytes in order,
 * lowest byte of each packet first. */
#include "state.h"

#define PORT_BYTES 0x100u
#define DATA 0x18u
#define DATA_MARKED 0x08u

/* The store's width sets the packet's size. Tests substitute a model of the hardware. */
#ifndef CPT_STM_STORE
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be put in parentheses */
#define CPT_STM_STORE(type, address, value) (*(volatile type *)(address) = (value))
#endif

#if CPT_ENABLED && CPT_OUTPUT_STM

void cpt_stm_send(unsigned core, const uint8_t *bytes, size_t count)
{
    const uintptr_t port = cpt_agent.link.stm_port + (uintptr_t)core * PORT_BYTES;

    if (cpt_agent.link.stm_port == 0)
        return;
    /* The last packet is marked, which shows other tools where a message ends. */
    for (; count >= 4; bytes += 4, count -= 4) {
        const uint32_t word = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16
            | (uint32_t)bytes[3] << 24;
        CPT_STM_STORE(uint32_t, port + (count == 4 ? DATA_MARKED : DATA), word);
    }
    if (count >= 2) {
        const uint16_t half = (uint16_t)(bytes[0] | bytes[1] << 8);
        CPT_STM_STORE(uint16_t, port + (count == 2 ? DATA_MARKED : DATA), half);
    }
    if (count & 1u)
        CPT_STM_STORE(uint8_t, port + DATA_MARKED, bytes[count - 1]);
}

#endif
