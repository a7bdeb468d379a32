#pragma once

#include "tests/simulator/ledger.h"

#include <counterpoint/agent.h>

namespace cpt::sim {

/// Calls the agent's hooks for entities of the ledger, on the selected core, and counts the events.
/// It leaves out what the ledger's level of Recording does not have.
class Recorder {
public:
    explicit Recorder(Ledger &ledger) : m_ledger(ledger) {}

    void createTask(std::size_t task, const char *name, std::int32_t priority)
    {
        record(cpt_task_create, id(task), name, priority);
    }
    void activate(std::size_t task) { recordFrom(Recording::Wakeups, cpt_task_activate, id(task)); }
    void ready(std::size_t task) { recordFrom(Recording::Wakeups, cpt_task_ready, id(task)); }
    void suspendTask(std::size_t task)
    {
        recordFrom(Recording::Wakeups, cpt_task_suspend, id(task));
    }
    void deleteTask(std::size_t task) { recordFrom(Recording::Wakeups, cpt_task_delete, id(task)); }
    void switchTo(std::size_t task, cpt_reason reason)
    {
        record(cpt_task_switch, id(task), told(reason));
    }
    void idle(cpt_reason reason) { record(cpt_idle, told(reason)); }
    void enterIsr(std::size_t isr) { record(cpt_isr_enter, id(isr)); }
    void exitIsr() { record(cpt_isr_exit); }
    void enterRunnable(std::size_t runnable) { record(cpt_runnable_enter, id(runnable)); }
    void exitRunnable(std::size_t runnable) { record(cpt_runnable_exit, id(runnable)); }
    void beginJob() { record(cpt_job_begin); }
    void endJob() { record(cpt_job_end); }
    void waitFor(std::size_t mutex) { recordFrom(Recording::Wakeups, cpt_mutex_wait, mutex); }
    void lock(std::size_t mutex) { recordFrom(Recording::Wakeups, cpt_mutex_lock, mutex); }
    void unlock(std::size_t mutex) { recordFrom(Recording::Wakeups, cpt_mutex_unlock, mutex); }
    void takeReading() { record(cpt_take_reading); }
    void stop() { record(cpt_stop); }

    void createObject(std::size_t object, const ObjectSpec &spec);
    void operate(const TrueOperation &operation, const ObjectSpec &spec, bool toFront);

    // Times are the numbers of ticks, which the agent relates to its clock.
    static void tick(std::int64_t number, Ticks length);
    void delay(std::int64_t due);
    void awaitPeriod(std::size_t task, std::int64_t due, std::int64_t period, bool blocks);

private:
    [[nodiscard]] cpt_id id(std::size_t entity) const { return m_ledger.agentId(entity); }

    template <typename Hook, typename... Arguments>
    void record(Hook hook, Arguments... arguments)
    {
        hook(arguments...);
        ++m_ledger.truth().events;
    }

    template <typename Hook, typename... Arguments>
    void recordFrom(Recording least, Hook hook, Arguments... arguments)
    {
        if (m_ledger.recording() <= least)
            record(hook, arguments...);
    }

    [[nodiscard]] cpt_reason told(cpt_reason reason) const
    {
        return m_ledger.recording() == Recording::Switches ? CPT_PREEMPTED : reason;
    }

    Ledger &m_ledger;
};

} // namespace cpt::sim
