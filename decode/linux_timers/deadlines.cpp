#include "decode/linux_timers/timer_reader.h"
#include "decode/linux_timers/timers.h"

namespace cpt::kernel {
namespace {

/// A SCHED_DEADLINE thread stays runnable when it yields or has used up its runtime, and no wake-up
/// is logged when its next period begins. Yielding ends a job, and throttling is a wait inside one.
class DeadlineReader final : public TimerReader {
public:
    using TimerReader::TimerReader;

    void enterCall(Moment, std::int64_t id, const SystemCall &call) override
    {
        if (call.kind != Call::Yield)
            return;
        m_seesYields = true;
        if (hasDeadline(id))
            m_threads[id].hasLeftInCall = false;
    }

    /// A thread that yields when its next period has begun goes on at once.
    void leaveCall(Moment at, std::int64_t id, const SystemCall &call,
                   std::optional<std::int64_t>) override
    {
        if (call.kind == Call::Yield && call.entered && hasDeadline(id)
            && !m_threads[id].hasLeftInCall)
            passBy(at, waitOf(at, id, Off::Yielded, {}));
    }

    void beforeSwitchOut(Moment at, std::int64_t id, State &state) override
    {
        const bool isKnown = m_threads.contains(id);
        if (!isKnown && (state != State::Runnable || !hasDeadline(id)))
            return;
        Reservation &thread = m_threads[id];
        thread.off = state == State::Runnable ? reasonToLeave(at, id, thread) : Off::No;
        if (thread.off == Off::No)
            return;
        thread.hasLeftInCall = true;
        thread.left = at.time;
        thread.usualRun = thread.off == Off::Yielded && thread.resumed != Time()
            ? at.time - thread.resumed
            : Duration();
        state = thread.off == Off::Throttled ? State::Uninterruptible : State::Sleeping;
        kernel().emit(
            at, waitOf(at, id, thread.off, thread.due ? dueOf(*thread.due, at) : std::nullopt));
    }

    /// Without the timer's expiry, the thread is first known to be ready when it runs.
    void beforeSwitchIn(Moment at, std::int64_t id) override
    {
        const auto found = m_threads.find(id);
        if (found == m_threads.end())
            return;
        Reservation &thread = found->second;
        thread.resumed = at.time;
        if (thread.off == Off::No)
            return;
        std::optional<Time> due;
        if (thread.due) {
            clocks().learnIfSame(at.time, *thread.due);
            due = dueOf(*thread.due, at);
        }
        const std::optional<TimeRange> interrupt = interruptJustBefore(at);
        thread.showsRelease |= due || (interrupt && interrupt->start > thread.left);
        release(at, id, thread, due, entityOf(0));
    }

    void endThread(Moment, std::int64_t id) override
    {
        if (const auto thread = m_threads.extract(id))
            m_owners.erase(thread.mapped().timer);
    }

    void lose(Moment) override
    {
        m_threads = decltype(m_threads)();
        m_owners = decltype(m_owners)();
    }

private:
    enum class Off : std::uint8_t {
        No,
        Yielded,
        Throttled,
        Either ///< Nothing tells the two apart, so the jobs get no response times.
    };

    struct Reservation {
        Off off = Off::No;
        Time left;
        Time resumed;        ///< When it last got a CPU.
        Duration usualRun{}; ///< How long it ran before its last yield, unless it has been
                             ///< throttled since.
        std::uint64_t timer = 0;
        std::optional<std::int64_t> due;
        bool isDueToInterrupt = false; ///< Whether an interrupt started the timer.
        bool hasLeftInCall = false;
        /// Whether it has been seen to run as soon as its period began.
        bool showsRelease = false;
    };

    bool hasDeadline(std::int64_t id) const
    {
        constexpr std::int64_t deadlinePriority = 100;
        return id > 0 && kernel().priorityOf(id) == deadlinePriority;
    }

    std::optional<TimeRange> interruptJustBefore(Moment at) const
    {
        constexpr Duration longestSwitch = std::chrono::microseconds(20);
        const std::optional<TimeRange> interrupt = kernel().lastInterrupt(at.cpu);
        return interrupt && at.time - interrupt->end <= longestSwitch ? interrupt : std::nullopt;
    }

    Off reasonToLeave(Moment at, std::int64_t id, const Reservation &thread) const
    {
        const SystemCall *call = callOf(id);
        if (call && call->kind == Call::Yield && !thread.hasLeftInCall
            && (thread.due || hasDeadline(id)))
            return Off::Yielded;
        // Nothing less urgent takes the CPU from it, unless it has to wait for its period.
        const std::int64_t next = kernel().incoming(at.cpu);
        if (!thread.due && (next == kUnknownThread || !hasDeadline(id) || outranks(next)))
            return Off::No;
        // Unless it yields, the kernel finds its runtime used up in an interrupt.
        if (m_seesYields)
            return Off::Throttled;
        if (thread.due && m_seesInterrupts)
            return thread.isDueToInterrupt ? Off::Throttled : Off::Yielded;
        if (!kernel().lastInterrupt(at.cpu))
            return Off::Either;
        // An interrupt can come just before a yield by chance, but a usual run fits in the runtime.
        const bool isUsual = at.time - thread.resumed <= thread.usualRun + thread.usualRun / 8;
        return interruptJustBefore(at) && !isUsual ? Off::Throttled : Off::Yielded;
    }

    /// The kernel's migration threads stop all others.
    bool outranks(std::int64_t next) const
    {
        constexpr std::int64_t deadline = -1;
        if (next <= 0)
            return false;
        const Threads::Known &known = kernel().threads().update({next});
        return known.priority == deadline || known.name.starts_with("migration/");
    }

    void startTimer(Moment at, Origin origin, const TimerEvent &event) override
    {
        m_seesInterrupts |= origin.inInterrupt;
        const SystemCall *call = callOf(origin.thread);
        const auto owner = m_owners.find(event.timer);
        // A thread that goes to sleep with no runtime left has its timer started when it is woken.
        const std::int64_t id = owner == m_owners.end() ? origin.thread : owner->second;
        const bool isUnnamedOwn = event.use == TimerUse::Unnamed
            && (owner != m_owners.end()
                || (call && call->kind == Call::Yield && !origin.inInterrupt && hasDeadline(id)
                    && !m_threads[id].due));
        if (id <= 0 || (event.use != TimerUse::Replenish && !isUnnamedOwn))
            return;
        Reservation &thread = m_threads[id];
        m_owners.erase(std::exchange(thread.timer, event.timer));
        m_owners[event.timer] = id;
        thread.due = event.time;
        thread.isDueToInterrupt = origin.inInterrupt;
        if (const std::optional<Time> due = dueOf(event.time, at); due && *due <= at.time)
            thread.due.reset();
    }

    void expireTimer(Moment at, const TimerEvent &event) override
    {
        const auto owner = m_owners.find(event.timer);
        if (owner == m_owners.end())
            return;
        Reservation &thread = m_threads[owner->second];
        thread.showsRelease = true;
        release(at, owner->second, thread, thread.due ? dueOf(*thread.due, at) : std::nullopt,
                EntityId::None);
    }

    void release(Moment at, std::int64_t id, Reservation &thread, std::optional<Time> due,
                 EntityId waker)
    {
        thread.due.reset();
        const Off off = std::exchange(thread.off, Off::No);
        if (off == Off::No || off == Off::Either || !thread.showsRelease)
            return;
        if (due)
            date(at, waitOf(at, id, off, due));
        kernel().emit(at, {.entity = entityOf(id), .other = waker, .kind = EventKind::Wake});
    }

    EventHead waitOf(Moment at, std::int64_t id, Off off, std::optional<Time> due) const
    {
        const bool isThrottled = off == Off::Throttled;
        EventHead wait = timedWait(isThrottled ? EventKind::Delay : EventKind::AwaitPeriod,
                                   entityOf(id), at.time, off == Off::Either ? std::nullopt : due);
        const std::string name =
            isThrottled ? "SCHED_DEADLINE throttling" : "SCHED_DEADLINE period";
        wait.object = kernel().context().names.object("linux " + name, {name, ObjectKind::Timer});
        return wait;
    }

    std::unordered_map<std::int64_t, Reservation> m_threads;
    std::unordered_map<std::uint64_t, std::int64_t> m_owners; ///< By the address of the timer.
    bool m_seesYields = false;
    bool m_seesInterrupts = false; ///< Whether events say that an interrupt logged them.
};

} // namespace

std::unique_ptr<WaitReader> makeDeadlineReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<DeadlineReader>(kernel, calls);
}

} // namespace cpt::kernel
