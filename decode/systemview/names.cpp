#include "decode/systemview/names.h"

#include "decode/common/address_name.h"
#include "decode/common/renaming.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

namespace cpt::systemview {
namespace {

constexpr std::size_t kMaxUnusedNames = 100'000;
constexpr std::uint32_t kSignedData = 1;
constexpr std::uint32_t kFloatData = 2;

/// A point holds an integer, so a float is kept in thousandths.
constexpr double kFloatScale = 1000;
constexpr std::string_view kFloatSuffix = " × 1000";

bool lowIsUrgentIn(std::string_view os)
{
    constexpr std::array systems{"ThreadX", "uCOS", "Micrium", "Zephyr", "RT-Thread"};
    return std::ranges::any_of(systems,
                               [&](const char *each) { return startsWithIgnoringCase(os, each); });
}

} // namespace

Os osDescribedBy(std::string_view description)
{
    while (!description.empty()) {
        const std::string_view item = trimmed(takeField(description, ","));
        if (startsWithIgnoringCase(item, "O=FreeRTOS"))
            return Os::FreeRtos;
        if (startsWithIgnoringCase(item, "O=Zephyr"))
            return Os::Zephyr;
    }
    return Os::Unknown;
}

Names::Names(CatalogBuilder &names, bool byEspressif)
    : m_names(names), m_byEspressif(byEspressif), m_os(byEspressif ? Os::EspIdf : Os::Unknown)
{
}

EntityId Names::task(std::uint32_t id)
{
    Task &known = m_tasks[id];
    if (known.entity == EntityId::None)
        known.entity = m_names.entity(
            fmt::format("systemview task {} {}", id, known.life),
            {.name = fmt::format("Task {:#x}", addressOf(id)), .osId = addressOf(id)});
    return known.entity;
}

EntityId Names::isr(std::uint32_t number)
{
    return entityOf(m_isrs[number], EntityKind::Isr, "ISR {}", number);
}

EntityId Names::timer(std::uint32_t id)
{
    return entityOf(m_resources[id], EntityKind::Runnable, "Timer {:#x}", addressOf(id));
}

EntityId Names::marker(std::uint32_t id)
{
    return entityOf(m_markers[id], EntityKind::Runnable, "Marker {}", id);
}

ChannelId Names::marks(std::uint32_t id)
{
    Named &named = m_markers[id];
    if (named.channel == ChannelId::None) {
        const std::string key = fmt::format("Marker {}", id);
        named.channel = m_names.channel({named.name.empty() ? key : named.name, ChannelKind::Mark},
                                        "systemview " + key);
    }
    return named.channel;
}

ChannelId Names::stackUse(std::uint32_t id)
{
    const EntityId owner = task(id);
    return m_names.channel({catalog().entities[owner].name + " stack", ChannelKind::Value},
                           fmt::format("systemview stack {}", indexOf(owner)));
}

ObjectId Names::object(std::uint32_t address, std::optional<ObjectKind> kind)
{
    Named &named = m_resources[idOf(address)];
    const ObjectKind initial = kind.value_or(ObjectKind::Queue);
    named.object = m_names.object(
        fmt::format("systemview {} {}", kind ? kObjectKindNames[indexOf(*kind)] : "", address),
        {named.name.empty() ? addressName(initial, address) : named.name, initial});
    return named.object;
}

ObjectId Names::notification(EntityId owner, std::uint32_t index)
{
    const std::string &name = catalog().entities[owner].name;
    return m_names.object(
        fmt::format("systemview notification {} {}", indexOf(owner), index),
        {index == 0 ? name + " notification" : fmt::format("{} notification {}", name, index),
         ObjectKind::Notification});
}

ObjectId Names::systemHeap()
{
    return m_names.object("systemview heap", {"Heap", ObjectKind::Heap});
}

void Names::setKind(std::uint32_t address, ObjectId object, ObjectKind kind)
{
    KernelObject &described = m_names.catalog().objects[object];
    if (described.kind == ObjectKind::Mutex)
        return; // Another core's file has shown more.
    if (described.name == addressName(described.kind, address))
        described.name = addressName(kind, address);
    described.kind = kind;
}

void Names::setCapacity(ObjectId object, std::int64_t capacity)
{
    std::optional<std::int64_t> &known = m_names.catalog().objects[object].capacity;
    known = std::max(known.value_or(0), capacity);
}

std::optional<EventHead> Names::sample(std::uint32_t id, std::uint32_t bits)
{
    Named &named = m_data[id];
    if (named.channel == ChannelId::None)
        named.channel = m_names.channel(
            {named.name.empty() ? fmt::format("Data {}", id) : named.name, ChannelKind::Value},
            fmt::format("systemview data {} {}", id, named.type == kFloatData));

    EventHead point{.value = bits, .channel = named.channel, .kind = EventKind::Point};
    point.point.bits = 64;
    if (named.type == kSignedData) {
        point.value = static_cast<std::int32_t>(bits);
    } else if (named.type == kFloatData) {
        const double value = kFloatScale * static_cast<double>(std::bit_cast<float>(bits));
        if (std::isnan(value) || std::abs(value) > 0x1p62)
            return std::nullopt;
        point.value = std::llround(value);
    }
    return point;
}

void Names::readInit(const Packet &packet)
{
    m_ramBase = packet.numbers[2];
    m_idShift = packet.numbers[3] % 32;
}

/// Reads a text such as "N=App,O=FreeRTOS,I#15=SysTick".
void Names::readDescription(std::string_view description)
{
    if (const Os described = osDescribedBy(description); m_os == Os::Unknown)
        m_os = described;
    while (!description.empty()) {
        const std::string_view item = takeField(description, ",");
        const std::size_t equals = item.find('=');
        if (equals == std::string_view::npos)
            continue;
        const std::string_view key = trimmed(item.substr(0, equals));
        const std::string_view value = trimmed(item.substr(equals + 1));
        if (key == "D") {
            m_isEspDevice = startsWithIgnoringCase(value, "esp32");
            m_hasOneCore =
                startsWithIgnoringCase(value, "esp32c") || equalsIgnoringCase(value, "esp32s2");
        }
        if (key == "O")
            m_lowIsUrgent = lowIsUrgentIn(value);
        else if (const auto number =
                     key.starts_with("I#") ? parseInteger(key.substr(2)) : std::nullopt)
            rename(m_isrs, static_cast<std::uint32_t>(*number), value);
    }
    if (m_os == Os::FreeRtos && m_isEspDevice)
        m_os = Os::EspIdf;
}

void Names::noteCreation(std::uint32_t id)
{
    task(id);
    m_tasks[id].justCreated = true;
}

std::optional<EventHead> Names::describeTask(std::uint32_t id, std::uint32_t priority,
                                             std::string_view name)
{
    // An id is an address, which a later task may reuse. Otherwise a new name is just a renaming.
    Task &known = m_tasks[id];
    const bool mayBeNew = std::exchange(known.justCreated, false) || m_byEspressif;
    if (mayBeNew && known.name && *known.name != name)
        known = {.life = known.life + 1};
    const bool wasNamed = !std::exchange(known.name, name).value_or("").empty();

    const EntityId described = task(id);
    if (!name.empty())
        renameThread(m_names.catalog().entities[described], name, wasNamed);
    return setPriority(id, priority);
}

std::optional<EventHead> Names::setPriority(std::uint32_t id, std::uint32_t priority)
{
    const EntityId described = task(id);
    Task &known = m_tasks[id];
    Entity &entity = m_names.catalog().entities[described];
    const std::int64_t urgency =
        m_lowIsUrgent ? -std::int64_t{static_cast<std::int32_t>(priority)} : std::int64_t{priority};
    entity.priority = entity.priority.value_or(urgency);
    if (std::exchange(known.priority, urgency).value_or(urgency) == urgency)
        return std::nullopt;
    entity.priorityChannel =
        m_names.channel({entity.name + " priority", ChannelKind::Value},
                        fmt::format("systemview priority {}", indexOf(described)));
    return EventHead{.value = urgency,
                     .channel = entity.priorityChannel,
                     .kind = EventKind::Point,
                     .point = {.bits = 64}};
}

void Names::nameResource(std::uint32_t id, std::string_view name)
{
    rename(m_resources, id, name);
}

void Names::nameMarker(std::uint32_t id, std::string_view name)
{
    rename(m_markers, id, name);
}

void Names::nameData(std::uint32_t id, std::string_view name, std::uint32_t type)
{
    if (m_data.size() >= kMaxUnusedNames && !m_data.contains(id))
        return;
    Named &named = m_data[id];
    if ((std::exchange(named.type, type) == kFloatData) != (type == kFloatData))
        named.channel = ChannelId::None; // Its earlier points are on another scale.
    rename(m_data, id, std::string(name).append(type == kFloatData ? kFloatSuffix : ""));
}

/// `what` is the format of the name that the entity has until the recording names it.
EntityId Names::entityOf(Named &named, EntityKind kind, std::string_view what, std::uint32_t number)
{
    if (named.entity == EntityId::None) {
        const std::string key = fmt::format(fmt::runtime(what), number);
        named.entity = m_names.entity("systemview " + key, {key, kind, number});
        if (!named.name.empty())
            m_names.catalog().entities[named.entity].name = named.name;
    }
    return named.entity;
}

void Names::rename(Table &table, std::uint32_t id, std::string_view name)
{
    if (name.empty() || (table.size() >= kMaxUnusedNames && !table.contains(id)))
        return;
    Named &named = table[id];
    named.name = cleanName(name);
    if (named.entity != EntityId::None)
        m_names.catalog().entities[named.entity].name = named.name;
    if (named.channel != ChannelId::None)
        m_names.catalog().channels[named.channel].name = named.name;
    if (named.object != ObjectId::None)
        m_names.catalog().objects[named.object].name = named.name;
}

} // namespace cpt::systemview
