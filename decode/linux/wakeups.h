#pragma once

#include "decode/linux/events.h"

namespace cpt::kernel {

class Translator;

/// Makes one wake-up of sched_waking and sched_wakeup, and keeps it from being lost in a race with
/// the switch that puts its thread to sleep.
class Wakeups {
public:
    explicit Wakeups(Translator &kernel) : m_kernel(kernel) {}

    /// Returns whether the event only ends a wake-up that has begun. Otherwise, call wake().
    bool completes(const Event &event);
    /// `waker` is None for whatever runs on the CPU, and is unset if that need not be the waker.
    void wake(Moment at, const Event &event, std::optional<EntityId> waker);

    void create(std::int64_t thread) { m_threads[thread] = {}; }
    void switchOut(Moment at, std::int64_t thread, State state);
    /// Returns whether the thread's first job starts here, since it was first seen being woken.
    bool switchIn(Moment at, std::int64_t thread);

    /// Returns whether there has been any wake-up or switch.
    bool seesScheduler() const { return !m_threads.empty(); }

    /// Events are missing on some CPU.
    void lose() { ++m_losses; }
    /// The ring has wrapped, so some CPUs may not yet be recorded.
    void wrap() { m_wrapped = true; }
    void restart() { m_threads.clear(); }

private:
    /// Holds a wake-up that another CPU logged while the thread still ran.
    struct Early {
        Time time;
        EntityId waker = EntityId::None;
        std::optional<Time> sleptAt;
    };

    struct Sleeper {
        std::optional<std::uint64_t> runsOn;
        std::optional<Early> early;
        /// The CPU that it was woken for, if nothing else has been seen of it.
        std::optional<std::int64_t> firstTarget;
        std::uint64_t losses = 0; ///< How many there had been when it was last woken.
        bool isWaking = false;
    };

    void applyEarly(std::int64_t thread, Sleeper &sleeper);

    Translator &m_kernel;
    std::unordered_map<std::int64_t, Sleeper> m_threads;
    std::uint64_t m_losses = 0;
    bool m_wrapped = false;
};

} // namespace cpt::kernel
