#pragma once

#include "decode/linux_timers/timer_events.h"

#include <deque>

namespace cpt::kernel {

/// How far from the present a timer's due time is sought among the clocks.
constexpr Duration kTimerReach = std::chrono::hours(24);

/// Tells the timeouts that a loop aims at its periods from all others. Only the former lie on a
/// grid to the nanosecond, since the kernel adds a relative timeout to the time of the call.
class DueGrid {
public:
    /// Takes a timer that has expired, and returns whether it lies on the grid.
    bool add(std::int64_t due, Duration slept);

    bool holds(std::int64_t due) const;
    /// Returns the period if `due` lies on the grid and leaves out a point of it.
    std::optional<Duration> periodBeforeGap(std::int64_t due) const;

private:
    struct Expiry {
        std::int64_t due;
        Duration slept;
    };

    std::deque<Expiry> m_recent;
    std::int64_t m_last = 0;
    std::int64_t m_period = 0;
};

/// Holds the latest sleep of a thread.
struct Sleep {
    std::optional<Time> start;
    std::optional<Time> end;
    bool isInCall = false; ///< Whether it came in the thread's latest system call.
};

/// Holds what the readers of timers share.
class TimerReader : public WaitReader {
public:
    TimerReader(Translator &kernel, OpenCalls &calls) : WaitReader(kernel, calls), m_clocks(kernel)
    {
    }

    void readEvent(Moment at, Origin origin, std::string_view name,
                   std::span<const FieldView> fields) final;
    void restart() final;

protected:
    virtual void startTimer(Moment at, Origin origin, const TimerEvent &event) = 0;
    virtual void expireTimer(Moment at, const TimerEvent &event) = 0;

    /// Returns the timer whose callback makes a wake-up on this CPU, as far as events show.
    std::optional<std::uint64_t> expiringOn(Moment at, Origin waker) const;
    bool seesExpiries() const { return m_seesExpiries; }

    /// Says what the thread's wait is for, whether that is about to begin, under way or just over.
    void date(Moment at, EventHead wait);
    /// Says that the thread has come to a wait which was already due.
    void passBy(Moment at, EventHead wait);

    /// As callOf(), but a call of which only the number is known could be any.
    SystemCall *knownCallOf(std::int64_t thread) const
    {
        SystemCall *call = callOf(thread);
        return call && !call->name.empty() ? call : nullptr;
    }

    TimerClocks &clocks() { return m_clocks; }
    std::optional<Time> dueOf(std::int64_t time, Moment at) const
    {
        return m_clocks.timeOf(time, at.time, kTimerReach);
    }

private:
    struct Expiry {
        std::uint64_t timer = 0;
        std::int64_t thread = 0;
        Time time;
    };

    TimerClocks m_clocks;
    std::unordered_map<std::uint64_t, std::optional<Expiry>> m_expiring; ///< By CPU.
    bool m_seesExpiries = false;
};

} // namespace cpt::kernel
