#include "decode/agent/dictionary.h"

#include "decode/itm/dwt_counters.h"
#include "model/core/problem_kinds.h"

namespace cpt::agent {
namespace {

constexpr std::string_view kCorePrefix = "Core ";

struct SeriesTraits {
    cpt_wire_name_kind subject;
    ChannelKind kind;
    std::string_view unnamed;
    std::string_view suffix;
};

constexpr std::array<SeriesTraits, 5> kSeries{
    {{CPT_NAME_MARK, ChannelKind::Mark, "Mark ", ""},
     {CPT_NAME_VALUE, ChannelKind::Value, "Value ", ""},
     {CPT_NAME_MUTEX, ChannelKind::Value, "Mutex ", " held"},
     {CPT_NAME_MUTEX, ChannelKind::Mark, "Mutex ", " waits"},
     {CPT_NAME_TASK, ChannelKind::Value, "Task ", " priority"}}};

} // namespace

void Dictionary::add(const Frame &frame)
{
    if (frame.type == CPT_FRAME_CLOCK) {
        readClock(FieldReader(frame.fields));
        return;
    }
    std::string identity(frame.fields.begin(), frame.fields.end());
    if (!m_seen.insert(identity += static_cast<char>(frame.type)).second)
        return;
    if (m_open) {
        apply(frame);
        return;
    }
    FieldReader fields(frame.fields);
    m_waiting.push_back({{frame.type, fields.number(), fields.number()},
                         {frame.fields.begin(), frame.fields.end()}});
}

void Dictionary::open()
{
    m_open = true;
    if (!scale())
        m_context.countInTicks();
    std::stable_sort(
        m_waiting.begin(), m_waiting.end(),
        [](const Waiting &left, const Waiting &right) { return left.order < right.order; });
    for (const Waiting &frame : m_waiting)
        apply({static_cast<std::uint8_t>(frame.order.front()), frame.fields});
    m_waiting = {};
}

void Dictionary::addRetired(const Frame &frame)
{
    FieldReader fields(frame.fields);
    const std::uint64_t first = fields.number();
    if (frame.type == CPT_FRAME_NAME ? !m_names.contains({first, fields.number()})
                                     : frame.type == CPT_FRAME_TIMING && !m_timed.contains(first))
        apply(frame);
}

void Dictionary::restart()
{
    const Catalog &catalog = m_context.names.catalog();
    for (std::size_t kind = 0; kind < m_entities.size(); ++kind) {
        for (const auto &[id, entity] : m_entities[kind])
            m_earlierById[kind][id] = entity;
    }
    for (const EntityId entity : m_named) {
        const Entity &described = catalog.entities[entity];
        const std::pair key{described.kind == EntityKind::Idle ? EntityKind::Task : described.kind,
                            described.name};
        m_earlierByName[key].insert(entity);
    }
    m_named.clear();
    m_claimed.clear();
    m_entities = {};
    m_lowEntities = {};
    m_seen.clear();
    m_timed.clear();
    std::erase_if(m_names, [](const auto &name) { return name.first.first <= CPT_NAME_RUNNABLE; });
    std::erase_if(m_channels,
                  [](const auto &each) { return each.first.first == Series::Priority; });
    m_open = false;
    ++m_run;
}

CoreId Dictionary::core(std::uint64_t number)
{
    return m_context.names.core(
        m_coreNames.try_emplace(number, std::string(kCorePrefix) + std::to_string(number))
            .first->second);
}

void Dictionary::nameCore(std::uint64_t number, const std::string &name)
{
    const bool taken = name.starts_with(kCorePrefix)
        || std::any_of(m_coreNames.begin(), m_coreNames.end(),
                       [&](const auto &each) { return each.second == name; });
    if (!taken)
        m_coreNames.try_emplace(number, name);
}

ChannelId Dictionary::channel(Series series, std::uint64_t id)
{
    if (series == Series::Trigger)
        return m_context.names.channel({"Trigger", ChannelKind::Mark});
    if (const auto found = m_channels.find({series, id}); found != m_channels.end())
        return found->second;
    // A priority belongs to a task, whose id may differ from run to run.
    const EntityId task =
        series == Series::Priority ? entity(EntityKind::Task, id) : EntityId::None;
    const ChannelId added =
        m_context.names.channel({channelName(series, id), kSeries[indexOf(series)].kind},
                                "agent " + std::to_string(indexOf(series)) + ' '
                                    + std::to_string(task != EntityId::None ? indexOf(task) : id));
    if (task != EntityId::None)
        m_context.names.catalog().entities[task].priorityChannel = added;
    return m_channels[{series, id}] = added;
}

MutexId Dictionary::mutex(std::uint64_t id)
{
    if (const auto found = m_mutexes.find(id); found != m_mutexes.end())
        return found->second;
    return m_mutexes[id] = m_context.names.mutex("agent " + std::to_string(id),
                                                 {subjectName(Series::MutexHeld, id)});
}

std::string Dictionary::subjectName(Series series, std::uint64_t id) const
{
    const SeriesTraits &traits = kSeries[indexOf(series)];
    const auto named = m_names.find({traits.subject, id});
    return named != m_names.end() ? named->second
                                  : std::string(traits.unnamed) + std::to_string(id);
}

std::string Dictionary::channelName(Series series, std::uint64_t id) const
{
    return subjectName(series, id) + std::string(kSeries[indexOf(series)].suffix);
}

EntityId Dictionary::entity(EntityKind kind, std::uint64_t id)
{
    constexpr std::uint64_t lowIds = 4096;
    if (id >= lowIds)
        return findEntity(kind, id);
    std::vector<EntityId> &low = m_lowEntities[indexOf(kind)];
    if (id >= low.size())
        low.resize(id + 1, EntityId::None);
    if (low[id] == EntityId::None)
        low[id] = findEntity(kind, id);
    return low[id];
}

EntityId Dictionary::findEntity(EntityKind kind, std::uint64_t id)
{
    const auto &known = m_entities[indexOf(kind)];
    if (const auto found = known.find(id); found != known.end())
        return found->second;
    const auto &earlier = m_earlierById[indexOf(kind)];
    const auto same = earlier.find(id);
    const bool isFree = same != earlier.end() && !m_claimed.contains(same->second);
    return bind(kind, id, isFree ? same->second : addEntity(kind, id));
}

void Dictionary::bindByName(EntityKind kind, std::uint64_t id, const std::string &name)
{
    if (m_entities[indexOf(kind)].contains(id))
        return;
    const auto isFree = [&](EntityId entity) { return !m_claimed.contains(entity); };
    const auto same = m_earlierById[indexOf(kind)].find(id);
    const bool keepsId = same != m_earlierById[indexOf(kind)].end() && isFree(same->second);
    std::set<EntityId> &namesakes = m_earlierByName[{kind, name}];
    if (keepsId && namesakes.contains(same->second)) {
        bind(kind, id, same->second);
        return;
    }
    // A claimed entity is named in this run, so the next restart puts it back in the set.
    while (!namesakes.empty() && !isFree(*namesakes.begin()))
        namesakes.erase(namesakes.begin());
    bind(kind, id, namesakes.empty() ? addEntity(kind, id) : *namesakes.begin());
}

EntityId Dictionary::bind(EntityKind kind, std::uint64_t id, EntityId entity)
{
    if (m_run > 0)
        m_claimed.insert(entity);
    return m_entities[indexOf(kind)][id] = entity;
}

EntityId Dictionary::addEntity(EntityKind kind, std::uint64_t id)
{
    constexpr std::array<std::string_view, 3> prefixes{"Task ", "ISR ", "Runnable "};
    const std::string name = std::string(prefixes[indexOf(kind)]) + std::to_string(id);
    return m_context.names.entity(
        "agent " + name + (m_run > 0 ? " of run " + std::to_string(m_run) : ""),
        {.name = name, .kind = kind, .osId = static_cast<std::int64_t>(id)});
}

EntityId Dictionary::context(std::uint64_t context)
{
    if (context >= CPT_CONTEXT_FIRST_TASK)
        return entity(EntityKind::Task, context - CPT_CONTEXT_FIRST_TASK);
    return context == CPT_CONTEXT_IDLE ? m_context.names.idle() : EntityId::None;
}

std::optional<TickScale> Dictionary::scale() const
{
    return m_context.scaleOf(m_scale);
}

bool Dictionary::hasFinalScale() const
{
    return scale() && (m_scale || m_open || m_context.options.tickOverrules);
}

void Dictionary::apply(const Frame &frame)
{
    const FieldReader fields(frame.fields);
    switch (frame.type) {
    case CPT_FRAME_COUNTER:
        return readCounter(fields);
    case CPT_FRAME_NAME:
        return readName(fields);
    case CPT_FRAME_TIMING:
        return readTiming(fields);
    case CPT_FRAME_HOOK_COST:
        return readHookCost(fields);
    case CPT_FRAME_SAMPLER:
        return m_samplers.describe(fields, scale().value_or(TickScale{}));
    case CPT_FRAME_CATALOG_FULL:
        return m_context.problems.report({ProblemKind::NamesDropped});
    default:
        return m_context.problems.report({ProblemKind::UnknownRecords});
    }
}

void Dictionary::readClock(FieldReader fields)
{
    const std::uint64_t clockHz = fields.number();
    const std::uint64_t cpuHz = fields.number();
    Catalog &catalog = m_context.names.catalog();
    const std::uint64_t flags = fields.number();
    catalog.simulated |= (flags & CPT_CLOCK_SIMULATED) != 0;
    m_clockUnwatched = (flags & CPT_CLOCK_WATCHED) == 0;
    if (cpuHz != 0)
        catalog.cpuHz = cpuHz;
    if (clockHz != 0 && !m_open && (m_run == 0 || m_scale)) // All runs are in ticks, or none is.
        m_scale = TickScale::ofRate(clockHz);
}

void Dictionary::readCounter(FieldReader fields)
{
    const std::uint64_t core = fields.number();
    const std::uint64_t index = fields.number();
    const std::uint64_t bits = fields.number();
    const auto mostPerCycle =
        static_cast<unsigned>(std::clamp<std::uint64_t>(fields.number(), 1, 0xFFFF));
    const std::uint64_t flags = fields.number();
    const std::string_view label = fields.name();
    if (!fields.ok() || index >= CPT_WIRE_MAX_COUNTERS || bits > 64)
        return;

    Slot &slot = m_slots[core][index];
    slot.described = true;
    if (bits == 0)
        return;
    const std::string name = label.empty() ? "counter" + std::to_string(index) : std::string(label);
    slot.mask = ~std::uint64_t{0} >> (64 - bits);
    slot.reportsOverflow = (flags & CPT_COUNTER_REPORTS_OVERFLOW) != 0;
    slot.mostPerCycle = mostPerCycle;
    if (flags & CPT_COUNTER_WHOLE_SOC) {
        // Each core that reads the counter has totals of its own.
        const std::string suffix = core == 0 ? "" : " (core " + std::to_string(core) + ')';
        slot.channel = m_context.names.channel({name + suffix, ChannelKind::Counter});
        return;
    }
    const auto *dwt = std::find(itm::kDwtCounterNames.begin(), itm::kDwtCounterNames.end(), name);
    if (m_expectsDwtWraps && bits == 8 && dwt != itm::kDwtCounterNames.end())
        slot.wrapFlag = static_cast<std::uint8_t>(1U << (dwt - itm::kDwtCounterNames.begin()));
    slot.counter = m_context.addCounter(
        {name, slot.wrapFlag != 0 ? 64 : static_cast<unsigned>(bits), mostPerCycle});
}

void Dictionary::readName(FieldReader fields)
{
    constexpr std::array kinds{EntityKind::Task, EntityKind::Task, EntityKind::Isr,
                               EntityKind::Runnable};
    const std::uint64_t kind = fields.number();
    const std::uint64_t id = fields.number();
    const std::int64_t priority = unzigzag(fields.number());
    const std::string_view name = fields.name();
    if (!fields.ok())
        return;
    if (!name.empty())
        m_names[{kind, id}] = cleanName(name);
    for (std::size_t index = 0; index < kSeries.size(); ++index) {
        const auto series = static_cast<Series>(index);
        if (const auto known = m_channels.find({series, id}); known != m_channels.end())
            m_context.names.catalog().channels[known->second].name = channelName(series, id);
    }
    if (const auto known = m_mutexes.find(id); known != m_mutexes.end())
        m_context.names.catalog().mutexes[known->second].name = subjectName(Series::MutexHeld, id);
    if (kind >= kinds.size() || (m_run > 0 && name.empty()))
        return;

    if (m_run > 0)
        bindByName(kinds[kind], id, cleanName(name));
    const EntityId named = entity(kinds[kind], id);
    Entity &described = m_context.names.catalog().entities[named];
    if (!name.empty()) {
        described.name = cleanName(name);
        m_named.insert(named);
    }
    if (kind != CPT_NAME_RUNNABLE)
        described.priority = priority;
    if (kind == CPT_NAME_IDLE_TASK)
        described.kind = EntityKind::Idle;
}

void Dictionary::readTiming(FieldReader fields)
{
    const auto duration = [&]() -> std::optional<Duration> {
        const auto time = scale().value_or(TickScale{}).timeOf(fields.number());
        if (!time || *time == Time())
            return std::nullopt;
        return time->time_since_epoch();
    };
    const std::uint64_t id = fields.number();
    m_timed.insert(id);
    const EntityId task = entity(EntityKind::Task, id);
    Entity &described = m_context.names.catalog().entities[task];
    described.period = duration();
    described.deadline = duration();
}

void Dictionary::readHookCost(FieldReader fields)
{
    const std::uint64_t number = fields.number();
    const auto hooks = static_cast<double>(fields.number());
    const auto time = scale().value_or(TickScale{}).timeOf(fields.number());
    if (!fields.ok() || hooks == 0 || !time || m_run > 0)
        return;

    std::vector<HookCost> &costs = m_context.names.catalog().hookCosts;
    if (*time != Time()) // A clock that did not tick was too coarse to tell.
        costs.push_back({core(number), CounterId::None, static_cast<double>(toNs(*time)) / hooks});
    for (const Slot &slot : m_slots[number]) {
        const auto gain = static_cast<double>(fields.number() & slot.mask);
        // A 16-bit counter cannot wrap during these hooks, but a narrower one may have.
        if (fields.ok() && slot.counter != CounterId::None && slot.mask >= 0xFFFF)
            costs.push_back({core(number), slot.counter, gain / hooks});
    }
}

} // namespace cpt::agent
