#pragma once

#include "decode/agent/samplers.h"

#include <map>
#include <set>
#include <unordered_set>

namespace cpt::agent {

/// Holds what the agent's catalog frames say, and maps the agent's numbers to the model's ids.
///
/// Frames wait until open(), and are then applied in a fixed order, so that ids do not depend on
/// the output that carried them. Later frames take effect at once, but cannot change the clock.
class Dictionary {
public:
    explicit Dictionary(DecodeContext &context) : m_context(context), m_samplers(context) {}

    /// Takes a catalog frame, and ignores repeats.
    void add(const Frame &frame);
    void open();

    /// Takes a frame that moved from the catalog to the ring. Frames still in the catalog win.
    void addRetired(const Frame &frame);

    /// Notes that the target restarted. Frames wait for open() again, and a task with the name of
    /// an earlier task keeps that task's entity, whatever its number now is.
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
        std::uint8_t wrapFlag = 0; ///< Its flag in the DWT's wrap packets, if they widen it.
    };
    using Slots = std::array<Slot, CPT_WIRE_MAX_COUNTERS>;

    const Slots &slotsOf(std::uint64_t core) { return m_slots[core]; }

    CoreId core(std::uint64_t number);

    /// Names a core, unless the core has a name already or another core has this name.
    void nameCore(std::uint64_t number, const std::string &name);
    void expectDwtWraps() { m_expectsDwtWraps = true; }

    /// Lists the kinds of channel. Each kind has a channel for every id, except the single trigger.
    enum class Series : std::uint8_t { Mark, Value, MutexHeld, MutexWait, Priority, Trigger };
    ChannelId channel(Series series, std::uint64_t id);

    MutexId mutex(std::uint64_t id);

    Samplers &samplers() { return m_samplers; }

    /// Returns the entity for `id`, and creates a placeholder if the id has no name.
    EntityId entity(EntityKind kind, std::uint64_t id);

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

    EntityId findEntity(EntityKind kind, std::uint64_t id);
    void bindByName(EntityKind kind, std::uint64_t id, const std::string &name);
    EntityId bind(EntityKind kind, std::uint64_t id, EntityId entity);
    EntityId addEntity(EntityKind kind, std::uint64_t id);
    void apply(const Frame &frame);
    void readClock(FieldReader fields);
    void readCounter(FieldReader fields);
    void readName(FieldReader fields);
    void readTiming(FieldReader fields);
    void readHookCost(FieldReader fields);
    std::string subjectName(Series series, std::uint64_t id) const;
    std::string channelName(Series series, std::uint64_t id) const;

    DecodeContext &m_context;
    Samplers m_samplers;
    bool m_open = false;
    bool m_expectsDwtWraps = false;
    bool m_clockUnwatched = false;
    std::uint64_t m_run = 0;
    std::map<std::uint64_t, std::string> m_coreNames;
    std::unordered_set<std::string> m_seen;
    std::vector<Waiting> m_waiting;
    std::optional<TickScale> m_scale;
    std::map<std::uint64_t, Slots> m_slots;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> m_names; ///< By kind and id.
    std::map<std::pair<Series, std::uint64_t>, ChannelId> m_channels;
    std::unordered_map<std::uint64_t, MutexId> m_mutexes;
    std::array<std::unordered_map<std::uint64_t, EntityId>, kEntityKindNames.size()> m_entities;
    /// The entities of earlier runs, and the ones that this run has given an id.
    std::array<std::map<std::uint64_t, EntityId>, kEntityKindNames.size()> m_earlierById;
    std::map<std::pair<EntityKind, std::string>, std::set<EntityId>> m_earlierByName;
    std::set<EntityId> m_claimed;
    std::set<EntityId> m_named;      ///< The entities named in this run.
    std::set<std::uint64_t> m_timed; ///< The tasks that have a timing in this run.
    std::array<std::vector<EntityId>, kEntityKindNames.size()>
        m_lowEntities; ///< A cache of m_entities for low ids.
};

} // namespace cpt::agent
