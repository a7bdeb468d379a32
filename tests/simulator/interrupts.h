#pragma once

#include "tests/simulator/activity.h"

#include <cstdint>
#include <vector>

namespace cpt::sim {

/// One core's interrupt controller, with the timer and the devices behind it. An interrupt stays
/// pending until its priority is above that of every running handler.
class Interrupts {
public:
    static constexpr std::int32_t reschedulePriority = 1;
    static constexpr std::int32_t timerPriority = 2;

    Interrupts(Activity rescheduleHandler, Activity timerHandler);

    /// Call before the run. The interrupt first comes one interval after `from`.
    void addDevice(Activity handler, const IsrSpec &spec, Ticks from);

    void setTimer(Ticks due);
    void requestReschedule(Ticks due);
    // Does nothing unless the ISR `entity` is one of this core's.
    void request(std::size_t entity, Ticks due);
    // Delays the interrupts of the timer and the devices.
    void postpone(Ticks delay);

    // Returns when the core can next be interrupted.
    [[nodiscard]] Ticks nextDue() const { return m_nextDue; }

    // Starts the most urgent handler that is due. At least one handler must be due.
    void enter(Ticks now, Random &random);
    /// Keeps every interrupt out until the running handler leaves.
    void mask();
    void leave();

    [[nodiscard]] std::size_t depth() const { return m_running.size(); }
    // Returns the innermost handler. A handler must be running.
    [[nodiscard]] Activity &handler() { return m_lines[m_running.back()].handler; }

private:
    struct Line {
        Activity handler;
        std::int32_t priority = 0;
        Ticks due = never;
        Ticks interval = never; // The kernel's own lines do not repeat.
        Ticks jitter{};
        std::uint64_t repeats = 0;
        Ticks repeatInterval{};
        std::uint64_t taken = 0;
    };
    enum FixedLine : std::size_t { Reschedule, Timer };

    [[nodiscard]] bool canInterrupt(const Line &line) const;
    void updateNextDue();

    std::vector<Line> m_lines;
    std::vector<std::size_t> m_running;
    bool m_masked = false;
    Ticks m_nextDue = never;
};

} // namespace cpt::sim
