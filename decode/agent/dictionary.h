#pragma once

#include "decode/agent/names.h"
#include "decode/agent/samplers.h"

#include <unordered_set>

namespace cpt::agent {

/// Holds what the agent's catalog frames say.
///
/// Frames wait until open(), and are then applied in a fixed order, so that ids do not depend on
/// the output that carried them. Later frames take effect at once, but cannot change the clock.
class Dictionary {
public:
    explicit Dictionary(DecodeContext &context)
        : m_context(context), m_samplers(context), m_names(context, m_samplers)
    {
    }

    /// Takes a catalog frame, and ignores repeats.
    void add(const Frame &frame);
    void open();

    /// Takes a frame that moved from the catalog to the ring.
    void addRetired(const Frame &frame);

    /// Notes that the target restarted. Frames wait for open() again.
    void restart();

    /// Returns whether the agent is known not to report where its clock may have lost time.
    bool clockUnwatched() const { return m_clockUnwatched; }

    struct Slot {
        bool described = false;
        CounterId counter = CounterId::None;
        ChannelId channel = ChannelId::None; ///< Replaces `counter` if it is of the whole SoC.
        std::uint64_t mostPerCycle = 1;
        std::uint64_t mask = 0xFF; ///< Every counter has at least these bits.
        bool reportsOverflow = false;
        bool isTaskClock = false;  ///< Whether it is a Linux thread's time on a CPU.
        std::uint8_t wrapFlag = 0; ///< Its flag in the DWT's wrap packets, if they widen it.
    };
    using Slots = std::array<Slot, CPT_WIRE_MAX_COUNTERS>;

    const Slots &slotsOf(std::uint64_t core) { return m_slots[core]; }

    /// Describes the Linux thread behind one of the agent's cores. Older agents say none of this.
    struct Thread {
        std::optional<std::uint64_t> id;
        std::uint64_t process = 0;
        std::string processName;
        std::uint64_t flags = 0;
        std::vector<HookCost> hookCosts; ///< These wait for a core that the thread runs on.
    };

    /// Returns whether the agent's cores are the threads of a Linux program.
    bool hasThreads() const { return m_hasThreads; }
    void expectThreads() { m_hasThreads = true; }
    Thread &thread(std::uint64_t core) { return m_threads[core]; }

    /// For a thread, this adds a lane of its own to the capture.
    CoreId core(std::uint64_t number);
    std::string coreName(std::uint64_t number);

    /// Names a core, unless the core has a name already or another core has this name.
    void nameCore(std::uint64_t number, const std::string &name);
    void expectDwtWraps() { m_expectsDwtWraps = true; }

    Names &names() { return m_names; }
    Samplers &samplers() { return m_samplers; }

    /// Returns the entity that a context stands for, or None.
    EntityId context(std::uint64_t context);

    /// Returns nothing if the clock's rate is not known.
    std::optional<TickScale> scale() const;

    /// Returns false while a rate that the agent has yet to state could change scale().
    bool hasFinalScale() const;

private:
    struct Waiting {
        std::array<std::uint64_t, 3> order;
        std::vector<std::uint8_t> fields;
    };

    void apply(const Frame &frame);
    void readClock(FieldReader fields);
    void readThread(FieldReader fields);
    void readCounter(FieldReader fields);
    void readHookCost(FieldReader fields);

    DecodeContext &m_context;
    Samplers m_samplers;
    Names m_names;
    bool m_open = false;
    bool m_expectsDwtWraps = false;
    bool m_clockUnwatched = false;
    bool m_countsNanoseconds = false;
    bool m_hasThreads = false;
    std::map<std::uint64_t, Thread> m_threads;
    std::uint64_t m_run = 0;
    std::map<std::uint64_t, std::string> m_coreNames;
    std::unordered_set<std::string> m_seen;
    std::vector<Waiting> m_waiting;
    std::optional<TickScale> m_scale;
    std::map<std::uint64_t, Slots> m_slots;
};

} // namespace cpt::agent
