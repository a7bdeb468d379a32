#include "../../../agent/src/state.h"
#include "../rig.h"

enum { PORT = 5, EVENTS = 30000 };

static void save_payload(unsigned port, uint32_t payload, unsigned bytes)
{
    const uint8_t in_order[] = {(uint8_t)payload, (uint8_t)(payload >> 8), (uint8_t)(payload >> 16),
                                (uint8_t)(payload >> 24)};

    require(port == PORT, "the chosen port is used");
    save(in_order, bytes);
}

static void attach_debugger(void)
{
    model.demcr = 1u << 24;
    model.itm.control = 1;
    model.itm.enabled_ports = 1u << PORT;
    model.itm.polls_a_packet = 40;
    model.itm.packet = save_payload;
}

/* Event n is the value n. Every `jam_period` events, a jam clears and the next one is set up, so
 * that jams cut records and frames at many places. The last period has none. */
static void record(int jam_period)
{
    struct cpt_setup setup = ring_setup();

    setup.itm_port = PORT;
    require(cpt_init(&setup) == 0, "the agent starts");
    cpt_value_name(0, "sequence");
    cpt_start();
    for (int event = 0; event < EVENTS; ++event) {
        if (jam_period > 0 && event > 0 && event % jam_period == 0) {
            model.itm.jammed = false;
            model.itm.packets_until_jam =
                event + jam_period < EVENTS ? (uint32_t)(150 + event / jam_period) : 0;
        }
        model_run(200);
        cpt_value(0, event);
    }
    report("events", EVENTS);
    report("dropped", cpt_agent.cores[0].link_dropped);
    report("blocks", cpt_agent.cores[0].sequence);
    report("polls", (long long)model.itm.polls);
    cpt_stop();
}

static void slow(void)
{
    attach_debugger();
    record(0);
}

static void jams(void)
{
    attach_debugger();
    record(200);
}

static void dead(void)
{
    attach_debugger();
    model.itm.jammed = true;
    record(0);
}

static void itm_off(void)
{
    attach_debugger();
    model.itm.control = 0;
    record(0);
}

static void port_off(void)
{
    attach_debugger();
    model.itm.enabled_ports = ~(1u << PORT);
    record(0);
}

const struct scenario scenarios[] = {
    {"slow", slow},       {"jams", jams},         {"dead", dead},
    {"itm-off", itm_off}, {"port-off", port_off}, {NULL, NULL},
};
