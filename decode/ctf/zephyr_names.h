#pragma once

#include "decode/ctf/dialect.h"
#include "decode/symbols/symbols.h"

namespace cpt::ctf {

/// Tracks the threads, ISRs and functions of a Zephyr system, which are known by their addresses.
class ZephyrNames {
public:
    struct Thread {
        EntityId entity = EntityId::None;
        std::string name; ///< Empty until the thread has a name.
        /// How the thread will leave its CPU, if an event has said.
        std::optional<LeaveReason> leave;
        int life = 0; ///< How often its address has been used before.
        bool isNew = false;
        bool isWaiting = false;    ///< Whether it waits for an object or for a time.
        bool isSuspended = false;  ///< Whether resuming it makes it ready.
        bool turnsDormant = false; ///< Whether it turns dormant once it has left its CPU.
        bool isDead = false;
    };

    explicit ZephyrNames(DecodeContext &context);

    Thread &thread(std::uint64_t address, std::string_view name);
    Thread &create(std::uint64_t address, std::string_view name);
    void markIdle(const Thread &thread);

    /// Returns the channel for the priority if it is a change, and None if it is the first.
    ChannelId setPriority(const Thread &thread, std::int64_t priority);

    /// Zephyr does not say which ISR runs, so this returns one entity for each depth, from 1.
    EntityId isr(std::size_t depth);
    EntityId function(std::uint64_t address);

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
    std::vector<EntityId> m_isrs;
    std::unordered_map<std::uint64_t, std::string> m_creditedThreads;
    StringMap<bool> m_creditedLabels;
};

} // namespace cpt::ctf
