#include "decode/linux_timers/timer_reader.h"
#include "decode/linux_timers/timers.h"

#include <unordered_set>

namespace cpt::kernel {
namespace {

/// Says what a timer's due time means.
enum class Aim : std::uint8_t {
    Period, ///< The thread sleeps until a time that it has named.
    Length, ///< It sleeps or waits for a length of time.
    Unsure  ///< It may be either, or a timeout that is never meant to come.
};

bool isSleepCall(const SystemCall *call)
{
    return call && (call->kind == Call::Nanosleep || call->kind == Call::ClockNanosleep);
}

Aim aimOf(const SystemCall *call)
{
    constexpr std::uint64_t absoluteTime = 1, futexCommand = 0x7F, futexWait = 0;
    switch (call ? call->kind : Call::Other) {
    case Call::ClockNanosleep:
        if (!call->arguments[1])
            return Aim::Unsure;
        return (*call->arguments[1] & absoluteTime) != 0 ? Aim::Period : Aim::Length;
    case Call::Futex:
        return (call->arguments[1].value_or(1) & futexCommand) == futexWait ? Aim::Length
                                                                            : Aim::Unsure;
    case Call::Nanosleep:
    case Call::Poll:
    case Call::Epoll:
    case Call::SignalWait:
        return Aim::Length;
    default:
        return Aim::Unsure;
    }
}

bool hasTimedOut(const SystemCall &call, std::optional<std::int64_t> result)
{
    constexpr std::int64_t timedOut = -110, tryAgain = -11;
    if (isSleepCall(&call) || call.kind == Call::Poll || call.kind == Call::Epoll)
        return result == 0;
    return result == (call.kind == Call::SignalWait ? tryAgain : timedOut);
}

/// Counts the system calls of each cycle, which tell one long cycle from several.
class CycleCalls {
public:
    void add() { ++m_count; }

    /// Ends the count, and returns whether it is too low for two cycles.
    bool endsOneCycle()
    {
        const bool isOne = m_count < 2 * m_usual.value_or(0);
        if (m_count == m_last)
            m_usual = m_usual ? std::min(*m_usual, m_count) : m_count;
        m_last = std::exchange(m_count, 0);
        return isOne;
    }

private:
    std::int64_t m_count = 0;
    std::int64_t m_last = -1;
    std::optional<std::int64_t> m_usual;
};

class SleepReader final : public TimerReader {
public:
    using TimerReader::TimerReader;

    void enterCall(Moment at, std::int64_t id, const SystemCall &call) override
    {
        Sleeper &thread = m_threads[id];
        stopTimer(thread);
        thread.sleep.isInCall = thread.isDated = false;
        const Aim aim = aimOf(&call);
        if (call.kind == Call::Exit)
            kernel().emit(at,
                          {.entity = entityOf(id),
                           .kind = EventKind::Delay,
                           .operation = ObjectOperation::Delete});
        if (call.kind != Call::Futex && !isSleepCall(&call))
            thread.calls.add();
        if (!isSleepCall(&call))
            return;
        callOf(id)->awaitsTimer = true;
        kernel().emit(at, timedWait(kindOf(aim == Aim::Period), entityOf(id), at.time, {}));
    }

    void leaveCall(Moment at, std::int64_t id, const SystemCall &call,
                   std::optional<std::int64_t> result) override
    {
        Sleeper &thread = m_threads[id];
        if (thread.timer && hasTimedOut(call, result)) {
            if (!seesExpiries() && thread.timer->hasSlept && thread.sleep.end)
                learnFromWake(*thread.sleep.end, *thread.timer);
            expire(at, id, thread);
        } else if (isSleepCall(&call) && call.entered && result == 0 && !thread.sleep.isInCall
                   && !thread.isDated) {
            passBy(at, timedWait(kindOf(aimOf(&call) == Aim::Period), entityOf(id), at.time, {}));
        }
        stopTimer(thread);
    }

    void beforeSwitchOut(Moment at, std::int64_t id, State &state) override
    {
        const auto found = m_threads.find(id);
        if (found == m_threads.end() || state != State::Sleeping)
            return;
        Sleeper &thread = found->second;
        thread.sleep = {at.time, std::nullopt, true};
        if (!thread.timer)
            return;
        // A timer that has not ended one sleep has been cancelled.
        if (std::exchange(thread.timer->hasSlept, true) && !thread.timer->isUnnamed)
            return stopTimer(thread);
        if (thread.timer->aim == Aim::Unsure && isLoopsFutex(id, thread)
            && thread.timeouts.holds(thread.timer->due))
            kernel().emit(at,
                          timedWait(EventKind::AwaitPeriod, entityOf(id), at.time,
                                    dueOf(thread.timer->due, at)));
    }

    void beforeWake(Moment at, std::int64_t id, Origin waker) override
    {
        // Only a thread that is about to sleep can be woken, so this is how a sleep that was due
        // looks.
        if (waker.inInterrupt && waker.thread == id && !m_seesTimers && !knownCallOf(id))
            kernel().emit(at,
                          {.entity = entityOf(id),
                           .kind = EventKind::Delay,
                           .operation = ObjectOperation::Stop});

        const auto found = m_threads.find(id);
        if (found == m_threads.end())
            return;
        Sleeper &thread = found->second;
        if (!thread.sleep.end)
            thread.sleep.end = at.time;
        if (!thread.timer)
            return;
        const Timer &timer = *thread.timer;
        if (timer.isUnnamed && expiringOn(at, waker) == timer.address) {
            if (timer.endsWork(thread.sleep, at.time) && m_callbacks.size() < kMostCallbacks)
                m_callbacks.insert(timer.callback);
            return expire(at, id, thread);
        }
        // With neither the timer's expiry nor a call's result, only the time tells.
        if (seesExpiries() || knownCallOf(id) || timer.isUnnamed)
            return;
        if (waker.inInterrupt && timer.hasSlept)
            clocks().learnIfSame(at.time, timer.latest);
        if (const auto due = dueOf(timer.due, at); due && *due <= at.time + kPrintedTime)
            expire(at, id, thread);
    }

    void beforeSwitchIn(Moment at, std::int64_t id) override
    {
        if (const auto found = m_threads.find(id);
            found != m_threads.end() && found->second.sleep.start && !found->second.sleep.end)
            beforeWake(at, id, {});
    }

    void endThread(Moment, std::int64_t id) override
    {
        if (auto thread = m_threads.extract(id))
            stopTimer(thread.mapped());
    }

    void lose(Moment) override
    {
        m_threads = decltype(m_threads)();
        m_owners = decltype(m_owners)();
    }

private:
    static constexpr std::size_t kMostCallbacks = 16;
    static constexpr Duration kPrintedTime = std::chrono::microseconds(1);

    struct Timer {
        std::uint64_t address = 0;
        std::uint64_t callback = 0;
        std::int64_t due = 0;
        std::int64_t latest = 0;
        Time started;
        Aim aim = Aim::Unsure;
        bool isUnnamed = false; ///< Whether it may be any of the kernel's timers.
        bool hasSlept = false;

        /// Returns whether the thread did nothing between starting the timer and sleeping.
        bool endsWork(const Sleep &sleep, Time now) const
        {
            constexpr Duration longestArming = std::chrono::microseconds(20);
            return hasSlept && sleep.start.value_or(now) - started < longestArming;
        }
    };

    struct Sleeper {
        std::optional<Timer> timer;
        Sleep sleep;
        DueGrid periods;
        DueGrid timeouts;
        std::uint64_t futex = 0; ///< The futex whose timeouts lie on their grid.
        CycleCalls calls;
        bool isDated = false; ///< Whether a timer has been started in the latest call.
    };

    static EventKind kindOf(bool isPeriod)
    {
        return isPeriod ? EventKind::AwaitPeriod : EventKind::Delay;
    }

    void startTimer(Moment at, Origin origin, const TimerEvent &event) override
    {
        if (origin.thread <= 0 || origin.inInterrupt
            || (event.use != TimerUse::Sleep && event.use != TimerUse::Unnamed))
            return;
        m_seesTimers = true;
        const std::int64_t id = origin.thread;
        const SystemCall *call = knownCallOf(id);
        const bool isKnown = event.use == TimerUse::Sleep || m_callbacks.contains(event.callback);
        Sleeper &thread = m_threads[id];
        if (!isKnown && call && !mayTimeOut(*call, thread))
            return;
        if (!isKnown && isSleepCall(call) && m_callbacks.size() < kMostCallbacks)
            m_callbacks.insert(event.callback);
        if (!isKnown && thread.timer && !thread.timer->isUnnamed && !thread.timer->hasSlept)
            return;

        stopTimer(thread);
        const Timer &timer = thread.timer.emplace(
            Timer{event.timer, event.callback, event.time, event.latest, at.time,
                  event.isRelative ? Aim::Length : aimOf(call), !isKnown && !isSleepCall(call)});
        m_owners[event.timer] = id;
        thread.isDated = true;
        const std::optional<Time> due = dueOf(event.time, at);
        // Seconds may be the gap between two clocks, of which only one is known so far.
        if (due && *due <= at.time && !timer.isUnnamed
            && (at.time - *due < std::chrono::seconds(1) || thread.periods.holds(timer.due)))
            expire(at, id, thread);
        else if (isSleepCall(call) && due > at.time)
            date(at, timedWait(kindOf(timer.aim == Aim::Period), entityOf(id), at.time, due));
    }

    /// Returns whether a timer that is started in this call may be the call's own.
    static bool mayTimeOut(const SystemCall &call, const Sleeper &thread)
    {
        return !thread.sleep.isInCall
            && (isSleepCall(&call) || call.kind == Call::Futex || call.kind == Call::Poll
                || call.kind == Call::Epoll);
    }

    void expireTimer(Moment at, const TimerEvent &event) override
    {
        const auto owner = m_owners.find(event.timer);
        if (owner == m_owners.end())
            return;
        const std::int64_t id = owner->second;
        Sleeper &thread = m_threads[id];
        if (thread.timer && !thread.timer->isUnnamed && event.time >= thread.timer->due
            && !(thread.timer->hasSlept && thread.sleep.end))
            expire(at, id, thread);
    }

    void expire(Moment at, std::int64_t id, Sleeper &thread)
    {
        if (!thread.timer)
            return;
        const Timer timer = *thread.timer;
        stopTimer(thread);
        const Duration slept =
            timer.hasSlept ? at.time - thread.sleep.start.value_or(at.time) : Duration();
        DueGrid &grid = timer.aim == Aim::Period ? thread.periods : thread.timeouts;
        const std::optional<Duration> period = grid.periodBeforeGap(timer.due);
        const bool isOnGrid = timer.aim != Aim::Length && grid.add(timer.due, slept);
        const bool isPeriod = isOnGrid || timer.aim == Aim::Period;
        if (const SystemCall *call = knownCallOf(id); isOnGrid && call && call->kind == Call::Futex)
            thread.futex = call->arguments[0].value_or(0);

        EventHead wait = timedWait(kindOf(isPeriod), entityOf(id), at.time, dueOf(timer.due, at));
        // A period says that those left out were skipped, and were not run without a sleep.
        if (isPeriod && thread.calls.endsOneCycle() && period)
            wait.setPeriod(*period);
        timer.hasSlept ? date(at, wait) : passBy(at, wait);
    }

    /// A wake-up is all that relates the clocks if no expiry is recorded.
    void learnFromWake(Time woken, const Timer &timer)
    {
        clocks().learnIfSame(woken, timer.latest);
        clocks().learn(woken, timer.latest);
    }

    /// A condition variable of glibc takes turns between two futexes.
    bool isLoopsFutex(std::int64_t id, const Sleeper &thread) const
    {
        constexpr std::uint64_t futexBytes = 4;
        const SystemCall *call = knownCallOf(id);
        const std::uint64_t futex =
            call && call->kind == Call::Futex ? call->arguments[0].value_or(0) : 0;
        return futex != 0
            && std::max(futex, thread.futex) - std::min(futex, thread.futex) <= futexBytes;
    }

    void stopTimer(Sleeper &thread)
    {
        if (const std::optional<Timer> timer = std::exchange(thread.timer, std::nullopt))
            m_owners.erase(timer->address);
    }

    std::unordered_map<std::int64_t, Sleeper> m_threads;
    std::unordered_map<std::uint64_t, std::int64_t> m_owners; ///< By the address of the timer.
    std::unordered_set<std::uint64_t> m_callbacks; ///< The addresses that turned out to end sleeps.
    bool m_seesTimers = false;
};

} // namespace

std::unique_ptr<WaitReader> makeSleepReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<SleepReader>(kernel, calls);
}

} // namespace cpt::kernel
