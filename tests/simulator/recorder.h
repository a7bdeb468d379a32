#pragma once

#include "tests/simulator/ledger.h"

#include <counterpoint/agent.h>

namespace cpt::sim {

/// Calls the agent's hooks for entities of the ledger, on the selected core, and counts the events.
class Recorder {
public:
    explicit Recorder(Ledger &ledger) : m_ledger(ledger) {}

    void createTask(std::size_t task, const char *name, std::int32_t priority)
    {
        record(cpt_task_create, id(task), name, priority);
    }
    void activate(std::size_t task) { record(cpt_task_activate, id(task)); }
    void ready(std::size_t task) { record(cpt_task_ready, id(task)); }
    void switchTo(std::size_t task, cpt_reason reason)
    {
        record(cpt_task_switch, id(task), reason);
    }
    void idle(cpt_reason reason) { record(cpt_idle, reason); }
    void enterIsr(std::size_t isr) { record(cpt_isr_enter, id(isr)); }
    void exitIsr() { record(cpt_isr_exit); }
    void enterRunnable(std::size_t runnable) { record(cpt_runnable_enter, id(runnable)); }
    void exitRunnable(std::size_t runnable) { record(cpt_runnable_exit, id(runnable)); }
    void waitFor(std::size_t mutex) { record(cpt_mutex_wait, static_cast<cpt_id>(mutex)); }
    void lock(std::size_t mutex) { record(cpt_mutex_lock, static_cast<cpt_id>(mutex)); }
    void unlock(std::size_t mutex) { record(cpt_mutex_unlock, static_cast<cpt_id>(mutex)); }
    void takeReading() { record(cpt_take_reading); }
    void stop() { record(cpt_stop); }

private:
    [[nodiscard]] cpt_id id(std::size_t entity) const { return m_ledger.agentId(entity); }

    template <typename Hook, typename... Arguments>
    void record(Hook hook, Arguments... arguments)
    {
        hook(arguments...);
        ++m_ledger.truth().events;
    }

    Ledger &m_ledger;
};

} // namespace cpt::sim
