#include "decode/helper/readers.h"

#include "decode/helper/tracedat/buffers.h"
#include "decode/helper/tracedat/event_formats.h"

#include <utility>

namespace cpt::tracedat {
namespace {

constexpr std::size_t kMaxTextBytes = 4096;

/// Sends each record, followed by its text. The first records wait until the kernel's encoding of
/// states is known.
class Sender {
public:
    Sender(Outbox &outbox, EventFormats &formats) : m_outbox(outbox), m_formats(formats) {}

    void add(const Record &record, std::string_view text = {}, std::string_view fields = {})
    {
        text = text.substr(0, kMaxTextBytes);
        if (!m_holds)
            return append(record, text, fields);
        m_held.push_back({record, std::string(text), std::string(fields)});
        if (m_held.size() == kernel::States::kLookAhead
            || (record.tracepoint == kernel::Tracepoint::Switch && record.thread.id == 0))
            release();
    }

    void addDamage(int cpu, std::uint64_t offset)
    {
        add({.number = static_cast<std::int64_t>(offset),
             .cpu = static_cast<std::uint16_t>(cpu),
             .kind = Record::Kind::Damage});
    }

    void release()
    {
        m_holds = false;
        for (auto &[record, text, fields] : std::exchange(m_held, {})) {
            m_formats.revise(record);
            append(record, text, fields);
        }
    }

private:
    struct Held {
        Record record;
        std::string text;
        std::string fields;
    };

    void append(const Record &record, std::string_view text, std::string_view fields)
    {
        m_outbox.putValue(record).put(text).put(fields).send();
    }

    Outbox &m_outbox;
    EventFormats &m_formats;
    bool m_holds = true;
    std::vector<Held> m_held;
};

Ending sendBuffers(const Path &path, Outbox &outbox)
{
    EventFormats formats;
    Sender sender(outbox, formats);
    // This is never closed, since the library can crash in closing what it failed to open.
    static std::optional<Buffers> buffers;
    buffers.emplace(path, std::bind_front(&Sender::addDamage, &sender));
    const Ending ending = buffers->open();
    if (ending == Ending::Latency) {
        sender.release();
        buffers->readText([&](std::string_view text) {
            for (; !text.empty(); text.remove_prefix(std::min(text.size(), kMaxTextBytes)))
                sender.add({.kind = Record::Kind::Text}, text);
        });
    }
    if (ending != Ending::Whole)
        return ending;
    sender.add({.number = buffers->countsTicks(), .kind = Record::Kind::Start}, buffers->clock());

    for (; tep_record *raw = buffers->top(); buffers->pop()) {
        Record record{.ticks = raw->ts,
                      .progress = buffers->progress(),
                      .cpu = static_cast<std::uint16_t>(raw->cpu),
                      .afterLoss = raw->missed_events != 0};
        const auto text = formats.read(buffers->events(), *raw, buffers->bufferOfTop(), record);
        if (record.kind == Record::Kind::Damage)
            sender.addDamage(raw->cpu, raw->offset);
        else
            sender.add(record, text, formats.fields());
    }
    sender.release();
    return Ending::Whole;
}

} // namespace

void sendRecords(const Path &path, Outbox &outbox)
{
    const Ending ending = sendBuffers(path, outbox);
    outbox.putValue(Record{.number = static_cast<std::int64_t>(ending), .kind = Record::Kind::End})
        .send();
}

} // namespace cpt::tracedat
