#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Says what a high-resolution timer is for, which its callback tells.
enum class TimerUse : std::uint8_t {
    Unnamed, ///< The tracer gives only the callback's address.
    Other,
    Sleep, ///< It ends one sleep, or one wait that has a timeout.
    Timerfd,
    Signal,   ///< A POSIX timer or an itimer.
    Replenish ///< It gives a SCHED_DEADLINE thread the runtime of its next period.
};

/// Holds a hrtimer event. Its times are nanoseconds on the timer's own clock.
struct TimerEvent {
    enum class Kind : std::uint8_t { Start, Expire, Return };

    Kind kind = Kind::Start;
    std::uint64_t timer = 0;
    TimerUse use = TimerUse::Unnamed;
    std::uint64_t callback = 0; ///< Known only if the use is Unnamed.
    std::int64_t time = 0;      ///< When a timer that starts is due, or the present at an expiry.
    std::int64_t latest = 0;    ///< When it is due with all its slack.
    bool isRelative = false;    ///< False if the tracer does not say.
};

/// Returns nothing for any other event.
std::optional<TimerEvent> parseTimerEvent(std::string_view name, std::span<const FieldView> fields);

/// Relates the clocks of timers to the capture's clock. Events do not say which clock a timer is
/// on, but the clocks are either the same or seconds apart.
class TimerClocks {
public:
    explicit TimerClocks(Translator &kernel) : m_kernel(kernel) {}

    /// Learns from an event that came soon after a timer's clock had shown `time`.
    void learn(Time event, std::int64_t time);
    /// As learn(), for an event that may have had another cause. It can show only that the clocks
    /// are the same.
    void learnIfSame(Time event, std::int64_t time);

    /// Returns when a timer's clock shows `time`, if a known clock puts that within `reach` of now.
    std::optional<Time> timeOf(std::int64_t time, Time now, Duration reach) const;

    void forget()
    {
        m_clocks.clear();
        m_sameness = 0;
    }

private:
    struct Clock {
        Duration offset; ///< What the capture's clock shows, less what this one does.
        Time learnt;
        /// A run of events that came much later than the offset allows, and the least of them.
        int lateEvents = 0;
        Duration lateOffset{};
    };

    Translator &m_kernel;
    std::vector<Clock> m_clocks;
    std::int64_t m_sameness =
        0; ///< Above 0 if wake-ups show that the capture is on a timer's clock.
};

/// Returns an event of the kind Delay or AwaitPeriod.
EventHead timedWait(EventKind kind, EntityId thread, Time now, std::optional<Time> due);

} // namespace cpt::kernel
