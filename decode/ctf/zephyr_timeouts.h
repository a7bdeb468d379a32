#pragma once

#include "model/core/time.h"

#include <unordered_map>

namespace cpt::ctf {

/// Works out when Zephyr's sleeps and timers are due.
///
/// An event has a timeout's ticks in 32 bits of microseconds. K_FOREVER is -1 tick, and an absolute
/// timeout is -2 ticks less its uptime. A capture does not say how long a tick is or when uptime
/// began. So due times come from the promptest wake-up so far, and lie on a tick once that is sure.
class ZephyrTimeouts {
public:
    /// Notes any timeout, since K_FOREVER shows the length of a tick.
    void note(std::uint32_t timeout);

    bool isForever(std::uint32_t timeout) const;
    /// `previous` is the thread's last absolute timeout, which tells once uptime is long.
    bool isAbsolute(std::uint32_t timeout, std::optional<std::uint32_t> previous = {}) const;
    std::optional<Time> dueTime(std::uint32_t absolute, Time now) const;
    /// Notes that an absolute timeout has made a thread ready.
    void expire(std::uint32_t absolute, Time now);

    struct Timer {
        Duration period{};        ///< Zero for a timer that expires once.
        std::optional<Time> next; ///< The first expiry that no thread has taken.
    };

    void startTimer(std::uint64_t address, std::uint32_t delay, std::uint32_t period, Time now);
    void stopTimer(std::uint64_t address) { m_timers.erase(address); }
    /// Notes that a thread takes that many expiries. Returns null unless the timer is known to run.
    const Timer *takeExpiries(std::uint64_t address, std::uint32_t count, Time now);
    /// Notes that a timer has made a thread ready.
    void expireTimer(std::uint64_t address, Time now);

private:
    struct Anchor {
        std::uint32_t timeout = 0;
        Time due;
    };

    Time onTick(Time time) const;

    std::optional<Duration> m_tick;
    bool m_ticksFromZero = false; ///< Whether tick 0 lies at the capture's time 0.
    std::optional<Anchor> m_anchor;
    std::unordered_map<std::uint64_t, Timer> m_timers;
};

} // namespace cpt::ctf
