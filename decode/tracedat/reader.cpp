#include "decode/tracedat/reader.h"

#include "decode/tracedat/buffers.h"
#include "decode/tracedat/event_formats.h"

#include <traceevent/event-parse.h>

#include <cstring>
#include <utility>

namespace cpt::tracedat {
namespace {

constexpr std::size_t kBatchBytes = std::size_t{1} << 16;

/// Sends each record with its text behind it. The first wait until the kernel's states are
/// understood.
class Sender {
public:
    Sender(const ChildProcess::Inside &process, EventFormats &formats)
        : m_process(process), m_formats(formats)
    {
    }

    void add(const Record &record, std::string_view text = {})
    {
        text = text.substr(0, kMaxTextBytes);
        if (!m_holds)
            return append(record, text);
        m_held.emplace_back(record, text);
        if (m_held.size() == kernel::States::kLookAhead
            || (record.kind == Record::Kind::Switch && record.first.id == 0))
            release();
    }

    void addDamage(int cpu, std::uint64_t offset)
    {
        add({.number = static_cast<std::int64_t>(offset),
             .cpu = static_cast<std::uint16_t>(cpu),
             .kind = Record::Kind::Damage});
    }

    void finish()
    {
        release();
        flush();
    }

private:
    void release()
    {
        m_holds = false;
        for (auto &[record, text] : std::exchange(m_held, {})) {
            m_formats.revise(record);
            append(record, text);
        }
    }

    void append(Record record, std::string_view text)
    {
        record.textBytes = static_cast<std::uint32_t>(text.size());
        m_batch.append(reinterpret_cast<const char *>(&record), sizeof record).append(text);
        if (m_batch.size() >= kBatchBytes)
            flush();
    }

    void flush()
    {
        m_process.send({reinterpret_cast<const std::uint8_t *>(m_batch.data()), m_batch.size()});
        m_batch.clear();
    }

    const ChildProcess::Inside &m_process;
    EventFormats &m_formats;
    bool m_holds = true;
    std::vector<std::pair<Record, std::string>> m_held;
    std::string m_batch;
};

Ending sendRecords(const Path &path, const ChildProcess::Inside &process)
{
    EventFormats formats;
    Sender sender(process, formats);
    // It is never closed, since the library can crash in closing what it failed to open.
    static std::optional<Buffers> buffers;
    buffers.emplace(path, process, std::bind_front(&Sender::addDamage, &sender));
    if (const Ending ending = buffers->open(); ending != Ending::Whole)
        return ending;
    sender.add({.number = buffers->countsTicks(), .kind = Record::Kind::Start});

    for (; tep_record *raw = buffers->top(); buffers->pop()) {
        Record record{.ticks = raw->ts,
                      .progress = buffers->progress(),
                      .cpu = static_cast<std::uint16_t>(raw->cpu),
                      .afterLoss = raw->missed_events != 0};
        const auto text = formats.read(buffers->events(), *raw, buffers->bufferOfTop(), record);
        if (record.kind == Record::Kind::Damage)
            sender.addDamage(raw->cpu, raw->offset);
        else
            sender.add(record, text);
    }
    sender.finish();
    return Ending::Whole;
}

const ChildProcess::Routine
    kReadTraceDat("counterpoint-read-trace-dat",
                  [](const ChildProcess::Arguments &path, const ChildProcess::Inside &process) {
                      return static_cast<std::uint8_t>(sendRecords(path.at(0), process));
                  });

} // namespace

Ending readRecords(const Path &path, const Progress &progress,
                   const std::function<void(const Record &, std::string_view)> &take)
{
    ChildProcess child(kReadTraceDat, {path.string()});
    std::vector<std::uint8_t> buffer(4 * kBatchBytes);
    std::size_t held = 0;
    Record record;
    while (const std::size_t count =
               child.receive(std::span(buffer).subspan(held), progress.cancellation)) {
        Bytes rest = Bytes(buffer).first(held + count);
        while (rest.size() >= sizeof record) {
            std::memcpy(&record, rest.data(), sizeof record);
            if (record.textBytes > kMaxTextBytes)
                return Ending::Crashed;
            if (rest.size() < sizeof record + record.textBytes)
                break;
            take(record,
                 {reinterpret_cast<const char *>(rest.data()) + sizeof record, record.textBytes});
            rest = rest.subspan(sizeof record + record.textBytes);
        }
        held = rest.size();
        std::memmove(buffer.data(), rest.data(), held);
        progress.report(std::clamp<double>(record.progress, 0, 1));
    }
    const std::optional<std::uint8_t> result = child.wait();
    return result ? static_cast<Ending>(*result) : Ending::Crashed;
}

} // namespace cpt::tracedat
