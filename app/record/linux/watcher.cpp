#include "app/record/linux/watcher.h"

#include "model/core/error_codes.h"

#include <array>
#include <cerrno>

#include <sys/ioctl.h>

namespace cpt::record {
namespace {

using Role = Parser::Role;

constexpr std::size_t kBytesForLastCounts = std::size_t{128} << 10U;

void enable(const Descriptor &event, Watcher::Target target)
{
    if (!target.waitsForExec && ioctl(event.get(), PERF_EVENT_IOC_ENABLE, 0) != 0)
        throw cannotRecord(errno);
}

/// Returns an event that reports the end of its thread, which the last counts need.
perf_event_attr ownerForThread(const Plan &plan)
{
    perf_event_attr attributes = plan.silent();
    attributes.disabled = false;
    attributes.task = true;
    return attributes;
}

} // namespace

// The ring's owner is an event of this thread, so it neither hangs up nor needs any privilege.
Watcher::Watcher(const Plan &plan, int cpu, std::size_t ringBytes, std::uint32_t group)
    : m_plan(plan),
      m_cpu(cpu),
      m_parser(plan, cpu, group),
      m_owner(open(plan.silent(), {0})),
      m_ring(m_owner.get(), ringBytes, ringBytes)
{
}

Watcher::Watcher(const Plan &plan, Target thread, std::size_t ringBytes, std::uint32_t group)
    : m_plan(plan),
      m_cpu(kAnyCpu),
      m_parser(plan, kAnyCpu, group),
      m_owner(open(ownerForThread(plan), thread)),
      m_ring(m_owner.get(), ringBytes)
{
    if (!openGroup(thread, true))
        openGroup(thread, false);
}

bool Watcher::traceCpu()
{
    bool counts = true;
    if (m_plan.counting == Counting::Cpus) {
        // If the group found no room, its leader would report no switches either.
        counts = openGroup({}, true) && isGroupOnHardware();
        if (!counts)
            openGroup({}, false);
    }
    for (std::uint32_t index = m_leader ? 1 : 0; index < m_plan.tracepoints.size(); ++index) {
        const Tracepoint &tracepoint = m_plan.tracepoints[index];
        if (tracepoint.scope != Tracepoint::Scope::Threads)
            openAlone(m_plan.tracepoint(tracepoint), {}, {Role::Tracepoint, index});
    }
    return counts;
}

void Watcher::follow(Target thread)
{
    const auto root = static_cast<std::uint32_t>(thread.tid);
    openAlone(m_plan.sideband(), thread, {.root = root});
    for (std::uint32_t index = 0; index < m_plan.samplers.size(); ++index)
        openAlone(m_plan.sampler(m_plan.samplers[index]), thread, {Role::Sampler, index, root});
    for (std::uint32_t index = 0; index < m_plan.tracepoints.size(); ++index) {
        const Tracepoint &tracepoint = m_plan.tracepoints[index];
        if (tracepoint.scope == Tracepoint::Scope::Threads)
            openAlone(m_plan.tracepoint(tracepoint), thread, {Role::Tracepoint, index, root});
    }
    if (m_plan.counting != Counting::Inherited || m_plan.counters.empty()
        || !openGroup(thread, true))
        return;
    m_lastCounts.reserve(m_members.size());
    for (std::uint32_t index = 0; index < m_members.size(); ++index) {
        describe(m_members[index], {Role::Other, index, root});
        m_lastCounts.emplace_back(m_members[index].get(),
                                  kBytesForLastCounts / (geteuid() == 0 ? 1 : 8));
    }
}

/// Where cores differ, some lack an event of the hardware. The result is then empty.
Descriptor Watcher::open(perf_event_attr attributes, Target target, int leader) const
{
    attributes.enable_on_exec = attributes.disabled && target.waitsForExec;
    Descriptor event = openEvent(attributes, target.tid, m_cpu, leader);
    if (!event
        && (errno != ENOENT || attributes.type == PERF_TYPE_SOFTWARE
            || attributes.type == PERF_TYPE_TRACEPOINT))
        throw cannotRecord(errno);
    return event;
}

void Watcher::openAlone(perf_event_attr attributes, Target target, const Parser::Source &source)
{
    if (Descriptor event = open(attributes, target)) {
        connect(event, source);
        enable(m_events.emplace_back(std::move(event)), target);
    }
}

/// Opens the leader with the probes, and maybe the counters. Returns false if one is lacking.
bool Watcher::openGroup(Target target, bool withCounters)
{
    m_probes.clear();
    m_members.clear();
    m_leader = Descriptor();
    Descriptor leader = open(m_plan.leader(), target);
    std::vector<Descriptor> members;
    for (std::size_t index = 0; withCounters && index < m_plan.counters.size(); ++index) {
        if (!members.emplace_back(
                open(m_plan.member(m_plan.counters[index]), target, leader.get())))
            return false;
    }
    m_leader = std::move(leader);
    m_members = std::move(members);

    const Parser::Source source{.role = m_plan.counting == Counting::Cpus ? Role::Tracepoint
                                                                          : Role::Leader,
                                .readsGroup = true,
                                .totals = m_members.empty() ? 0 : 1 + m_members.size()};
    connect(m_leader, source);
    openProbes(target, source);
    enable(m_leader, target);
    return true;
}

void Watcher::openProbes(Target target, Parser::Source source)
{
    source.role = Role::Probe;
    for (source.index = 0; source.index < 2 * m_plan.functions.size(); ++source.index) {
        const ProbedFunction &function = m_plan.functions[source.index / 2];
        Descriptor probe = openEvent(m_plan.probe(function, source.index % 2 == 1), target.tid,
                                     m_cpu, m_leader.get());
        if (!probe) {
            const std::string reason = std::generic_category().message(errno);
            throw Failure(ErrorCode::CannotProbe, {function.name, reason});
        }
        connect(m_probes.emplace_back(std::move(probe)), source);
    }
}

void Watcher::describe(const Descriptor &event, const Parser::Source &source)
{
    std::uint64_t id = 0;
    if (ioctl(event.get(), PERF_EVENT_IOC_ID, &id) != 0)
        throw cannotRecord(errno);
    m_parser.add(id, source);
}

/// Makes `event` write to the main ring.
void Watcher::connect(const Descriptor &event, const Parser::Source &source)
{
    describe(event, source);
    if (ioctl(event.get(), PERF_EVENT_IOC_SET_OUTPUT, m_owner.get()) != 0)
        throw cannotRecord(errno);
}

/// A pinned group that the kernel could not place reads as the end of a file.
bool Watcher::isGroupOnHardware() const
{
    std::vector<std::uint64_t> values(2 + m_members.size() + 2 * m_plan.functions.size());
    return read(m_leader.get(), values.data(), values.size() * sizeof(std::uint64_t)) != 0;
}

std::vector<int> Watcher::descriptors() const
{
    std::vector<int> all{m_owner.get()};
    std::ranges::transform(m_lastCounts, std::back_inserter(all), &Ring::descriptor);
    return all;
}

void Watcher::peekAtForks(const RecordSink &sink)
{
    m_ring.peek(PERF_RECORD_FORK, [&](const perf_event_header &header, Bytes body) {
        if (const Record *record = m_parser.parse(header, body))
            sink(*record);
    });
}

void Watcher::drain(const RecordSink &sink)
{
    m_ring.drain([&](const perf_event_header &header, Bytes body) {
        const Record *record = m_parser.parse(header, body);
        if (!record)
            return;
        m_latest = *record;
        // The CPUs' rings have these too.
        if (m_cpu != kAnyCpu
            || (record->kind != RecordKind::Fork && record->kind != RecordKind::Exit))
            sink(*record);
    });
    for (Ring &ring : m_lastCounts) {
        ring.mark();
        ring.drain([&](const perf_event_header &header, Bytes body) {
            if (const Record *record = m_parser.parse(header, body);
                record && record->kind == RecordKind::LastCount)
                sink(*record);
        });
    }
}

void Watcher::finish(const RecordSink &sink)
{
    if (!m_latest)
        return;
    Record record{*m_latest};
    record.root = 0;
    const bool hasEnded = m_cpu == kAnyCpu && m_latest->kind == RecordKind::Exit;
    const bool lostSwitches = m_plan.counting == Counting::Cpus && !isGroupOnHardware();
    if (lostSwitches || (m_ring.mayHideLoss() && !hasEnded)) {
        Record loss{record, {0}};
        loss.kind = RecordKind::Loss;
        loss.ns = nowNs(); // A loss is dated at its end.
        sink(loss);
    }
    if (!hasEnded)
        return;
    record.ns += kNsPerSecond / 1000; // The counts must follow the Exit in the CPU's ring.
    for (record.detail = 0; record.detail < m_members.size(); ++record.detail) {
        std::array<std::uint8_t, 2 * sizeof(std::uint64_t)> reading{};
        const bool whole = read(m_members[record.detail].get(), reading.data(), reading.size())
            == std::ssize(reading);
        readLastCount(whole ? Bytes(reading) : Bytes(), record);
        sink(record);
    }
}

} // namespace cpt::record
