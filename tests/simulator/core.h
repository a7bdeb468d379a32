#pragma once

#include "tests/simulator/hardware.h"
#include "tests/simulator/services.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace cpt::sim {

// Refers to the parts of the machine that a core uses. They must outlive the core.
struct CoreLinks {
    Scheduler &scheduler;
    Services &services;
    Interrupts &interrupts;
    Cache &l2;
    Ledger &ledger;
    Random &random;
};

// Simulates one core. It boots, then runs handlers and tasks from one event to the next, calls the
// agent's hooks where a kernel would, and adds each slice to the ledger.
class Core {
public:
    Core(unsigned index, const CoreLinks &links);

    [[nodiscard]] CoreHardware &hardware() { return m_hardware; }

    /// Begins to boot, at startTime.
    void start();
    /// Ends the last slice and stops the agent.
    void stop(Ticks now);

    // Returns when the current work ends or an interrupt comes, whichever is first.
    [[nodiscard]] Ticks nextWork() const
    {
        return std::min(m_workEnd, m_links.interrupts.nextDue());
    }
    [[nodiscard]] Ticks nextEvent() const { return std::min(nextWork(), m_now + longestSilence); }

    // Handles one event. `now` must be at least nextEvent(), and later than in the last call.
    void handleEvent(Ticks now);

private:
    // This is well within the 1.3 s in which a 32-bit counter could wrap, and the clock's 43 s.
    static constexpr Ticks longestSilence = std::chrono::milliseconds(500);

    struct OpenSlice {
        std::size_t entity = 0;
        Usage before;
    };

    // Returns null while the core is idle.
    [[nodiscard]] Activity *running();
    [[nodiscard]] Moment moment() const { return {m_index, m_now}; }
    [[nodiscard]] Caches caches() { return {m_l1, m_links.l2}; }

    void runUntil(Ticks now);
    void planWork();
    void perform(const Step &step);
    void callServices(const Step &step);
    void partSlicesOfLoop();

    void enterIsr();
    void chooseInIsr();
    void leaveIsr();
    void preemptIfOutranked();
    void giveUpCore(cpt_reason reason);
    void recordSwitch(Rank next, cpt_reason reason);
    void replaceTask(Rank next);

    void suspend(JobClock::Phase phase = JobClock::Preempted);
    void resume();
    void closeSlice();

    unsigned m_index;
    CoreLinks m_links;
    Recorder m_recorder;
    CoreHardware m_hardware;
    Cache m_l1;

    std::optional<Activity> m_boot; // Set until the first switch.
    Rank m_task = noTask;           // The task beneath any running handlers.
    Rank m_taskAfterIsr = noTask;

    Ticks m_now = startTime;
    Ticks m_workEnd = never;
    Usage m_total;
    std::vector<OpenSlice> m_slices; // The running entity's slice, then its runnables'.
};

} // namespace cpt::sim
