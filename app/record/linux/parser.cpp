#include "app/record/linux/parser.h"

#include <cstring>

namespace cpt::record {
namespace {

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

    /// Reads a count, and then that many numbers.
    void takeList(std::vector<std::uint64_t> &values)
    {
        for (std::uint64_t count = take(); count > 0 && !m_rest.empty(); --count)
            values.push_back(take());
    }

    /// Reads a size, and then that many bytes.
    Bytes takeRaw()
    {
        const std::size_t size = take<std::uint32_t>();
        return m_rest.first(std::min(size, m_rest.size()));
    }

    Bytes rest() const { return m_rest; }
    std::string text() const { return {m_rest.begin(), std::ranges::find(m_rest, 0)}; }

private:
    Bytes m_rest;
};

bool readSideband(const perf_event_header &header, Fields fields, Record &record)
{
    const auto has = [&header](unsigned flag) { return (header.misc & flag) != 0; };
    switch (header.type) {
    case PERF_RECORD_SWITCH:
        if (has(PERF_RECORD_MISC_SWITCH_OUT))
            record.kind = has(PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) ? RecordKind::Preemption
                                                                   : RecordKind::SwitchOut;
        return true;
    case PERF_RECORD_FORK:
        record.kind = RecordKind::Fork;
        record.values.push_back(fields.take<std::uint32_t>());
        fields.take<std::uint32_t>(); // The parent's pid.
        record.values.push_back(fields.take<std::uint32_t>());
        return true;
    case PERF_RECORD_EXIT:
        record.kind = RecordKind::Exit;
        return true;
    case PERF_RECORD_COMM:
        record.kind = has(PERF_RECORD_MISC_COMM_EXEC) ? RecordKind::Exec : RecordKind::Rename;
        fields.takeThread(record); // One thread may rename another.
        record.text = fields.text();
        return true;
    case PERF_RECORD_MMAP:
        record.kind = RecordKind::Map;
        fields.takeThread(record);
        record.values = {fields.take(), fields.take(), fields.take()};
        record.text = fields.text();
        return true;
    case PERF_RECORD_READ:
        fields.takeThread(record);
        readLastCount(fields.rest(), record);
        return true;
    case PERF_RECORD_LOST:
        record.kind = RecordKind::Loss;
        record.root = 0;
        fields.take(); // The event's id.
        record.values = {fields.take()};
        return true;
    case PERF_RECORD_THROTTLE:
    case PERF_RECORD_LOST_SAMPLES:
        record.kind = RecordKind::Throttle;
        return true;
    default:
        return false;
    }
}

void readSample(const Sampler &sampler, Fields fields, Record &record)
{
    const std::uint64_t period = sampler.isFrequency ? fields.take() : sampler.rate;
    fields.takeList(record.values);
    record.values.insert(record.values.begin(), period);
}

} // namespace

void readLastCount(Bytes reading, Record &record)
{
    Fields fields(reading);
    record.kind = RecordKind::LastCount;
    record.values = {fields.take()};
    if (fields.take() == 0)
        record.values.clear();
}

Record *Parser::parse(const perf_event_header &header, Bytes body)
{
    // A sample begins with its event's id and its origin. Any other record ends with them,
    // reversed.
    constexpr std::size_t word = sizeof(std::uint64_t);
    const auto lastWords = [&](std::size_t count) {
        return body.last(std::min(count * word, body.size()));
    };
    const bool isSample = header.type == PERF_RECORD_SAMPLE;
    Fields fields(isSample ? body : lastWords(1));
    const auto found = m_sources.find(fields.take());
    const Source source = found == m_sources.end() ? Source() : found->second;
    const bool hasCpu = source.role != Role::Tracepoint;
    const bool hasThread = hasCpu || !m_plan.omitsThread(m_plan.tracepoints[source.index]);
    if (!isSample)
        fields = Fields(lastWords(2 + std::size_t{hasCpu} + std::size_t{hasThread}));

    Record &record = m_record;
    static_cast<RecordHead &>(record) = {
        .cpu = m_cpu, .group = m_group, .detail = source.index, .root = source.root};
    record.values.clear();
    record.text.clear();
    if (hasThread)
        fields.takeThread(record);
    record.ns = fields.take();
    if (hasCpu) {
        record.cpu = fields.take<std::uint32_t>();
        fields.take<std::uint32_t>();
    }
    if (!isSample)
        return readSideband(header, Fields(body), record) ? &record : nullptr;

    m_totals.clear();
    if (source.readsGroup) {
        fields.takeList(m_totals);
        m_totals.resize(std::min(m_totals.size(), source.totals)); // Probes count too.
    }
    switch (source.role) {
    case Role::Sampler:
        record.kind = RecordKind::Sample;
        record.inKernel = (header.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
        readSample(m_plan.samplers[source.index], fields, record);
        break;
    case Role::Tracepoint:
        m_plan.tracepoints[source.index].read(fields.takeRaw(), record);
        if (!hasThread)
            record.tid = record.kernelTid;
        break;
    case Role::Probe:
        record.kind = RecordKind::Probe;
        break;
    case Role::Leader:
        record.kind = RecordKind::Reading;
        if (m_totals.empty())
            return nullptr;
        break;
    case Role::Other:
        return nullptr;
    }
    record.values.insert(record.values.end(), m_totals.begin(), m_totals.end());
    return &record;
}

} // namespace cpt::record
