#pragma once

#include "decode/ctf/dialect.h"
#include "decode/ctf/zephyr_events.h"
#include "decode/symbols/symbols.h"

#include <map>

namespace cpt::ctf {

namespace zephyr {

/// Holds a call on a kernel object that has not yet returned.
struct Call {
    Api api;
    ObjectId object = ObjectId::None;
    std::uint64_t gaps = 0; ///< How many gaps the capture had before the call.
    std::int64_t amount = kNoLevel;
    bool waits = false;
    bool hasWaited = false;
    bool isReported = false; ///< Whether its success is known and reported already.
};

} // namespace zephyr

/// Tracks the threads, ISRs, functions and objects of a Zephyr system, by their addresses.
class ZephyrNames {
public:
    struct Thread {
        EntityId entity = EntityId::None;
        std::string name; ///< Empty until the thread has a name.
        /// How the thread will leave its CPU, if an event has said.
        std::optional<LeaveReason> leave;
        int life = 0;                    ///< How often its address has been used before.
        std::vector<zephyr::Call> calls; ///< The innermost is last.
        std::int64_t mutexesHeld = 0;
        std::optional<std::uint32_t>
            lastAbsolute; ///< The latest absolute timeout that it slept to.
        std::optional<std::uint64_t> awaitedTimer;
        bool awaitsAbsolute = false;
        bool isNew = false;
        bool hasRun = false;
        bool isWaiting = false;  ///< Whether it waits for an object or for a time.
        bool isSleeping = false; ///< Whether it waits for a time.
        bool isSuspended = false;
        bool turnsDormant = false; ///< Whether it turns dormant once it has left its CPU.
        bool isDead = false;
    };

    explicit ZephyrNames(DecodeContext &context);

    Thread &thread(std::uint64_t address, std::string_view name);
    Thread &create(std::uint64_t address, std::string_view name);
    void markIdle(const Thread &thread);

    /// The first priority that cannot be inherited is the thread's own. Returns the channel for
    /// changes, or None while there has been none.
    ChannelId setPriority(const Thread &thread, std::int64_t priority, bool mayBeInherited);

    /// Zephyr does not say which ISR runs, so this returns one entity for each depth, from 1.
    EntityId isr(std::size_t depth);
    EntityId function(std::uint64_t address);

    /// An object has its variable's name, or else `noun` and its address.
    ObjectId object(ObjectKind kind, std::string_view noun, std::uint64_t address);
    ObjectId timer(std::uint64_t address) { return object(ObjectKind::Timer, "Timer", address); }
    /// Returns the runnable that stands for a timer's expiry function.
    EntityId callback(std::uint64_t timerAddress);

    /// Returns whether a thread is known to live at `address`.
    bool lives(std::uint64_t address) const;
    /// Forgets the threads' states. They are the same threads, at the same addresses.
    void restart();

    /// Judges an event that names a thread. It learns from each, separately from the above.
    Plausibility creditThread(std::uint64_t address, std::string_view name);
    Plausibility creditLabel(std::string_view label);

private:
    CatalogBuilder &m_names;
    Symbols m_symbols;
    std::unordered_map<std::uint64_t, Thread> m_threads;
    std::unordered_map<std::uint64_t, EntityId> m_functions;
    std::map<std::pair<std::uint64_t, std::string_view>, ObjectId> m_objects;
    std::vector<EntityId> m_isrs;
    std::unordered_map<std::uint64_t, std::string> m_creditedThreads;
    StringMap<bool> m_creditedLabels;
};

} // namespace cpt::ctf
