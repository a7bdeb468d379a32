#include "app/record/linux/watcher.h"

#include <array>
#include <cerrno>
#include <cstring>

#include <sys/ioctl.h>

namespace cpt::record {
namespace {

constexpr std::size_t kKibibyte = 1024;
constexpr std::size_t kBytesForCpu = 2048 * kKibibyte;
/// The kernel lets any user lock this much for each CPU.
constexpr std::size_t kBytesForPlainUser = 512 * kKibibyte;
constexpr std::size_t kBytesForThread = 256 * kKibibyte;
constexpr std::size_t kBytesForLastCounts = 128 * kKibibyte;

/// Reads the fields of a record in order. Past the record's end, each field reads as 0.
class Fields {
public:
    explicit Fields(Bytes bytes) : m_rest(bytes) {}

    template <typename Number = std::uint64_t>
    Number take()
    {
        Number number = 0;
        if (m_rest.size() >= sizeof number) {
            std::memcpy(&number, m_rest.data(), sizeof number);
            m_rest = m_rest.subspan(sizeof number);
        }
        return number;
    }

    void takeThread(RecordHead &head)
    {
        head.pid = take<std::uint32_t>();
        head.tid = take<std::uint32_t>();
    }

    /// Reads the fields that PERF_SAMPLE_TID, TIME and CPU add.
    void takeOrigin(RecordHead &head)
    {
        takeThread(head);
        head.ns = take();
        head.cpu = take<std::uint32_t>();
        take<std::uint32_t>();
    }

    /// Reads a count, and then that many numbers.
    void takeList(std::vector<std::uint64_t> &values)
    {
        for (std::uint64_t count = take(); count > 0 && !m_rest.empty(); --count)
            values.push_back(take());
    }

    std::string text() const { return {m_rest.begin(), std::ranges::find(m_rest, 0)}; }

private:
    Bytes m_rest;
};

/// Every record but a sample ends with its origin and its event's id.
void readTrailer(Bytes body, RecordHead &head)
{
    constexpr std::size_t size = 4 * sizeof(std::uint64_t);
    Fields(body.last(std::min(size, body.size()))).takeOrigin(head);
}

/// Reads a count and the time for which it ran. If that time is 0, the record gets no value.
Record lastCount(RecordHead head, std::size_t counter, Fields fields)
{
    head.kind = RecordKind::LastCount;
    head.detail = static_cast<std::uint32_t>(counter);
    Record record{head, {fields.take()}};
    if (fields.take() == 0)
        record.values.clear();
    return record;
}

} // namespace

Watcher::Watcher(const Plan &plan, pid_t pid, int cpu, bool waitsForExec, std::uint32_t group)
    : m_plan(plan), m_group(group)
{
    const auto open = [&](perf_event_attr attributes, int leader) {
        if (!waitsForExec) {
            attributes.disabled = false;
            attributes.enable_on_exec = false;
        }
        Descriptor event = openEvent(attributes, pid, cpu, leader);
        // Where cores differ, some lack an event. Their slices are then left unread.
        if (!event && (errno != ENOENT || attributes.type == PERF_TYPE_SOFTWARE))
            throw cannotRecord(errno);
        return event;
    };

    m_sideband = open(plan.sideband(), -1);
    const std::size_t cpuBytes = geteuid() == 0 ? kBytesForCpu : kBytesForPlainUser;
    m_ring.emplace(m_sideband.get(), plan.inherits ? cpuBytes : kBytesForThread);
    if (!plan.counters.empty())
        openCounters(open);
    for (std::uint32_t index = 0; index < plan.samplers.size(); ++index) {
        if (Descriptor event = open(plan.sampler(plan.samplers[index]), -1))
            m_samplerById[redirect(m_samplers.emplace_back(std::move(event)))] = index;
    }
}

void Watcher::openCounters(const std::function<Descriptor(perf_event_attr, int)> &open)
{
    Descriptor leader = open(m_plan.leader(), -1);
    std::vector<Descriptor> members;
    for (const PerfEvent &event : m_plan.counters) {
        if (!members.emplace_back(open(m_plan.member(event), leader.get())))
            return;
    }
    m_leader = std::move(leader);
    m_members = std::move(members);
    redirect(m_leader);
    if (!m_plan.inherits)
        return;
    m_lastCounts.reserve(m_members.size());
    for (const Descriptor &member : m_members)
        m_lastCounts.emplace_back(member.get(), kBytesForLastCounts / (geteuid() == 0 ? 1 : 8));
}

/// Makes `event` write to the main ring, and returns the id that its records have.
std::uint64_t Watcher::redirect(const Descriptor &event) const
{
    std::uint64_t id = 0;
    if (ioctl(event.get(), PERF_EVENT_IOC_SET_OUTPUT, m_sideband.get()) != 0
        || ioctl(event.get(), PERF_EVENT_IOC_ID, &id) != 0)
        throw cannotRecord(errno);
    return id;
}

std::vector<int> Watcher::descriptors() const
{
    std::vector<int> all{m_sideband.get()};
    std::ranges::transform(m_lastCounts, std::back_inserter(all), &Ring::descriptor);
    return all;
}

void Watcher::drain(const RecordSink &sink)
{
    m_ring->drain([&](const perf_event_header &header, Bytes body) {
        if (const std::optional<Record> record = parse(header, body)) {
            m_latest = *record;
            sink(*record);
        }
    });
    drainLastCounts(sink);
}

void Watcher::finish(const RecordSink &sink)
{
    drain(sink);
    if (!m_latest)
        return;
    if (m_ring->mayHideLoss() && (m_plan.inherits || m_latest->kind != RecordKind::Exit)) {
        Record loss{*m_latest, {0}};
        loss.kind = RecordKind::Loss;
        sink(loss);
    }
    if (m_plan.inherits)
        return;
    for (std::size_t counter = 0; counter < m_members.size(); ++counter) {
        std::array<std::uint8_t, 2 * sizeof(std::uint64_t)> reading{};
        const bool whole =
            read(m_members[counter].get(), reading.data(), reading.size()) == std::ssize(reading);
        sink(lastCount(*m_latest, counter, Fields(whole ? Bytes(reading) : Bytes())));
    }
}

void Watcher::drainLastCounts(const RecordSink &sink)
{
    for (std::size_t counter = 0; counter < m_lastCounts.size(); ++counter) {
        m_lastCounts[counter].drain([&](const perf_event_header &header, Bytes body) {
            if (header.type != PERF_RECORD_READ)
                return;
            RecordHead head{.group = m_group};
            readTrailer(body, head);
            Fields fields(body);
            fields.takeThread(head);
            sink(lastCount(head, counter, fields));
        });
    }
}

std::optional<Record> Watcher::parse(const perf_event_header &header, Bytes body) const
{
    if (header.type == PERF_RECORD_SAMPLE)
        return parseSample(body);
    Record record{{.group = m_group}};
    readTrailer(body, record);
    Fields fields(body);
    const auto has = [&header](unsigned flag) { return (header.misc & flag) != 0; };

    switch (header.type) {
    case PERF_RECORD_SWITCH:
        if (has(PERF_RECORD_MISC_SWITCH_OUT))
            record.kind = has(PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) ? RecordKind::Preemption
                                                                   : RecordKind::SwitchOut;
        return record;
    case PERF_RECORD_FORK:
        record.kind = RecordKind::Fork;
        record.values.push_back(fields.take<std::uint32_t>());
        fields.take<std::uint32_t>(); // The parent's pid.
        record.values.push_back(fields.take<std::uint32_t>());
        return record;
    case PERF_RECORD_EXIT:
        record.kind = RecordKind::Exit;
        return record;
    case PERF_RECORD_COMM:
        record.kind = has(PERF_RECORD_MISC_COMM_EXEC) ? RecordKind::Exec : RecordKind::Rename;
        fields.takeThread(record); // One thread may rename another.
        record.text = fields.text();
        return record;
    case PERF_RECORD_MMAP:
        record.kind = RecordKind::Map;
        fields.takeThread(record);
        record.values = {fields.take(), fields.take(), fields.take()};
        record.text = fields.text();
        return record;
    case PERF_RECORD_LOST:
        record.kind = RecordKind::Loss;
        fields.take(); // The event's id.
        record.values = {fields.take()};
        return record;
    case PERF_RECORD_THROTTLE:
    case PERF_RECORD_LOST_SAMPLES:
        record.kind = RecordKind::Throttle;
        return record;
    default:
        return std::nullopt;
    }
}

std::optional<Record> Watcher::parseSample(Bytes body) const
{
    Record record{{.group = m_group}};
    Fields fields(body);
    const auto sampler = m_samplerById.find(fields.take());
    fields.takeOrigin(record);
    if (sampler == m_samplerById.end()) {
        record.kind = RecordKind::Reading;
        fields.takeList(record.values);
        if (record.values.size() != 1 + m_members.size())
            return std::nullopt;
        return record;
    }

    record.kind = RecordKind::Sample;
    record.detail = sampler->second;
    const Sampler &source = m_plan.samplers[record.detail];
    const std::uint64_t period = source.isFrequency ? fields.take() : source.rate;
    fields.takeList(record.values);
    record.values.insert(record.values.begin(), period);
    return record;
}

} // namespace cpt::record
