#pragma once

#include "decode/agent/samplers.h"

#include <map>
#include <set>

namespace cpt::agent {

/// Maps the agent's ids to the model's entities, objects and channels, and gives them their names.
///
/// An id that was freed can have one owner after another. Frames come apart from the records, so
/// their epochs say which owner they describe.
class Names {
public:
    /// `symbols` names the functions and variables that the capture does not.
    Names(DecodeContext &context, Samplers &symbols) : m_names(context.names), m_symbols(symbols) {}

    /// Takes a frame's fields. A frame in the catalog wins over one that was `retired` from it.
    void addName(FieldReader fields, bool retired);
    void addTiming(FieldReader fields, TickScale scale, bool retired);

    /// Ends the id's present owner. `kind` is a kind of name.
    void free(std::uint64_t kind, std::uint64_t id, std::uint64_t epoch);

    void noteEpoch(std::uint64_t epoch) { m_epoch = std::max(m_epoch, epoch); }

    /// Gives the id a new owner if it has been freed. Until then it stands for the old owner, who
    /// may still be on a core or have waiters.
    void reuse(std::uint64_t kind, std::uint64_t id);

    /// Applies the frames that ran ahead of the records. Must follow a run's last record.
    void finishRun();

    /// Notes that the target restarted. A task with the name of an earlier task keeps that task's
    /// entity, whatever its number now is.
    void restart();

    /// These create a placeholder if the id has no name.
    EntityId entity(EntityKind kind, std::uint64_t id);
    EntityId timerCallback(std::uint64_t timer);
    EntityId function(std::uint64_t address);

    /// `kind` is the agent's. Returns None if there is no such kind.
    ObjectId object(std::uint64_t kind, std::uint64_t id);
    void setCapacity(std::uint64_t kind, std::uint64_t id, std::int64_t capacity);

    /// Lists the kinds of channel. Each kind has a channel for every id.
    enum class Series : std::uint8_t { Mark, Value, Priority, Stack };
    ChannelId channel(Series series, std::uint64_t id);

private:
    static constexpr std::uint64_t kAlive = ~std::uint64_t{0};
    using Key = std::pair<std::uint64_t, std::uint64_t>; ///< A kind of name, and an id.

    struct Name {
        std::string text;
        std::int64_t number = 0; ///< A priority or a capacity.
        bool isIdle = false;
        bool retired = false;
    };

    struct Timing {
        std::optional<Duration> period;
        std::optional<Duration> deadline;
        bool retired = false;
    };

    struct Owner {
        std::uint64_t from = 0; ///< Its frames have epochs from this one, and below `to`.
        std::uint64_t to = kAlive;
        EntityId entity = EntityId::None;
        ObjectId object = ObjectId::None;
        std::optional<std::int64_t> capacity; ///< As its creation gave it.
        bool wasNamed = false;
        bool wasTimed = false;
        std::map<Series, ChannelId> channels;
        std::map<std::uint64_t, ObjectId> possessions; ///< A task's own objects, by their kind.
    };

    struct History {
        std::map<std::uint64_t, Name> names; ///< By epoch, as are the timings.
        std::map<std::uint64_t, Timing> timings;
        std::vector<Owner> owners{1};
    };

    History &historyOf(Key key);
    Owner &ownerOf(Key key) { return historyOf(key).owners.back(); }
    void describeAt(Key key, std::uint64_t epoch);
    void describe(Key key, Owner &owner);
    std::optional<Timing> inheritedTiming(const History &history, const Owner &owner) const;
    void describeEntity(Key key, Owner &owner, const Name *name, const Timing *timing);
    EntityId earlierEntity(Key key, const std::string &name);
    EntityId addEntity(Key key, const std::string &name = {});
    std::string placeholderOf(Key key);
    std::string identityOf(Key key);
    ObjectId possession(std::uint64_t kind, std::uint64_t task);

    CatalogBuilder &m_names;
    Samplers &m_symbols;
    std::uint64_t m_run = 0;
    std::uint64_t m_epoch = 0; ///< The highest that the records have reached.
    std::map<Key, History> m_histories;
    std::array<std::vector<History *>, 16> m_lowIds; ///< A cache of m_histories, by kind and id.

    /// The entities of earlier runs, and the ones that this run has given an id.
    std::map<Key, EntityId> m_earlierById;
    std::map<std::pair<std::uint64_t, std::string>, std::set<EntityId>> m_earlierByName;
    std::set<EntityId> m_claimed;
};

} // namespace cpt::agent
