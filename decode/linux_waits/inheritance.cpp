#include "decode/linux_waits/inheritance.h"

#include "decode/linux_waits/futex_table.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

/// The event names the holder but not the lock, so all locks of one holder are one object.
class InheritanceReader final : public WaitReader {
public:
    InheritanceReader(Translator &kernel, OpenCalls &calls)
        : WaitReader(kernel, calls), m_objects(kernel)
    {
    }

    void readEvent(Moment at, Origin origin, std::string_view name,
                   std::span<const FieldView> fields) override
    {
        if (name != "sched_pi_setprio")
            return;
        const auto id = bitsIn(fields, "pid");
        const auto oldBits = bitsIn(fields, "oldprio");
        const auto newBits = bitsIn(fields, "newprio");
        const std::int64_t holder = static_cast<std::int32_t>(id.value_or(0));
        if (holder <= 0 || !oldBits || !newBits)
            return;
        const std::int64_t before = static_cast<std::int32_t>(*oldBits);
        const std::int64_t after = static_cast<std::int32_t>(*newBits);
        const bool inherited = kernel().threads().update({holder, textIn(fields, "comm")}).inherits;
        // Threads of SCHED_DEADLINE all have one priority, and inherit each other's deadlines.
        const bool rises = after < before || (after == before && origin.thread != holder);
        kernel().inheritPriority(at, holder, before, after, rises || inherited);

        if (origin.inInterrupt || origin.thread <= 0)
            return;
        if (origin.thread == holder && !rises)
            unlock(at, holder, after);
        else if (origin.thread != holder && rises)
            lend(at, origin.thread, holder, after);
    }

    void enterCall(Moment at, std::int64_t thread, const SystemCall &) override { end(at, thread); }

    void leaveCall(Moment at, std::int64_t thread, const SystemCall &,
                   std::optional<std::int64_t>) override
    {
        end(at, thread);
    }

    void beforeSwitchOut(Moment, std::int64_t thread, State &state) override
    {
        const auto waiter = m_waiters.find(thread);
        if (waiter == m_waiters.end()
            || (state != State::Sleeping && state != State::Uninterruptible))
            return;
        waiter->second.hasSlept = true;
        state = State::Uninterruptible; // A wait for a lock never ends a job.
    }

    void beforeWake(Moment at, std::int64_t thread, Origin waker) override
    {
        const auto found = m_waiters.find(thread);
        if (found == m_waiters.end())
            return;
        Waiter &waiter = found->second;
        if (waker.inInterrupt && !waiter.isReleased)
            waiter.outcome = ObjectOutcome::Failed;
        else if (!waker.inInterrupt && waker.thread == waiter.holder && !waiter.isReleased)
            give(at, waiter);
    }

    void beforeSwitchIn(Moment at, std::int64_t thread) override
    {
        if (const auto waiter = m_waiters.find(thread);
            waiter != m_waiters.end() && waiter->second.hasSlept)
            end(at, thread);
    }

    void endThread(Moment at, std::int64_t thread) override
    {
        end(at, thread);
        m_holders.erase(thread);
    }

    void lose(Moment) override
    {
        for (const auto &[thread, waiter] : m_waiters)
            m_holders[waiter.holder].waiters.clear();
        m_waiters.clear();
    }

    void restart() override
    {
        m_waiters.clear();
        m_holders.clear();
        m_objects.restart();
    }

private:
    struct Waiter {
        std::int64_t holder = 0;
        std::int64_t priority = 0;
        ObjectId object = ObjectId::None;
        ObjectOutcome outcome = ObjectOutcome::Done;
        bool hasSlept = false; ///< If not, it spins.
        bool isReleased = false;
    };

    struct Holder {
        std::string name;
        ObjectId object = ObjectId::None;
        std::vector<std::int64_t> waiters;
    };

    void lend(Moment at, std::int64_t thread, std::int64_t holder, std::int64_t priority)
    {
        // A thread that already waits is passing its priority along a chain of holders. One that
        // passes on another priority than its own has changed that of a waiter.
        const std::optional<FutexCall> futex = FutexCall::of(callOf(thread));
        if (m_waiters.contains(thread) || (futex && futex->locksPi())
            || kernel().threads().update({thread}).priority.value_or(priority) != priority)
            return;
        // The holder will now keep this priority, so nothing would show where those spins end.
        for (const std::int64_t other : std::vector(m_holders[holder].waiters)) {
            if (!m_waiters.at(other).hasSlept)
                end(at, other);
        }
        Holder &own = m_holders[holder];
        const Catalog &catalog = kernel().context().names.catalog();
        if (const std::string name = catalog.entities[entityOf(holder)].name;
            name != own.name && !m_objects.isFull()) {
            own.name = name;
            own.object =
                m_objects.make(fmt::format("rt_mutex ({})", name), ObjectKind::Mutex, holder);
        }
        if (own.object == ObjectId::None)
            return;
        own.waiters.push_back(thread);
        m_waiters[thread] = {holder, priority, own.object};
        EventHead event = operationOn(own.object, entityOf(thread), ObjectOperation::Take,
                                      ObjectOutcome::Blocked);
        event.other = entityOf(holder);
        event.leave = LeaveReason::Blocked;
        kernel().emit(at, event);
    }

    /// The holder has let go of what the waiters above its new priority wait for.
    void unlock(Moment at, std::int64_t holder, std::int64_t priority)
    {
        const auto own = m_holders.find(holder);
        if (own == m_holders.end())
            return;
        for (const std::int64_t thread : std::vector(own->second.waiters)) {
            Waiter &waiter = m_waiters.at(thread);
            if (waiter.priority >= priority)
                continue;
            if (!waiter.isReleased)
                give(at, waiter);
            if (!waiter.hasSlept)
                end(at, thread);
        }
    }

    void give(Moment at, Waiter &waiter)
    {
        waiter.isReleased = true;
        kernel().emit(at,
                      operationOn(waiter.object, entityOf(waiter.holder), ObjectOperation::Give));
    }

    void end(Moment at, std::int64_t thread)
    {
        const auto node = m_waiters.extract(thread);
        if (!node)
            return;
        const Waiter &waiter = node.mapped();
        if (const auto holder = m_holders.find(waiter.holder); holder != m_holders.end())
            std::erase(holder->second.waiters, thread);
        kernel().emit(
            at,
            operationOn(waiter.object, entityOf(thread), ObjectOperation::Take, waiter.outcome));
    }

    WaitObjects m_objects;
    std::unordered_map<std::int64_t, Waiter> m_waiters;
    std::unordered_map<std::int64_t, Holder> m_holders;
};

} // namespace

std::unique_ptr<WaitReader> makeInheritanceReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<InheritanceReader>(kernel, calls);
}

} // namespace cpt::kernel
