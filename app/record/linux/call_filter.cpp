#include "app/record/linux/call_filter.h"

#include <limits>
#include <utility>

namespace cpt::record {
namespace {

/// A call that holds up this many records is kept, whatever it goes on to do.
constexpr std::size_t kMostHeldUp = 10'000;
constexpr std::int64_t kPolls = -1;

} // namespace

void CallFilter::add(const Record &record)
{
    Waiting &waiting = m_waiting.emplace_back(Waiting{record});
    switch (record.kind) {
    case RecordKind::CallEntry:
        enter(waiting);
        break;
    case RecordKind::CallReturn:
        leave(waiting);
        break;
    case RecordKind::Switch:
        keep(record.idAt(PrevTid), isWaitingState(record.values[PrevState]));
        break;
    case RecordKind::Wake:
    case RecordKind::Timer:
        if (!isInInterrupt(record.values[record.kind == RecordKind::Wake ? 3 : TimerFlags]))
            keep(record.tid, true);
        break;
    case RecordKind::Exit:
        keep(record.tid, false);
        m_threads.erase(record.tid);
        m_channels.erase(m_channels.lower_bound({record.tid, kPolls}),
                         m_channels.lower_bound({record.tid, 0}));
        break;
    default:
        break;
    }
    release();
}

void CallFilter::finish()
{
    for (const auto &[tid, thread] : m_threads)
        keep(tid, false);
    release();
}

void CallFilter::enter(Waiting &entry)
{
    Record &record = entry.record;
    keep(record.tid, false); // The return from the call before may have been lost.
    const KnownCall &known = callNumbered(record.values[0]);
    if (!known.name.empty())
        record.text.assign(known.name).append(1, '\0').append(known.arguments);
    // A 64-bit kernel may show more of the registers than a 32-bit program has.
    for (std::size_t index = 1; index < record.values.size(); ++index)
        record.values[index] &= std::numeric_limits<unsigned long>::max();

    Thread &thread = m_threads[record.tid];
    Call &call = thread.call.emplace(Call{std::nullopt, &entry});
    entry.fate = Fate::Open;
    const Channel descriptor{record.pid, record.idAt(1)};
    if (known.kind == CallClass::Read || known.kind == CallClass::Write)
        call.channel = descriptor;
    else if (known.kind == CallClass::Poll)
        call.channel = Channel{record.tid, kPolls};

    const bool followsPoll =
        std::exchange(thread.hasPolled, false) && known.kind == CallClass::Read;
    if (known.kind == CallClass::Always || followsPoll
        || (known.kind == CallClass::Close && m_channels.erase(descriptor) > 0)
        || (call.channel && m_channels.contains(*call.channel)))
        keep(record.tid, true);
}

void CallFilter::leave(Waiting &result)
{
    Thread &thread = m_threads[result.record.tid];
    const std::optional<Call> call = std::exchange(thread.call, std::nullopt);
    if (call && call->entry)
        call->entry->fate = Fate::Dropped;
    if (!call || call->entry) {
        result.fate = Fate::Dropped;
        return;
    }
    // A return from a signal's handler has no number, and one after a loss may be another call's.
    const KnownCall &known = callNumbered(result.record.values[0]);
    result.record.text = known.name;
    thread.hasPolled = known.kind == CallClass::Poll;
}

void CallFilter::keep(std::uint32_t tid, bool waited)
{
    const auto thread = m_threads.find(tid);
    if (thread == m_threads.end())
        return;
    std::optional<Call> &call = thread->second.call;
    if (!call)
        return;
    if (call->entry)
        std::exchange(call->entry, nullptr)->fate = Fate::Kept;
    if (waited && call->channel)
        m_channels.insert(*call->channel);
}

void CallFilter::release()
{
    for (; !m_waiting.empty(); m_waiting.pop_front()) {
        const Waiting &first = m_waiting.front();
        if (first.fate == Fate::Open && m_waiting.size() < kMostHeldUp)
            return;
        if (first.fate == Fate::Open)
            keep(first.record.tid, false);
        if (first.fate == Fate::Kept)
            m_sink(first.record);
    }
}

} // namespace cpt::record
