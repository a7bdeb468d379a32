#include "app/export/btf_rows.h"

#include "decode/btf/dialect.h"
#include "model/analysis/query/display_order.h"

#include <fmt/format.h>

#include <utility>

namespace cpt {
namespace {

/// This is the source of events that no core or process is known to have caused.
constexpr std::string_view kNobody = "Stimulus";

bool isPlain(char letter)
{
    return isDigit(letter) || (toLower(letter) >= 'a' && toLower(letter) <= 'z') || letter == '_';
}

std::string percentEncoded(std::string_view name)
{
    std::string encoded;
    for (const char letter : name)
        encoded += isPlain(letter) ? std::string(1, letter)
                                   : fmt::format("%{:02X}", static_cast<std::uint8_t>(letter));
    return encoded.empty() ? "%20" : encoded;
}

template <typename Value>
std::string wordFor(const std::optional<Value> &value)
{
    if constexpr (std::is_same_v<Value, Duration> || std::is_same_v<Value, Time>)
        return value ? std::to_string(toNs(*value)) : "-";
    else
        return value ? std::to_string(*value) : "-";
}

} // namespace

BtfRows::BtfRows(const Capture &capture, const StoredCapture &stored, std::ostream &out)
    : m_capture(capture), m_out(out)
{
    for (const std::string_view reserved :
         {kNobody, btf::dialect::kLossBegin, btf::dialect::kLossEnd, btf::dialect::kEdge,
          btf::dialect::kRestart, btf::dialect::kDormant, btf::dialect::kDeleted})
        m_taken.emplace(reserved);
    for (const std::string_view reserved : btf::dialect::kJobNotes)
        m_taken.emplace(reserved);
    writeHeader(stored);
}

void BtfRows::writeHeader(const StoredCapture &stored)
{
    m_out << "#version 2.3.0\n#creator Counterpoint"
          << (m_capture.simulated ? ", from simulated data" : "") << "\n#timeScale ns\n"
          << fmt::format("#{} clock {} {}\n", btf::dialect::kParameter,
                         kTimeBaseNames[indexOf(m_capture.timeBase)], wordFor(m_capture.cpuHz));
    for (const Core &core : m_capture.cores)
        m_cores.add(declare("core", core.name));
    for (const EntityId id : m_capture.entities.ids()) {
        const Entity &entity = m_capture.entities[id];
        m_entities.add(
            declare("entity", entity.name,
                    fmt::format(" {} {} {} {} {}", kEntityKindNames[indexOf(entity.kind)],
                                wordFor(entity.osId), wordFor(entity.priority),
                                wordFor(entity.period), wordFor(entity.deadline))));
        // The name that a config replaced is written too, so that the config still fits the export.
        std::vector<std::string> former = entity.formerNames;
        if (entity.name != stored.entities[id].name)
            former.push_back(stored.entities[id].name);
        for (const std::string &name : former)
            m_out << fmt::format("#{} former {} {}\n", btf::dialect::kParameter, m_entities[id],
                                 percentEncoded(name));
    }
    for (const Counter &counter : m_capture.counters)
        m_counters.add(declare("counter", counter.name));
    for (const KernelObject &object : m_capture.objects) {
        std::string words =
            fmt::format(" {} {}", kObjectKindNames[indexOf(object.kind)], wordFor(object.capacity));
        if (object.isPartlySeen)
            words += fmt::format(" {}", btf::dialect::kPartlySeen);
        m_objects.add(declare(object.isLock() ? "mutex" : "object", object.name, words));
    }
    for (const Channel &channel : m_capture.channels) {
        const bool fits = !holdsPackets(channel) && channel.kind != ChannelKind::Log;
        m_channels.add(fits ? declare("channel", channel.name,
                                      fmt::format(" {}", kChannelKindNames[indexOf(channel.kind)]))
                            : "");
    }
}

void BtfRows::problem(const Problem &problem)
{
    std::string arguments;
    for (const std::string &argument : problem.arguments)
        (arguments += ' ') += percentEncoded(argument);
    std::int64_t count = problem.count;
    const auto line = [&](std::optional<Time> start, std::optional<Time> end) {
        m_out << fmt::format("#{} problem {} {} {} {} {}{}\n", btf::dialect::kParameter,
                             nameOf(problem.kind), std::exchange(count, 0), wordFor(problem.first),
                             wordFor(start), wordFor(end), arguments);
    };
    if (problem.stretches.empty())
        line(std::nullopt, std::nullopt);
    for (const TimeRange stretch : problem.stretches)
        line(stretch.start, stretch.end);
}

/// Declares `name`, and returns its form for rows: an identifier, as other readers expect.
std::string BtfRows::declare(std::string_view what, const std::string &name,
                             const std::string &facts)
{
    std::string plain = name.empty() || isDigit(name.front()) ? '_' + name : name;
    std::replace_if(plain.begin(), plain.end(), std::not_fn(isPlain), '_');
    std::string unique = plain;
    while (!m_taken.insert(unique).second)
        unique = fmt::format("{}_{}", unique, m_taken.size());
    m_out << fmt::format("#{} {} {} {}{}\n", btf::dialect::kParameter, what, unique,
                         percentEncoded(name), facts);
    return unique;
}

void BtfRows::process(CoreId core, EntityId entity, std::int64_t instance, std::string_view event,
                      std::string_view note)
{
    row(m_now, m_cores[core], 0, typeOf(entity), m_entities[entity], instance, event, note);
}

void BtfRows::caused(Time time, EntityId cause, EntityId entity, std::int64_t instance,
                     std::string_view event)
{
    row(time, cause == EntityId::None ? kNobody : m_entities[cause], 0, typeOf(entity),
        m_entities[entity], instance, event);
}

void BtfRows::runnable(CoreId core, EntityId caller, std::int64_t callerInstance, EntityId entity,
                       std::int64_t instance, std::string_view event, std::string_view note)
{
    row(m_now, caller == EntityId::None ? m_cores[core] : m_entities[caller], callerInstance, "R",
        m_entities[entity], instance, event, note);
}

void BtfRows::jobNote(CoreId core, EntityId caller, EntityId entity, JobNote note)
{
    const std::string_view place = core == CoreId::None ? kNobody : m_cores[core];
    row(m_now, caller == EntityId::None ? place : m_entities[caller], 0, "STI",
        btf::dialect::kJobNotes[indexOf(note)], 0, "trigger", m_entities[entity]);
}

void BtfRows::dormant(EntityId entity, CoreId core)
{
    row(m_now, core == CoreId::None ? kNobody : m_cores[core], 0, "STI", btf::dialect::kDormant, 0,
        "trigger", m_entities[entity]);
}

void BtfRows::deleted(EntityId entity)
{
    // With a core as its source, the deletion also ends the task's activations.
    row(m_now, m_cores.empty() ? kNobody : m_cores[CoreId{}], 0, "STI", btf::dialect::kDeleted, 0,
        "trigger", m_entities[entity]);
}

void BtfRows::lostPeriod(const Job &job)
{
    const JobNote note = job.skipped ? JobNote::Skipped : JobNote::Merged;
    row(m_now, kNobody, 0, "STI", btf::dialect::kJobNotes[indexOf(note)],
        toNs(m_now - job.release()), "trigger", m_entities[job.entity]);
}

std::string BtfRows::noteFor(const Wait &wait) const
{
    if (wait.reason == WaitReason::Unknown)
        return {};
    const std::string reason(kWaitReasonNames[indexOf(wait.reason)]);
    return wait.object == ObjectId::None ? reason : reason + ' ' + m_objects[wait.object];
}

void BtfRows::reading(CoreId core, std::size_t counter, std::uint64_t value, std::int64_t flags)
{
    row(m_now, m_cores[core], 0, "SIG", m_counters[static_cast<CounterId>(counter)], flags, "write",
        fmt::format_int(value).c_str());
}

void BtfRows::mutex(EntityId entity, ObjectId mutex, std::string_view event)
{
    row(m_now, m_entities[entity], 0, "SEM", m_objects[mutex], 0, event);
}

void BtfRows::point(const Point &point)
{
    const bool level = m_capture.channels[point.channel].hasLevel();
    row(point.time, kNobody, 0, level ? "SIG" : "STI", m_channels[point.channel], 0,
        level ? "write" : "trigger", point.traits.bits > 0 ? std::to_string(point.value) : "");
}

void BtfRows::stimulus(CoreId core, std::string_view name)
{
    row(m_now, core == CoreId::None ? kNobody : m_cores[core], 0, "STI", name, 0, "trigger");
}

void BtfRows::row(Time time, std::string_view source, std::int64_t sourceInstance,
                  std::string_view type, std::string_view target, std::int64_t instance,
                  std::string_view event, std::string_view note)
{
    fmt::memory_buffer line;
    fmt::format_to(std::back_inserter(line), "{},{},{},{},{},{},{}{}{}\n", toNs(time), source,
                   sourceInstance, type, target, instance, event, note.empty() ? "" : ",", note);
    m_out.write(line.data(), std::ssize(line));
}

std::string_view BtfRows::typeOf(EntityId entity) const
{
    return m_capture.entities[entity].kind == EntityKind::Isr ? "I" : "T";
}

} // namespace cpt
