#include "decode/hwpmc/translator.h"

#include "model/core/problem_kinds.h"

#include <fmt/format.h>

namespace cpt::hwpmc {
namespace {

constexpr std::size_t kMaxImages = 500'000;

std::string titleOf(const std::string &event, const std::string &name, const std::string &label)
{
    return cleanName(name.empty() ? fmt::format("{} of {}", event, label)
                                  : fmt::format("{} of {} ({})", event, name, label));
}

} // namespace

Translator::Translator(DecodeContext &context)
    : m_context(context), m_symbols(context.options.symbolFiles)
{
}

void Translator::translate(const Record &record, Time now)
{
    m_now = now;
    switch (record.type) {
    case Type::Allocate:
    case Type::AllocateNamed:
        // Only libpmc's tables for the exact CPU have the names of hardware events.
        m_pmcs[record.pmc] = {record.name.empty() ? fmt::format("event {:#x}", record.event)
                                                  : record.name,
                              record.value};
        return;
    case Type::CallChain:
    case Type::PcSample:
        return sample(record);
    case Type::Switch:
        return count(record);
    case Type::Exit:
        count(record);
        return follow(record);
    case Type::MapIn:
    case Type::MapOut:
        return changeImages(record);
    case Type::UserData:
        return emitPoint(m_context.names.channel({"user data", ChannelKind::Mark}), now,
                         record.value);
    case Type::Drop:
        return m_context.problems.report({ProblemKind::LogDropped, {m_context.inputName}, now});
    case Type::Initialize:
    case Type::Close:
        return m_context.events.add({.time = now});
    default:
        if (record.type == Type::MappingChange || record.type > Type::ProcessCreate)
            m_context.problems.report({ProblemKind::UnknownRecords, {}, now});
        return follow(record);
    }
}

/// Follows the lives of processes and threads.
void Translator::follow(const Record &record)
{
    if ((record.type == Type::Fork || record.type == Type::ProcessCreate)
        && process(record.pid).exited) {
        setImages(process(record.pid), {});
        m_processes.erase(record.pid);
    }

    switch (record.type) {
    case Type::Fork:
        if (const auto parent = m_processes.find(record.parent); parent != m_processes.end()) {
            const Process &source = parent->second;
            rename(process(record.pid).self, source.self.name);
            if (m_images < kMaxImages)
                setImages(process(record.pid), source.images);
        }
        return;
    case Type::Exec:
        for (auto &[tid, thread] : process(record.pid).threads)
            rename(thread, record.name);
        rename(process(record.pid).self, record.name);
        return changeImages(record);
    case Type::Attach:
    case Type::ProcessCreate:
    case Type::ThreadCreate:
        return rename(ownerOf(record), record.name);
    case Type::Exit:
    case Type::SystemExit:
        process(record.pid).exited = true;
        return setImages(process(record.pid), {});
    default:
        return;
    }
}

void Translator::changeImages(const Record &record)
{
    Images &images = process(record.pid).images;
    m_images -= images.count();
    if (record.type == Type::Exec)
        images.exec(record, m_symbols);
    else if (record.type == Type::MapOut)
        images.mapOut(record);
    else if (m_images + images.count() < kMaxImages)
        images.mapIn(record, m_symbols);
    m_images += images.count();
}

void Translator::sample(const Record &record)
{
    const Pmc &pmc = pmcOf(record, false);
    AddressSpace &space = process(record.inUserMode ? record.pid : kKernel).images.space();
    emitSample(pmc.samples, ownerOf(record),
               pmc.period > 0 ? std::optional(pmc.period) : std::nullopt,
               space.stackOf(record.chain, m_context.stacks));
    if (!space.firstUnnamed().empty() && !m_context.problems.has(ProblemKind::SymbolsMissing))
        m_context.problems.report(
            {ProblemKind::SymbolsMissing, {cleanName(space.firstUnnamed())}, m_now});
}

/// A switch has a thread's increase. An exit has its process's total, increases included.
void Translator::count(const Record &record)
{
    const Pmc &pmc = pmcOf(record, true);
    Owner &whole = process(record.pid).self;
    std::uint64_t increase = record.value;
    if (record.type == Type::Exit)
        increase -= std::min(increase, whole.totals[pmc.event].count);

    addTo(whole, pmc.event, increase);
    if (record.tid)
        addTo(ownerOf(record), pmc.event, increase);
    if (increase > 0)
        emitSample(pmc.samples, ownerOf(record), increase, StackId::None);
}

void Translator::addTo(Owner &owner, const std::string &event, std::uint64_t increase)
{
    Total &total = owner.totals[event];
    if (total.channel == ChannelId::None) {
        total.channel = m_context.names.channel(
            {titleOf(event, owner.name, owner.label), ChannelKind::Counter},
            fmt::format("hwpmc {} {} {}", m_context.inputIndex, owner.serial, event));
        if (owner.since < m_now)
            emitPoint(total.channel, owner.since, 0);
    }
    total.count += increase;
    emitPoint(total.channel, m_now, total.count);
}

void Translator::emitSample(ChannelId channel, Owner &owner, std::optional<std::uint64_t> weight,
                            StackId stack)
{
    if (owner.entity == EntityId::None)
        owner.entity = m_context.names.entity(
            fmt::format("hwpmc {} {}", m_context.inputIndex, owner.serial),
            {owner.name.empty() ? owner.label : owner.name, EntityKind::Task, owner.id});
    EventHead event{
        .time = m_now, .entity = owner.entity, .channel = channel, .kind = EventKind::Sample};
    event.setStack(stack);
    if (weight) {
        event.value = static_cast<std::int64_t>(*weight);
        event.point.bits = 64;
    }
    m_context.events.add(event);
}

void Translator::emitPoint(ChannelId channel, Time time, std::uint64_t value)
{
    m_context.events.add({.time = time,
                          .value = static_cast<std::int64_t>(value),
                          .channel = channel,
                          .kind = EventKind::Point,
                          .point = {.bits = 64}});
}

Translator::Pmc &Translator::pmcOf(const Record &record, bool counts)
{
    Pmc &pmc = m_pmcs[record.pmc];
    if (pmc.samples != ChannelId::None)
        return pmc;
    if (pmc.event.empty())
        pmc.event = fmt::format("pmc {:#x}", record.pmc);
    // One channel for both counts and samples would have each event twice.
    if (const auto [first, isNew] = m_counted.try_emplace(pmc.event, counts);
        first->second != counts)
        pmc.event += counts ? " (counted)" : " (sampled)";
    else if (counts && !isNew)
        pmc.event += fmt::format(" (pmc {:#x})", record.pmc);
    pmc.samples = m_context.names.samples(pmc.event);
    return pmc;
}

Translator::Process &Translator::process(std::uint32_t pid)
{
    const auto [entry, isNew] = m_processes.try_emplace(pid);
    if (isNew)
        entry->second.self = newOwner("pid", pid);
    return entry->second;
}

/// Returns the thread if the record has one, or else the process.
Translator::Owner &Translator::ownerOf(const Record &record)
{
    Process &whole = process(record.pid);
    if (!record.tid)
        return whole.self;
    const auto [entry, isNew] = whole.threads.try_emplace(*record.tid);
    if (isNew) {
        entry->second = newOwner("thread", *record.tid);
        entry->second.name = whole.self.name;
        if (record.type != Type::ThreadCreate)
            entry->second.since = whole.self.since;
    }
    return entry->second;
}

Translator::Owner Translator::newOwner(std::string_view kind, std::uint32_t id)
{
    return {fmt::format("{} {}", kind, id), id, m_owners++, m_now};
}

void Translator::rename(Owner &owner, const std::string &name)
{
    if (name.empty())
        return;
    owner.name = name;
    Catalog &catalog = m_context.names.catalog();
    if (owner.entity != EntityId::None)
        catalog.entities[owner.entity].name = cleanName(name);
    for (const auto &[event, total] : owner.totals)
        catalog.channels[total.channel].name = titleOf(event, name, owner.label);
}

void Translator::setImages(Process &owner, Images images)
{
    m_images = m_images - owner.images.count() + images.count();
    owner.images = std::move(images);
}

} // namespace cpt::hwpmc
