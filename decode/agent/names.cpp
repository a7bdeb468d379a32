#include "decode/agent/names.h"

#include <fmt/format.h>

namespace cpt::agent {
namespace {

static_assert(CPT_KIND_SIGNAL == indexOf(ObjectKind::Signal));

constexpr std::uint64_t kLowIds = 4096;
constexpr std::uint64_t kLowestAddress = 0x10000;
constexpr std::uint64_t kMostNotifications = 256;

/// Each of these is indexed by the kind of name.
constexpr std::array kEntityKinds{EntityKind::Task, EntityKind::Task, EntityKind::Isr,
                                  EntityKind::Runnable};
constexpr std::array<std::string_view, 16> kPlaceholders{
    "Task",  "Task",      "ISR",       "Runnable",    "Mark",         "Value",
    "Mutex", "Semaphore", "Queue",     "Event group", "Notification", "Stream buffer",
    "Timer", "Heap",      "Condition", "Signal"};

struct SeriesTraits {
    cpt_wire_name_kind subject;
    ChannelKind kind;
    std::string_view suffix;
};

constexpr std::array<SeriesTraits, 4> kSeries{
    {{CPT_NAME_MARK, ChannelKind::Mark, ""},
     {CPT_NAME_VALUE, ChannelKind::Value, ""},
     {CPT_NAME_TASK, ChannelKind::Value, " priority"},
     {CPT_NAME_TASK, ChannelKind::Value, " unused stack"}}};

std::string possessionName(const std::string &task, std::uint64_t kind)
{
    if (kind == CPT_KIND_TASK_EVENTS)
        return task + " events";
    const std::uint64_t index = kind >> CPT_KIND_BITS;
    return task + " notification" + (index > 0 ? ' ' + std::to_string(index) : std::string());
}

std::uint64_t epochIn(FieldReader &fields)
{
    return fields.rest().empty() ? 0 : fields.number();
}

template <typename Description>
void keep(std::map<std::uint64_t, Description> &known, std::uint64_t epoch, Description added)
{
    const auto [found, isNew] = known.try_emplace(epoch, added);
    if (!isNew && (!added.retired || found->second.retired))
        found->second = std::move(added);
}

} // namespace

void Names::addName(FieldReader fields, bool retired)
{
    const std::uint64_t kind = fields.number();
    const bool isIdle = kind == CPT_NAME_IDLE_TASK;
    const Key key{isIdle ? std::uint64_t{CPT_NAME_TASK} : kind, fields.number()};
    const std::int64_t number = unzigzag(fields.number());
    const std::string text = cleanName(fields.name());
    const std::uint64_t epoch = epochIn(fields);
    if (!fields.ok() || kind >= kPlaceholders.size())
        return;

    History &history = historyOf(key);
    keep(history.names, epoch, {text, number, isIdle, retired});
    // An entity is listed even if it never runs.
    Owner &first = history.owners.front();
    if (kind < kEntityKinds.size() && first.entity == EntityId::None && history.owners.size() == 1
        && (m_run == 0 || !text.empty()))
        first.entity = addEntity(key, text);
    describeAt(key, epoch);
}

void Names::addTiming(FieldReader fields, TickScale scale, bool retired)
{
    const auto duration = [&]() -> std::optional<Duration> {
        const std::optional<Time> time = scale.timeOf(fields.number());
        if (!time || *time == Time())
            return std::nullopt;
        return time->time_since_epoch();
    };
    const Key key{CPT_NAME_TASK, fields.number()};
    const Timing timing{duration(), duration(), retired};
    const std::uint64_t epoch = epochIn(fields);
    keep(historyOf(key).timings, epoch, timing);
    entity(EntityKind::Task, key.second);
    describeAt(key, epoch);
}

void Names::free(std::uint64_t kind, std::uint64_t id, std::uint64_t epoch)
{
    noteEpoch(epoch);
    if (kind >= kPlaceholders.size() || kind == CPT_NAME_IDLE_TASK)
        return;
    reuse(kind, id);
    Owner &owner = ownerOf({kind, id});
    owner.to = std::max(epoch, owner.from);
    describe({kind, id}, owner);
}

void Names::reuse(std::uint64_t kind, std::uint64_t id)
{
    if (m_epoch == 0 || kind >= kPlaceholders.size())
        return;
    std::vector<Owner> &owners = historyOf({kind, id}).owners;
    if (const std::uint64_t freed = owners.back().to; freed != kAlive)
        owners.push_back({.from = freed});
}

void Names::finishRun()
{
    for (auto &[key, history] : m_histories)
        describe(key, history.owners.back());
}

void Names::restart()
{
    const Catalog &catalog = m_names.catalog();
    for (const auto &[key, history] : m_histories) {
        for (const Owner &owner : history.owners) {
            if (owner.entity == EntityId::None)
                continue;
            m_earlierById[key] = owner.entity;
            if (owner.wasNamed)
                m_earlierByName[{key.first, catalog.entities[owner.entity].name}].insert(
                    owner.entity);
        }
    }
    m_histories.clear();
    m_lowIds = {};
    m_claimed.clear();
    m_epoch = 0;
    ++m_run;
}

EntityId Names::entity(EntityKind kind, std::uint64_t id)
{
    constexpr std::array kinds{CPT_NAME_TASK, CPT_NAME_ISR, CPT_NAME_RUNNABLE};
    const Key key{kinds[indexOf(kind)], id};
    History &history = historyOf(key);
    Owner &owner = history.owners.back();
    if (owner.entity == EntityId::None) {
        const auto name = history.names.lower_bound(owner.from);
        owner.entity = addEntity(key, name != history.names.end() ? name->second.text : "");
        describe(key, owner);
    }
    return owner.entity;
}

EntityId Names::timerCallback(std::uint64_t timer)
{
    const Key key{std::uint64_t{CPT_NAME_OBJECT} + CPT_KIND_TIMER, timer};
    Owner &owner = ownerOf(key);
    if (owner.entity == EntityId::None) {
        owner.entity = m_names.entity(identityOf(key),
                                      {.name = placeholderOf(key),
                                       .kind = EntityKind::Runnable,
                                       .osId = static_cast<std::int64_t>(timer)});
        describe(key, owner);
    }
    return owner.entity;
}

EntityId Names::function(std::uint64_t address)
{
    const Owner &owner = ownerOf({CPT_NAME_RUNNABLE, address});
    if (owner.entity == EntityId::None) {
        const EntityId added = entity(EntityKind::Runnable, address);
        m_names.catalog().entities[added].name = m_symbols.functionName(address);
    }
    return owner.entity;
}

ObjectId Names::object(std::uint64_t kind, std::uint64_t id)
{
    const bool isNotification = kind % (1U << CPT_KIND_BITS) == CPT_KIND_NOTIFICATION
        && kind >> CPT_KIND_BITS < kMostNotifications;
    if (isNotification || kind == CPT_KIND_TASK_EVENTS)
        return possession(kind, id);
    if (kind > CPT_KIND_SIGNAL)
        return ObjectId::None;

    const Key key{CPT_NAME_OBJECT + kind, id};
    Owner &owner = ownerOf(key);
    if (owner.object == ObjectId::None) {
        owner.object =
            m_names.object(identityOf(key), {placeholderOf(key), static_cast<ObjectKind>(kind)});
        describe(key, owner);
    }
    return owner.object;
}

void Names::setCapacity(std::uint64_t kind, std::uint64_t id, std::int64_t capacity)
{
    if (kind > CPT_KIND_SIGNAL)
        return;
    const Key key{CPT_NAME_OBJECT + kind, id};
    ownerOf(key).capacity = capacity;
    describe(key, ownerOf(key));
}

ChannelId Names::channel(Series series, std::uint64_t id)
{
    const SeriesTraits &traits = kSeries[indexOf(series)];
    const Key key{traits.subject, id};
    Owner &owner = ownerOf(key);
    if (const auto found = owner.channels.find(series); found != owner.channels.end())
        return found->second;

    // A task's id may differ from run to run.
    const bool isOfTask = traits.subject == CPT_NAME_TASK;
    const EntityId task = isOfTask ? entity(EntityKind::Task, id) : EntityId::None;
    const ChannelId added =
        m_names.channel({placeholderOf(key), traits.kind},
                        fmt::format("agent {} {}", indexOf(series), isOfTask ? indexOf(task) : id));
    if (series == Series::Priority)
        m_names.catalog().entities[task].priorityChannel = added;
    owner.channels[series] = added;
    describe(key, owner);
    return added;
}

ObjectId Names::possession(std::uint64_t kind, std::uint64_t task)
{
    const EntityId holder = entity(EntityKind::Task, task);
    ObjectId &object =
        ownerOf({CPT_NAME_TASK, task}).possessions.try_emplace(kind, ObjectId::None).first->second;
    if (object == ObjectId::None)
        object = m_names.object(
            fmt::format("agent own {} {}", kind, indexOf(holder)),
            {possessionName(m_names.catalog().entities[holder].name, kind),
             kind == CPT_KIND_TASK_EVENTS ? ObjectKind::EventGroup : ObjectKind::Notification});
    return object;
}

Names::History &Names::historyOf(Key key)
{
    if (key.second >= kLowIds)
        return m_histories[key];
    std::vector<History *> &low = m_lowIds[key.first];
    if (key.second >= low.size())
        low.resize(key.second + 1);
    if (!low[key.second])
        low[key.second] = &m_histories[key];
    return *low[key.second];
}

void Names::describeAt(Key key, std::uint64_t epoch)
{
    std::vector<Owner> &owners = historyOf(key).owners;
    const auto owner = std::ranges::upper_bound(owners, epoch, {}, &Owner::to);
    if (owner != owners.end())
        describe(key, *owner);
}

void Names::describe(Key key, Owner &owner)
{
    // A name from beyond the epoch that the records have reached may be a later owner's, as when a
    // full ring missed the deletion. It is used only if there is no other.
    const History &history = historyOf(key);
    const auto first = history.names.lower_bound(owner.from);
    auto next = m_epoch < owner.to ? history.names.upper_bound(m_epoch)
                                   : history.names.lower_bound(owner.to);
    if (next == first && next != history.names.end() && next->first < owner.to)
        ++next;
    const Name *name = next != first ? &std::prev(next)->second : nullptr;
    const auto afterTiming = history.timings.lower_bound(
        next != history.names.end() ? std::min(next->first, owner.to) : owner.to);
    const bool isTimed = afterTiming != history.timings.lower_bound(owner.from);

    // Without a name, what an earlier run has named keeps its own.
    const bool isNamed = name && !name->text.empty();
    const bool renames = std::exchange(owner.wasNamed, isNamed) || isNamed;
    std::string text = isNamed ? name->text : placeholderOf(key);
    Catalog &catalog = m_names.catalog();
    if (owner.entity != EntityId::None) {
        std::string &own = catalog.entities[owner.entity].name;
        own = renames ? text : own;
        text = own;
        const std::optional<Timing> timing =
            isTimed ? std::prev(afterTiming)->second : inheritedTiming(history, owner);
        describeEntity(key, owner, name, timing ? &*timing : nullptr);
    }
    if (owner.object != ObjectId::None) {
        KernelObject &object = catalog.objects[owner.object];
        object.name = renames ? text : object.name;
        object.capacity = name && name->number > 0 ? name->number : owner.capacity;
    }
    for (const auto &[series, channel] : owner.channels) {
        if (renames || key.first == CPT_NAME_TASK)
            catalog.channels[channel].name = text + std::string(kSeries[indexOf(series)].suffix);
    }
    for (const auto &[kind, object] : owner.possessions)
        catalog.objects[object].name = possessionName(text, kind);
}

/// A task that is started again under the same id and name keeps its deadline, which the firmware
/// may declare only once.
std::optional<Names::Timing> Names::inheritedTiming(const History &history,
                                                    const Owner &owner) const
{
    if (&owner == history.owners.data())
        return std::nullopt;
    const Owner &before = *(&owner - 1);
    const auto &entities = m_names.catalog().entities;
    if (!before.wasTimed || before.entity == EntityId::None || before.wasNamed != owner.wasNamed
        || entities[before.entity].name != entities[owner.entity].name)
        return std::nullopt;
    return Timing{entities[before.entity].period, entities[before.entity].deadline};
}

void Names::describeEntity(Key key, Owner &owner, const Name *name, const Timing *timing)
{
    Entity &described = m_names.catalog().entities[owner.entity];
    if (name && key.first < CPT_NAME_RUNNABLE)
        described.priority = name->number;
    else if (m_run == 0)
        described.priority.reset();
    if (name && name->isIdle)
        described.kind = EntityKind::Idle;
    if (std::exchange(owner.wasTimed, timing != nullptr) || timing) {
        described.period = timing ? timing->period : std::nullopt;
        described.deadline = timing ? timing->deadline : std::nullopt;
    }
}

/// Returns the entity of an earlier run that has this name, or this id if there is no name.
EntityId Names::earlierEntity(Key key, const std::string &name)
{
    const auto isFree = [&](EntityId entity) { return !m_claimed.contains(entity); };
    const auto same = m_earlierById.find(key);
    const bool keepsId = same != m_earlierById.end() && isFree(same->second);
    if (name.empty())
        return keepsId ? same->second : EntityId::None;
    std::set<EntityId> &namesakes = m_earlierByName[{key.first, name}];
    if (keepsId && namesakes.contains(same->second))
        return same->second;
    // A claimed entity is named in this run, so the next restart puts it back in the set.
    while (!namesakes.empty() && !isFree(*namesakes.begin()))
        namesakes.erase(namesakes.begin());
    return namesakes.empty() ? EntityId::None : *namesakes.begin();
}

EntityId Names::addEntity(Key key, const std::string &name)
{
    EntityId added = m_run > 0 ? earlierEntity(key, name) : EntityId::None;
    if (added == EntityId::None)
        added = m_names.entity(fmt::format("{} of run {}", identityOf(key), m_run),
                               {.name = placeholderOf(key),
                                .kind = kEntityKinds[key.first],
                                .osId = static_cast<std::int64_t>(key.second)});
    if (m_run > 0)
        m_claimed.insert(added);
    return added;
}

std::string Names::placeholderOf(Key key)
{
    const auto [kind, id] = key;
    if (kind < CPT_NAME_OBJECT || id < kLowestAddress)
        return fmt::format("{} {}", kPlaceholders[kind], id);
    const std::string variable = m_symbols.variableName(id);
    return variable.empty() ? fmt::format("{} {:#x}", kPlaceholders[kind], id) : variable;
}

/// Returns the key under which the catalog knows the id's present owner.
std::string Names::identityOf(Key key)
{
    return fmt::format("agent {} {} {}", key.first, key.second, historyOf(key).owners.size());
}

} // namespace cpt::agent
