/* SPDX-License-Identifier: MIT */
/* Sends a core's bytes as they are written. A reader can rejoin only at a block's header, so a
 * failed link is muted until then. A dead link therefore costs one bounded wait per block. */
#include "state.h"

#if CPT_ENABLED && CPT_HAS_LINK

#define STM_INVARIANT_TIMING 0x80u

void cpt_open_link(const struct cpt_setup *setup)
{
    cpt_agent.link.stm_port = setup->stm_port;
    if (setup->stm_port != 0 && setup->stm_invariant)
        cpt_agent.link.stm_port += STM_INVARIANT_TIMING;
    cpt_agent.link.itm_port = setup->itm_port;
    cpt_agent.link.send = setup->send;
}

static void send(struct cpt_core *core, const uint8_t *bytes, size_t count)
{
    if (core->link_muted || count == 0)
        return;
#if CPT_OUTPUT_STM
    cpt_stm_send(cpt_core_index(core), bytes, count);
#endif
#if CPT_OUTPUT_ITM
    core->link_muted |= !cpt_itm_send(bytes, count);
#endif
#if CPT_OUTPUT_CALLBACK
    if (cpt_agent.link.send)
        core->link_muted |= !cpt_agent.link.send(cpt_core_index(core), bytes, count);
#endif
}

static void repeat_catalog(struct cpt_core *core)
{
    const uint8_t *const from = core->catalog + core->link_repeat;
    const uint8_t *to = from;

    while (to != core->catalog_end && to - from < CPT_REPEAT_BYTES)
        to += cpt_frame_bytes(to);
    send(core, from, (size_t)(to - from));
    core->link_repeat = to == core->catalog_end ? 0 : (size_t)(to - core->catalog);
}

void cpt_link_send(struct cpt_core *core, const uint8_t *from, const uint8_t *to,
                   enum cpt_sending what)
{
    if (core->phase == CPT_CALIBRATING)
        return;
    if (what == CPT_SENDING_HEADER)
        core->link_muted = false;
    send(core, from, (size_t)(to - from));
    if (what == CPT_SENDING_HEADER && !core->link_muted)
        repeat_catalog(core);
    if (what == CPT_SENDING_RECORD && core->link_muted)
        ++core->link_dropped;
}

#endif
