#pragma once

#include "model/core/counts.h"
#include "model/core/objects.h"
#include "model/core/text.h"
#include "model/core/time.h"

#include <algorithm>
#include <memory>
#include <string>

namespace cpt {

struct Core {
    std::string name;
};

enum class EntityKind : std::uint8_t { Task, Isr, Runnable, Idle };
constexpr std::array<std::string_view, 4> kEntityKindNames{"task", "isr", "runnable", "idle"};

/// Describes something that can run on a core.
struct Entity {
    std::string name;
    EntityKind kind = EntityKind::Task;
    std::optional<std::int64_t> osId;
    std::optional<std::int64_t> priority; ///< A higher value is more urgent.
    std::optional<Duration> period;
    std::optional<Duration> deadline;
    EntityId caller = EntityId::None; ///< For a runnable, the first task or ISR seen to call it.
    bool migrates = false;            ///< Whether it is a task that was seen on more than one core.
    /// Whether the capture says where the task's jobs begin and end, by marks or by activations.
    bool marksJobs = false;
    /// This channel's points are the task's later priorities, whether inherited or set.
    ChannelId priorityChannel = ChannelId::None;
    /// The names that a thread had before its last one.
    std::vector<std::string> formerNames;
    /// The process that a thread belongs to, if the capture shows it. Its name may be unknown.
    std::optional<std::int64_t> processId;
    std::string processName;
};

/// Describes a free-running counter of one core's work.
struct Counter {
    std::string name;
    unsigned bits = 64;
    unsigned mostPerCycle = 1; ///< 0 if the readings are synthetic, and so have no such bound.

    /// Returns whether the name is that of an event which a kernel counts in software. Such a
    /// counter cannot be switched off unnoticed, so its zeros are real.
    bool isSoftware() const
    {
        return name.ends_with("faults") || name.ends_with("migrations")
            || name.ends_with("switches") || name == "cs";
    }
};

enum class ChannelKind : std::uint8_t {
    Stimulus,
    Value,
    Mark,
    /// A counter of the whole SoC. Its points are running totals, and start again from 0 wherever
    /// the advance is not known.
    Counter,
    /// Lines of text. A point's value is the text's id.
    Log,
    /// A trace source or one of its masters. It holds the losses, and packets that have no port.
    Transport,
    /// The samples that one event caused. A point's value is the number of events it stands for.
    Samples
};
constexpr std::array<std::string_view, 7> kChannelKindNames{
    "stimulus", "value", "mark", "counter", "log", "transport", "samples"};

/// Says where a stimulus packet came from.
struct StimulusPort {
    std::optional<std::int64_t> traceId;
    std::optional<std::int64_t> master;
    std::optional<std::int64_t> channel;
};

/// Describes a series of instants that have no part in scheduling.
struct Channel {
    std::string name;
    ChannelKind kind = ChannelKind::Value;
    StimulusPort port;
    /// The channel that this one is carried in or read from, whose losses it shares. It has a lower
    /// id. Only channels that are nobody's parent get a lane.
    ChannelId parent = ChannelId::None;

    /// Returns whether the points form a level, rather than separate instants.
    bool hasLevel() const { return kind == ChannelKind::Value || kind == ChannelKind::Counter; }

    /// Returns whether the points are events of the target's software.
    bool holdsEvents() const
    {
        return kind == ChannelKind::Mark || kind == ChannelKind::Value || kind == ChannelKind::Log;
    }

    /// For a channel of samples, returns the name of the event that caused them.
    std::string sampledEvent() const;
};

/// Describes a decoded hardware source, in the terms of --input-format and --trace-id.
struct TraceSource {
    std::string protocol; ///< Either "stm" or "itm".
    std::string framing;  ///< One of "etf", "tpiu" and "none".
    std::optional<std::int64_t> traceId;

    bool operator==(const TraceSource &) const = default;
};

/// Holds the cost of one hook on a core, as the agent measured it at start-up.
struct HookCost {
    CoreId core = CoreId::None;
    CounterId counter = CounterId::None; ///< None if the cost is a time, in nanoseconds.
    double cost = 0;
};

/// Says what the numbers on the time axis mean.
enum class TimeBase : std::uint8_t {
    Nanoseconds,
    Ticks, ///< Ticks of a clock whose rate is unknown.
    Order  ///< Positions in a capture that has no usable clock.
};
constexpr std::array<std::string_view, 3> kTimeBaseNames{"ns", "ticks", "order"};

/// Says how to write an instant for people.
struct TimeScale {
    TimeBase base = TimeBase::Nanoseconds;
    Time origin; ///< The instant that is written as zero.

    /// A duration needs only the base.
    operator TimeBase() const { return base; }
};

/// Says how much an entity did in the whole capture. It decides only orders and colours.
struct Workload {
    Duration busy{};
    Duration longestResponse{};
};

/// Holds everything that a capture names. Decoders fill it in, and may amend an entry at any time.
struct Catalog {
    IdVector<CoreId, Core> cores;
    IdVector<EntityId, Entity> entities;
    IdVector<CounterId, Counter> counters;
    IdVector<ChannelId, Channel> channels;
    IdVector<ObjectId, KernelObject> objects;
    std::vector<HookCost> hookCosts;
    std::vector<TraceSource> traceSources;
    TimeBase timeBase = TimeBase::Nanoseconds;
    std::optional<std::uint64_t> cpuHz;
    bool simulated = false;
    /// Whether all events have the same timestamp, so that no duration is known.
    bool clockStandsStill = false;
    /// Only prepareToShow() sets these.
    Time origin;
    std::shared_ptr<const IdVector<EntityId, Workload>> workloads;

    TimeScale timeScale() const { return {timeBase, origin}; }
    Workload workloadOf(EntityId id) const { return workloads ? (*workloads)[id] : Workload{}; }

    bool hasLocks() const { return std::ranges::any_of(objects, &KernelObject::isLock); }
    CounterId findCounter(std::string_view name) const;
    bool isIdle(EntityId id) const
    {
        return entities.contains(id) && entities[id].kind == EntityKind::Idle;
    }
};

/// Returns each entity's name, with its OS id added where several entities share a name.
IdVector<EntityId, std::string> entityLabels(const Catalog &catalog);

constexpr std::size_t kMaxCores = 4096;
constexpr std::size_t kMaxEntities = 1'000'000;
constexpr std::size_t kMaxChannels = 100'000;
constexpr std::size_t kMaxObjects = 1'000'000;
constexpr std::size_t kMaxNameBytes = 1024;

/// Returns a name from a capture as printable text, cut at kMaxNameBytes.
std::string cleanName(std::string_view name);

/// Adds to a catalog, so that all inputs that mean the same thing get the same id. Throws Failure
/// past the limits above.
class CatalogBuilder {
public:
    Catalog &catalog() { return m_catalog; }

    /// Starts a scope that shares no ids with other scopes, and whose cores and channels have
    /// `label` before their names. The first scope has an empty label.
    void setScope(std::string label) { m_scope = std::move(label); }

    CoreId core(std::string_view name);

    /// `key` identifies the entity; `initial` describes it if it is new.
    EntityId entity(std::string_view key, Entity initial);

    /// Returns the entity that stands for idleness where the target has no idle task.
    EntityId idle();

    /// The channel's kind and name identify it, unless a `key` is given.
    ChannelId channel(Channel channel, std::string key = {});

    /// Returns the channel of the samples that `event` causes, such as "cycles" or "timer".
    ChannelId samples(std::string_view event);

    ObjectId object(std::string_view key, KernelObject initial);

    /// Returns None for a new counter if there are already kMaxCounters.
    CounterId counter(Counter counter);

private:
    std::string scoped(std::string_view text) const;

    Catalog m_catalog;
    std::string m_scope;
    StringMap<CoreId> m_cores;
    StringMap<EntityId> m_entities;
    StringMap<ChannelId> m_channels;
    StringMap<ObjectId> m_objects;
    EntityId m_idle = EntityId::None;
};

} // namespace cpt
