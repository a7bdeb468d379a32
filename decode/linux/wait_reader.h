#pragma once

#include "decode/linux/system_calls.h"
#include "decode/linux/translator.h"

namespace cpt::kernel {

/// Says what logged an event.
struct Origin {
    /// Under an interrupt this is the thread that it interrupted. It may be kUnknownThread, or 0.
    std::int64_t thread = kUnknownThread;
    bool inInterrupt = false;
};

/// Holds the system call that each thread is in, as far as the capture shows.
using OpenCalls = std::unordered_map<std::int64_t, SystemCall>;

/// Reads what threads wait for from one family of events, and emits that through the Translator.
/// Threads are given by their ids, which are above 0 except in an Origin.
class WaitReader {
public:
    WaitReader(Translator &kernel, OpenCalls &calls) : m_kernel(kernel), m_calls(calls) {}
    virtual ~WaitReader() = default;

    virtual void enterCall(Moment, std::int64_t /*thread*/, const SystemCall &) {}
    virtual void leaveCall(Moment, std::int64_t /*thread*/, const SystemCall &,
                           std::optional<std::int64_t> /*result*/)
    {
    }

    /// Takes an event that is no system call and has no Tracepoint of its own. `name` is in lower
    /// case, with no subsystem and colon before it.
    virtual void readEvent(Moment, Origin, std::string_view /*name*/, std::span<const FieldView>) {}

    /// The thread still runs. A reader that knows better may change the state.
    virtual void beforeSwitchOut(Moment, std::int64_t /*thread*/, State &) {}
    /// This follows beforeSwitchOut() of the same switch.
    virtual void beforeSwitchIn(Moment, std::int64_t /*thread*/) {}
    /// One wake-up may come twice, as sched_waking and as sched_wakeup. Only the first is sure to
    /// be logged by the waker.
    virtual void beforeWake(Moment, std::int64_t /*thread*/, Origin /*waker*/) {}
    /// The thread has left its CPU for good, and its id may be used again.
    virtual void endThread(Moment, std::int64_t /*thread*/) {}

    /// Events of the CPU are missing up to this moment.
    virtual void lose(Moment) {}
    /// The kernel has restarted, so nothing that was known still holds.
    virtual void restart() {}

protected:
    Translator &kernel() const { return m_kernel; }
    EntityId entityOf(std::int64_t thread) const { return m_kernel.entityOf({thread}); }

    /// Returns null unless the thread was seen to enter a call and has not left it.
    SystemCall *callOf(std::int64_t thread) const
    {
        const auto call = m_calls.find(thread);
        return call == m_calls.end() ? nullptr : &call->second;
    }

private:
    Translator &m_kernel;
    OpenCalls &m_calls;
};

} // namespace cpt::kernel
