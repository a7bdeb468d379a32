#include "decode/linux_timers/timer_reader.h"
#include "decode/linux_timers/timers.h"

#include <fmt/format.h>

#include <numeric>

namespace cpt::kernel {
namespace {

/// The kernel starts such a timer again only when a thread takes its expirations, in the thread's
/// own context. So each restart begins a cycle, and tells how many periods have gone by.
class IntervalReader final : public TimerReader {
public:
    using TimerReader::TimerReader;

    void enterCall(Moment, std::int64_t id, const SystemCall &call) override
    {
        Taker &thread = m_threads[id];
        thread.sleep.isInCall = thread.hasTaken = false;
        if (call.kind == Call::TimerfdSettime || call.kind == Call::Close) {
            const Descriptor key = descriptorOf(id, call);
            if (call.kind == Call::Close)
                m_descriptors.erase(key);
            else if (m_descriptors.size() < kMostTimers)
                m_descriptors[key] = {0, (call.arguments[1].value_or(0) & 1U) != 0};
        }
        if (call.kind == Call::Read && m_descriptors.contains(descriptorOf(id, call)))
            callOf(id)->awaitsTimer = true;
    }

    void leaveCall(Moment at, std::int64_t id, const SystemCall &call,
                   std::optional<std::int64_t> result) override
    {
        Taker &thread = m_threads[id];
        if (call.kind == Call::Read && call.awaitsTimer && result == kCountBytes
            && !thread.hasTaken)
            takeWithoutRestart(at, id, thread, m_descriptors[descriptorOf(id, call)]);
        if (call.kind == Call::Poll || call.kind == Call::Epoll) {
            thread.sleptInPoll = thread.sleep.isInCall;
            thread.idlePolls += thread.sleptInPoll ? 1 : 0;
        }
    }

    void beforeSwitchOut(Moment at, std::int64_t id, State &state) override
    {
        if (state != State::Sleeping)
            return;
        Taker &thread = m_threads[id];
        thread.sleep = {at.time, std::nullopt, true};
        thread.sleptInPoll = false;
        thread.wokenBy.reset();
        const SystemCall *call = knownCallOf(id);
        if (!call || call->kind != Call::Read || !call->awaitsTimer)
            return;
        const Timer *timer = timerAt(m_descriptors[descriptorOf(id, *call)].timer);
        kernel().emit(at,
                      timedWait(EventKind::AwaitPeriod, entityOf(id), at.time,
                                timer && timer->due ? dueOf(*timer->due, at) : std::nullopt));
    }

    void beforeWake(Moment at, std::int64_t id, Origin waker) override
    {
        const auto found = m_threads.find(id);
        if (found == m_threads.end() || found->second.sleep.end || !found->second.sleep.start)
            return;
        Taker &thread = found->second;
        thread.sleep.end = at.time;
        const std::optional<std::uint64_t> address = expiringOn(at, waker);
        Timer *timer = address ? timerAt(*address) : nullptr;
        if (!timer || timer->isTaken)
            return;
        thread.wokenBy = address;
        // With system calls, more is known once the thread has taken the expiry.
        if (knownCallOf(id) || !timer->due)
            return;
        timer->isTaken = true;
        const bool isPeriod = thread.grid.add(*timer->due, at.time - *thread.sleep.start);
        date(at,
             timedWait(isPeriod ? EventKind::AwaitPeriod : EventKind::Delay, entityOf(id), at.time,
                       dueOf(*timer->due, at)));
    }

    void beforeSwitchIn(Moment at, std::int64_t id) override
    {
        if (const auto found = m_threads.find(id);
            found != m_threads.end() && !found->second.sleep.end)
            found->second.sleep.end = at.time;
    }

    void endThread(Moment, std::int64_t id) override { m_threads.erase(id); }

    void lose(Moment) override
    {
        m_threads = decltype(m_threads)();
        m_timers = decltype(m_timers)();
        m_descriptors.clear();
    }

private:
    static constexpr std::size_t kMostTimers = 65536;
    static constexpr std::int64_t kCountBytes = 8;

    struct Timer {
        std::optional<std::int64_t> due;
        std::int64_t period = 0;
        bool isSignal = false;
        bool hasExpired = false;
        bool isTaken = false;   ///< Whether a wait has been given the present due time.
        bool isAwaited = false; ///< Whether a thread has ever slept until it expired.
    };

    /// Holds the id of a process, or else of a thread, and one of its file descriptors.
    using Descriptor = std::pair<std::int64_t, std::uint64_t>;

    struct Timerfd {
        std::uint64_t timer = 0; ///< Its address, if that is known.
        bool isAbsolute = false;
    };

    struct Taker {
        Sleep sleep;
        std::optional<std::uint64_t> wokenBy;
        DueGrid grid;
        bool sleptInPoll = false; ///< Whether the latest sleep was in a poll that has returned.
        bool hasTaken = false;    ///< Whether it has taken expirations in the latest call.
        std::int64_t idlePolls = 0;
        std::int64_t cycles = 0;
    };

    Descriptor descriptorOf(std::int64_t id, const SystemCall &call) const
    {
        return {kernel().threads().update({id}).process.value_or(id),
                static_cast<std::uint32_t>(call.arguments[0].value_or(~0U))};
    }

    Timer *timerAt(std::uint64_t address)
    {
        const auto found = m_timers.find(address);
        return found == m_timers.end() ? nullptr : &found->second;
    }

    /// Returns Other unless the timer is of this reader's kinds.
    TimerUse useOf(const TimerEvent &event, const SystemCall *call)
    {
        if (event.use != TimerUse::Unnamed)
            return event.use;
        const Call kind = call ? call->kind : Call::Other;
        if (kind == Call::TimerfdSettime
            || (kind == Call::Read && call->arguments[2] == std::uint64_t{kCountBytes}))
            return TimerUse::Timerfd;
        const Timer *known = timerAt(event.timer);
        return kind == Call::TimerSettime || (known && known->isSignal) ? TimerUse::Signal
                                                                        : TimerUse::Other;
    }

    void startTimer(Moment at, Origin origin, const TimerEvent &event) override
    {
        const std::int64_t id = origin.inInterrupt ? 0 : origin.thread;
        SystemCall *call = id > 0 ? knownCallOf(id) : nullptr;
        const TimerUse use = useOf(event, call);
        if (use != TimerUse::Timerfd && use != TimerUse::Signal) {
            m_timers.erase(event.timer);
            return;
        }
        if (m_timers.size() == kMostTimers)
            m_timers.clear();
        Timer &timer = m_timers[event.timer];
        const Timer before =
            std::exchange(timer, {.due = event.time, .isSignal = use == TimerUse::Signal});
        if (id <= 0)
            return;
        const bool isRead = call && call->kind == Call::Read;
        if (use == TimerUse::Timerfd && (isRead || (call && call->kind == Call::TimerfdSettime))
            && m_descriptors.size() < kMostTimers) {
            m_descriptors[descriptorOf(id, *call)].timer = event.timer;
            call->awaitsTimer = isRead;
        }
        if (event.isRelative || (call && !isRead && call->kind != Call::SignalWait))
            return; // The program has set it.

        Taker &thread = m_threads[id];
        if (!call && !isRestart(at, event, before)) {
            if (const auto due = dueOf(event.time, at); before.isTaken && due && *due <= at.time) {
                timer.isTaken = true;
                passBy(at, timedWait(EventKind::AwaitPeriod, entityOf(id), at.time, due));
            }
            return;
        }
        if (before.due && event.time > *before.due)
            timer.period = periodAfter(before.period, event.time - *before.due);
        const bool hasSlept = sleptFor(at, thread, event.timer, before, call);
        timer.isAwaited = before.isAwaited || hasSlept;
        // A thread that a signal only interrupts does not wait for it.
        if (hasSlept || (!before.isTaken && (call || timer.isAwaited || !timer.isSignal)))
            take(at, id, thread, before, timer, hasSlept);
    }

    /// Tells a restart from a setting, for which no system call is recorded.
    bool isRestart(Moment at, const TimerEvent &event, const Timer &before) const
    {
        const std::optional<Time> last = before.due ? dueOf(*before.due, at) : std::nullopt;
        const std::optional<Time> next = dueOf(event.time, at);
        return (before.hasExpired || (last && *last <= at.time))
            && (!next || *next > at.time - std::chrono::microseconds(5));
    }

    static std::int64_t periodAfter(std::int64_t period, std::int64_t step)
    {
        constexpr std::int64_t mostParts = 16;
        const std::int64_t common = std::gcd(period, step);
        return common * mostParts >= period ? common : step;
    }

    /// Returns whether the thread's latest sleep was a wait for the timer.
    bool sleptFor(Moment at, const Taker &thread, std::uint64_t address, const Timer &timer,
                  const SystemCall *call)
    {
        constexpr Duration early = std::chrono::microseconds(20);
        constexpr Duration late = std::chrono::microseconds(200);
        if ((call && thread.sleep.isInCall) || thread.wokenBy == address)
            return true;
        if (timer.hasExpired || !thread.sleep.end)
            return false;
        if (timer.due && !seesExpiries())
            clocks().learnIfSame(*thread.sleep.end, *timer.due);
        const std::optional<Time> due = timer.due ? dueOf(*timer.due, at) : std::nullopt;
        if (!due)
            return thread.sleptInPoll;
        return *thread.sleep.end >= *due - early
            && (thread.sleptInPoll || (!call && *thread.sleep.end <= *due + late));
    }

    /// An event loop that mostly wakes for other things has no period, though it has a timer.
    static bool servesOtherEvents(Taker &thread)
    {
        constexpr std::int64_t mostPollsInCycle = 4;
        return thread.idlePolls > mostPollsInCycle * (++thread.cycles + 1);
    }

    void take(Moment at, std::int64_t id, Taker &thread, const Timer &before, const Timer &timer,
              bool hasSlept)
    {
        thread.hasTaken = true;
        thread.sleptInPoll = false;
        thread.wokenBy.reset();
        if (servesOtherEvents(thread))
            return;
        if (hasSlept && before.due && !seesExpiries() && thread.sleep.end) {
            clocks().learnIfSame(*thread.sleep.end, *before.due);
            clocks().learn(*thread.sleep.end, *before.due);
        }
        // Of the expirations that had come when the thread was ready for one, it serves the last.
        std::optional<Time> due = before.due ? dueOf(*before.due, at) : std::nullopt;
        const Time ready = hasSlept ? thread.sleep.start.value_or(at.time) : at.time;
        if (const Duration period(timer.period); due && *due < ready && timer.period > 0)
            *due += period
                * std::min((ready - *due) / period,
                           (timer.due.value_or(0) - before.due.value_or(0)) / timer.period - 1);
        EventHead wait = timedWait(EventKind::AwaitPeriod, entityOf(id), at.time, due);
        wait.object = objectOf(id, timer.isSignal);
        if (before.period > 0)
            wait.setPeriod(Duration(timer.period));
        hasSlept ? date(at, wait) : passBy(at, wait);
    }

    /// The timer expires only once, or the capture has no events of timers.
    void takeWithoutRestart(Moment at, std::int64_t id, Taker &thread, const Timerfd &descriptor)
    {
        const Timer *timer = timerAt(descriptor.timer);
        const bool hasSlept = std::exchange(thread.sleptInPoll, false) || thread.sleep.isInCall;
        if (servesOtherEvents(thread))
            return;
        if (timer && timer->due && hasSlept && !seesExpiries() && thread.sleep.end)
            clocks().learnIfSame(*thread.sleep.end, *timer->due);
        const bool isDelay = timer && !descriptor.isAbsolute;
        const EventHead wait =
            timedWait(isDelay ? EventKind::Delay : EventKind::AwaitPeriod, entityOf(id), at.time,
                      timer && timer->due ? dueOf(*timer->due, at) : std::nullopt);
        hasSlept ? date(at, wait) : passBy(at, wait);
    }

    void expireTimer(Moment, const TimerEvent &event) override
    {
        const bool isNamed = event.use == TimerUse::Timerfd || event.use == TimerUse::Signal;
        if (Timer *timer = isNamed && m_timers.size() < kMostTimers ? &m_timers[event.timer]
                                                                    : timerAt(event.timer))
            timer->hasExpired = true;
    }

    ObjectId objectOf(std::int64_t id, bool isSignal) const
    {
        const std::string name = fmt::format("{} of {}", isSignal ? "signal timer" : "timerfd", id);
        return kernel().context().names.object("linux " + name, {name, ObjectKind::Timer});
    }

    std::unordered_map<std::int64_t, Taker> m_threads;
    std::unordered_map<std::uint64_t, Timer> m_timers; ///< By their addresses.
    std::map<Descriptor, Timerfd> m_descriptors;
};

} // namespace

std::unique_ptr<WaitReader> makeIntervalReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<IntervalReader>(kernel, calls);
}

} // namespace cpt::kernel
