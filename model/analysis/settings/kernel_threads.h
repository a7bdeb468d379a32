#pragma once

#include "model/core/catalog.h"

#include <algorithm>

namespace cpt {

/// No trace flags Linux's own threads, so they are known by their names. No figure depends on this.
inline bool isKernelThread(const Entity &thread)
{
    constexpr std::array<std::string_view, 27> prefixes{
        "kworker/",  "ksoftirqd/",   "ktimers/",  "ktimersoftd/", "migration/", "irq/",
        "irq_work/", "cpuhp/",       "watchdog/", "idle_inject/", "rcuc/",      "rcub/",
        "rcuog/",    "rcuop/",       "rcu_sched", "rcu_preempt",  "rcu_tasks",  "kswapd",
        "kcompactd", "posixcputmr/", "kthreadd",  "khugepaged",   "jbd2/",      "sugov:",
        "timerlat/", "osnoise/",     "hwlatd"};
    return thread.osId && thread.processId.value_or(*thread.osId) == *thread.osId
        && std::ranges::any_of(
               prefixes, [&](std::string_view prefix) { return thread.name.starts_with(prefix); });
}

} // namespace cpt
