#pragma once

#include "decode/ctf/zephyr_names.h"

#include <functional>

namespace cpt::ctf {

/// Turns the entries and exits of Zephyr's calls on kernel objects into operations.
///
/// Zephyr traces an exit late, often after the thread that the call woke has run. So a call that
/// wakes a thread is reported then, and its exit is not.
class ZephyrCalls {
public:
    using Thread = ZephyrNames::Thread;
    using Emit = std::function<void(const EventHead &)>;

    ZephyrCalls(ZephyrNames &names, Emit emit) : m_names(names), m_emit(std::move(emit)) {}

    /// `caller` is the running thread, or stands for the ISRs of a CPU.
    void add(const zephyr::Plan &plan, const Record &event, Thread &caller);

    /// Notes that `thread` is about to wait, and sets how it leaves its CPU.
    void pend(Thread &thread);

    /// Calls `wake`, with what `caller` did to make `thread` ready reported around it.
    void wake(Thread &caller, Thread &thread, const std::function<void()> &wake);

    /// Returns whether a priority that `caller` gives to `thread` now may be an inherited one.
    bool mayInherit(Thread &caller, const Thread &thread) const;

    /// Forgets the calls under way and the holders of mutexes, since events are missing.
    void forget() { ++m_gaps; }

private:
    using Call = zephyr::Call;

    struct Lock {
        Thread *owner = nullptr;
        EntityId entity = EntityId::None; ///< Tells the owner from a later thread at its address.
        std::int64_t depth = 0;
        std::uint64_t gaps = 0;
    };

    Call *innermost(Thread &caller) const;
    void block(Call &call, Thread &caller);
    void finish(Call call, const zephyr::Plan &plan, const Record &event, Thread &caller);
    bool changesHands(const Call &call, Thread &caller);
    void report(const Call &call, ObjectOutcome outcome, EntityId by = EntityId::None);

    ZephyrNames &m_names;
    Emit m_emit;
    std::unordered_map<ObjectId, Lock> m_mutexes;
    std::uint64_t m_gaps = 0;
};

} // namespace cpt::ctf
