/* SPDX-License-Identifier: MIT */
/* Looks up events by name. A linker that drops unused sections keeps only the tables in use. */
#include "state.h"

#include <counterpoint/pmu.h>

#if CPT_PMU_ENABLED

#define COUNT_OF(table) (sizeof(table) / sizeof(table)[0])
#define BY_NAME(name, number, label) {(number), #name},
#define BY_LABEL(name, number, label) {(number), (label)},
#define BY_ALIAS(alias, name) {CPT_EVT_##name, #alias},

static const struct cpt_pmu_event_info names[] = {CPT_EVENTS(BY_NAME)};
static const struct cpt_pmu_event_info labels[] = {CPT_EVENTS(BY_LABEL)};
static const struct cpt_pmu_event_info aliases[] = {CPT_EVENT_ALIASES(BY_ALIAS)};

static int upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

static bool search(const struct cpt_pmu_event_info *table, size_t count, const char *name,
                   cpt_pmu_evt_t *event)
{
    for (; count > 0; ++table, --count) {
        size_t at = 0;
        while (name[at] != '\0' && upper(name[at]) == upper(table->name[at]))
            ++at;
        if (name[at] == '\0' && table->name[at] == '\0') {
            *event = table->event;
            return true;
        }
    }
    return false;
}

int cpt_pmu_event_find(const char *name, cpt_pmu_evt_t *event)
{
    const bool found = name
        && (search(names, COUNT_OF(names), name, event)
            || search(aliases, COUNT_OF(aliases), name, event)
            || search(labels, COUNT_OF(labels), name, event));
    return found ? 0 : -CPT_ENOENT;
}

const char *cpt_pmu_event_label(cpt_pmu_evt_t event)
{
    for (size_t index = 0; index < COUNT_OF(labels); ++index) {
        if (labels[index].event == event)
            return labels[index].name;
    }
    return "";
}

uint32_t cpt_pmu_num_events(void)
{
    uint32_t count = 0;

    for (size_t index = 0; index < COUNT_OF(names); ++index)
        count += cpt_hw_has_event(names[index].event) ? 1u : 0u;
    return count;
}

int cpt_pmu_event_get(uint32_t index, struct cpt_pmu_event_info *info)
{
    for (size_t at = 0; info && at < COUNT_OF(names); ++at) {
        if (cpt_hw_has_event(names[at].event) && index-- == 0) {
            info->event = names[at].event;
            info->name = names[at].name;
            return 0;
        }
    }
    return -CPT_EINVAL;
}

#endif
