#include "decode/linux_waits/futexes.h"

#include "decode/linux_waits/futex_table.h"

#include <unordered_set>
#include <utility>

namespace cpt::kernel {
namespace {

class FutexReader final : public WaitReader {
public:
    FutexReader(Translator &kernel, OpenCalls &calls) : WaitReader(kernel, calls), m_table(kernel)
    {
    }

    void enterCall(Moment at, std::int64_t thread, const SystemCall &entered) override
    {
        forget(thread);
        const std::optional<FutexCall> call = FutexCall::of(&entered);
        if (!call)
            return;
        if (call->locksPi()) {
            // The kernel spins while the holder runs, so this wait may never leave its CPU.
            Futex &futex = m_table.ofPiLock(processOf(thread), call->address);
            block(at, thread, begin(thread, *call, futex));
        } else if (call->wakes()) {
            beginWake(at, thread, *call);
        } else if (call->command == Command::CmpRequeuePi) {
            signalPiCondition(at, thread, *call);
        }
    }

    void leaveCall(Moment at, std::int64_t thread, const SystemCall &,
                   std::optional<std::int64_t> result) override
    {
        if (const auto waker = m_wakers.find(thread); waker != m_wakers.end())
            endWake(at, thread, waker->second, result);
        if (const Waiter *waiter = waiterOf(thread); waiter && result)
            endWait(at, thread, *waiter, outcomeOf(*result));
        forget(thread);
    }

    /// The first thread to inherit from a waiter is the holder, and any others form a chain.
    void readEvent(Moment, Origin origin, std::string_view name,
                   std::span<const FieldView> fields) override
    {
        Waiter *waiter = name == "sched_pi_setprio" ? waiterOf(origin.thread) : nullptr;
        if (waiter && waiter->call.locksPi() && waiter->holder == 0 && !origin.inInterrupt)
            waiter->holder = static_cast<std::int64_t>(bitsIn(fields, "pid").value_or(0));
    }

    void beforeSwitchOut(Moment at, std::int64_t thread, State &state) override
    {
        Waiter *waiter = waiterOf(thread);
        // A futex is slept on interruptibly, so this wait is for a lock of the kernel's own.
        if (waiter && state == State::Uninterruptible)
            waiter->holder = 0;
        const std::optional<FutexCall> call =
            state == State::Sleeping ? FutexCall::of(callOf(thread)) : std::nullopt;
        if (!call || callOf(thread)->awaitsTimer)
            return;
        if (!waiter && (call->waits() || call->command == Command::WaitRequeuePi))
            waiter = &begin(thread, *call, futexToWaitOn(thread, *call));
        if (!waiter)
            return;
        setAsleep(*waiter, true);
        block(at, thread, *waiter);
        if (call->locksPi())
            state = State::Uninterruptible; // A wait for a lock never ends a job.
    }

    void beforeWake(Moment at, std::int64_t thread, Origin origin) override
    {
        m_seesWakes = true;
        m_threads.insert(thread);
        Waiter *waiter = waiterOf(thread);
        if (!waiter || !waiter->isAsleep)
            return;
        setAsleep(*waiter, false);
        if (origin.inInterrupt || origin.thread <= 0)
            return;
        const auto found = m_wakers.find(origin.thread);
        if (found == m_wakers.end()) {
            // The kernel unlocks a robust mutex for a holder that dies.
            if (waiter->futex->mayBeLock && waiter->call.holder() == origin.thread) {
                m_table.noteWake(*waiter->futex, origin.thread,
                                 {.command = Command::Wake, .value = 1});
                give(at, origin.thread, *waiter->futex);
            }
            return;
        }
        Waker &waker = found->second;
        if (waker.futex != waiter->futex && mayBeSameWord(waker.call, waiter->call)) {
            m_table.alias(processOf(origin.thread), waker.call.address, *waiter->futex);
            m_table.noteWake(*waiter->futex, origin.thread, waker.call);
            waker.futex = waiter->futex;
        }
        if (!waker.futex || (waker.futex != waiter->futex && waker.futex != waiter->mutex))
            return;
        if (!waker.given) {
            waker.given = at.time;
            give(at, origin.thread, *waker.futex);
        }
        if (waker.futex == waiter->futex && !waker.futex->isLock)
            waiter->supply = {entityOf(origin.thread), *waker.given};
    }

    void beforeSwitchIn(Moment, std::int64_t thread) override { m_threads.insert(thread); }

    void endThread(Moment, std::int64_t thread) override
    {
        forget(thread);
        m_threads.erase(thread);
    }

    void lose(Moment) override
    {
        while (!m_waiters.empty())
            forget(m_waiters.begin()->first);
        m_wakers.clear();
    }

    void restart() override
    {
        lose({});
        m_threads.clear();
        m_table.restart();
    }

private:
    using Command = FutexCall::Command;

    struct Waiter {
        FutexCall call;
        Futex *futex = nullptr;
        ObjectOperation operation = ObjectOperation::Wait;
        Futex *mutex = nullptr;  ///< The PI mutex to which the kernel has moved it.
        std::int64_t holder = 0; ///< The thread that has inherited its priority.
        bool isAsleep = false;
        Supply supply;
    };

    struct Waker {
        FutexCall call;
        Futex *futex = nullptr;
        std::optional<Time> given;
        std::vector<std::int64_t> requeued;
    };

    std::int64_t processOf(std::int64_t thread) const
    {
        return kernel().threads().update({thread}).process.value_or(0);
    }

    Waiter *waiterOf(std::int64_t thread)
    {
        const auto found = m_waiters.find(thread);
        return found == m_waiters.end() ? nullptr : &found->second;
    }

    /// Processes may map shared memory anywhere, but only in whole pages.
    static bool mayBeSameWord(const FutexCall &wake, const FutexCall &wait)
    {
        constexpr std::uint64_t leastPage = 4096;
        return wake.address == wait.address
            || (wake.isShared && wait.isShared
                && wake.address % leastPage == wait.address % leastPage);
    }

    // --- Waiting ---

    Futex &futexToWaitOn(std::int64_t thread, const FutexCall &call)
    {
        const std::int64_t process = processOf(thread);
        // glibc joins a thread by waiting while a shared word holds that thread's id.
        const std::int64_t id = call.value.value_or(0);
        if (call.isShared && id > 2 && id != thread && m_threads.contains(id)
            && processOf(id) == process && !m_table.find(process, call.address))
            return m_table.ofJoins(process);
        return m_table.ofWait(process, thread, call);
    }

    Waiter &begin(std::int64_t thread, const FutexCall &call, Futex &futex)
    {
        if (call.command == Command::WaitRequeuePi)
            m_piConditionWaiters[&futex].push_back(thread);
        const auto operation = futex.mayBeLock ? ObjectOperation::Take : ObjectOperation::Wait;
        return m_waiters[thread] = {call, &futex, operation};
    }

    static void setAsleep(Waiter &waiter, bool isAsleep)
    {
        if (std::exchange(waiter.isAsleep, isAsleep) == isAsleep)
            return;
        for (Futex *futex : {waiter.futex, waiter.mutex}) {
            if (futex)
                futex->sleepers += isAsleep ? 1 : -1;
        }
    }

    void block(Moment at, std::int64_t thread, const Waiter &waiter)
    {
        EventHead event = operationOn(waiter.futex->object, entityOf(thread), waiter.operation,
                                      ObjectOutcome::Blocked);
        if (waiter.holder > 0 && waiter.holder != thread)
            event.other = entityOf(waiter.holder);
        kernel().emit(at, event);
    }

    void endWait(Moment at, std::int64_t thread, const Waiter &waiter, ObjectOutcome outcome)
    {
        if (outcome == ObjectOutcome::Done)
            waiter.futex->lastWoken = thread;
        if (waiter.mutex)
            kernel().emit(at,
                          operationOn(waiter.mutex->object, entityOf(thread), ObjectOperation::Take,
                                      outcome));
        EventHead event =
            operationOn(waiter.futex->object, entityOf(thread), waiter.operation, outcome);
        linkTo(event, at.time, waiter.supply);
        kernel().emit(at, event);
    }

    void forget(std::int64_t thread)
    {
        m_wakers.erase(thread);
        const auto node = m_waiters.extract(thread);
        if (!node)
            return;
        Waiter &waiter = node.mapped();
        setAsleep(waiter, false);
        if (const auto queue = m_piConditionWaiters.find(waiter.futex);
            queue != m_piConditionWaiters.end()) {
            std::erase(queue->second, thread);
            if (queue->second.empty())
                m_piConditionWaiters.erase(queue);
        }
    }

    // --- Waking ---

    /// The holder can be preempted on its way to the wake-up, so the unlock is put there if it can.
    void beginWake(Moment at, std::int64_t thread, const FutexCall &call)
    {
        Waker &waker = m_wakers[thread] = {call, m_table.find(processOf(thread), call.address)};
        if (!waker.futex)
            return;
        m_table.noteWake(*waker.futex, thread, call);
        if (waker.futex->mayBeLock && (waker.futex->sleepers == 0 || !m_seesWakes)) {
            waker.given = at.time;
            give(at, thread, *waker.futex);
        }
    }

    void endWake(Moment at, std::int64_t thread, const Waker &waker,
                 std::optional<std::int64_t> result)
    {
        for (const std::int64_t moved : waker.requeued)
            endRequeue(at, moved, result > 0);
        if (waker.futex && !waker.given && result >= (waker.futex->mayBeLock ? 0 : 1))
            give(at, thread, *waker.futex);
    }

    void give(Moment at, std::int64_t thread, const Futex &futex)
    {
        kernel().emit(at, operationOn(futex.object, entityOf(thread), ObjectOperation::Give));
    }

    // --- Condition variables whose waiters the kernel moves to a PI mutex ---

    /// The kernel takes the most urgent waiter, and then as many more as the call asks for.
    void signalPiCondition(Moment at, std::int64_t thread, const FutexCall &call)
    {
        Futex *futex = m_table.find(processOf(thread), call.address);
        const auto queue = m_piConditionWaiters.find(futex);
        if (queue == m_piConditionWaiters.end())
            return;
        std::vector<std::int64_t> chosen = queue->second;
        std::erase_if(chosen, [&](std::int64_t each) {
            const Waiter &waiter = m_waiters.at(each);
            return !waiter.isAsleep || waiter.mutex;
        });
        std::ranges::stable_sort(chosen, std::greater(), [&](std::int64_t each) {
            return std::max<std::int64_t>(kernel().priorityOf(each).value_or(-1), -1);
        });
        chosen.resize(
            std::min<std::uint64_t>(chosen.size(), static_cast<std::uint32_t>(call.fourth) + 1ULL));
        for (const std::int64_t each : chosen)
            m_waiters.at(each).supply = {entityOf(thread), at.time};
        m_wakers[thread] = {call, futex, at.time, std::move(chosen)};
        give(at, thread, *futex);
    }

    /// A waiter that is still asleep now waits for the mutex.
    void endRequeue(Moment at, std::int64_t thread, bool succeeded)
    {
        Waiter *waiter = waiterOf(thread);
        if (!waiter || !waiter->isAsleep || waiter->mutex
            || waiter->call.command != Command::WaitRequeuePi)
            return;
        if (!succeeded) {
            waiter->supply = {};
            return;
        }
        Futex &mutex = m_table.ofPiLock(processOf(thread), waiter->call.secondAddress);
        if (mutex.isMany)
            return;
        waiter->mutex = &mutex;
        ++mutex.sleepers;
        EventHead event = operationOn(mutex.object, entityOf(thread), ObjectOperation::Take,
                                      ObjectOutcome::Blocked);
        event.leave = LeaveReason::Blocked;
        kernel().emit(at, event);
    }

    FutexTable m_table;
    std::unordered_map<std::int64_t, Waiter> m_waiters;
    std::unordered_map<std::int64_t, Waker> m_wakers;
    std::map<const Futex *, std::vector<std::int64_t>> m_piConditionWaiters; ///< Oldest first.
    std::unordered_set<std::int64_t> m_threads; ///< Those that are known to be alive.
    bool m_seesWakes = false;
};

} // namespace

std::unique_ptr<WaitReader> makeFutexReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<FutexReader>(kernel, calls);
}

} // namespace cpt::kernel
