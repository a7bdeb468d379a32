#pragma once

#include "decode/ctf/zephyr_names.h"
#include "decode/ctf/zephyr_timeouts.h"

#include <functional>

namespace cpt::ctf {

/// Reports Zephyr's sleeps and timers: delays, waits for a period, and callbacks.
class ZephyrSleeps {
public:
    using Thread = ZephyrNames::Thread;
    using Emit = std::function<void(const EventHead &)>;

    ZephyrSleeps(ZephyrNames &names, Emit emit) : m_names(names), m_emit(std::move(emit)) {}

    void add(const zephyr::Plan &plan, const Record &event, Thread &caller, Time now);
    /// Learns from the timeout of any event.
    void note(const zephyr::Plan &plan, const Record &event);
    /// Notes that `thread` is made ready.
    void wake(const Thread &thread, Time now);
    /// Forgets all due times, since the clock has restarted.
    void forget() { m_timeouts = {}; }

private:
    void sleep(Thread &thread, std::uint32_t timeout, Time now);
    void awaitTimer(Thread &thread, std::uint64_t address, Time now);
    void leaveTimer(Thread &thread, std::uint64_t address, std::uint32_t expiries, Time now);
    void emitOperation(std::uint64_t address, ObjectOperation operation);
    void emitWait(EventHead event, std::optional<Time> due, Time now);

    ZephyrNames &m_names;
    Emit m_emit;
    ZephyrTimeouts m_timeouts;
};

} // namespace cpt::ctf
