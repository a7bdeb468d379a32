#include "model/ingest/sorter.h"

#include "model/ingest/packed_event.h"

#include <cstring>
#include <queue>
#include <utility>

namespace cpt {
namespace {

/// Reads back one sorted run.
class RunReader {
public:
    RunReader(const File &file, std::uint64_t start, std::uint64_t end)
        : m_file(file), m_position(start), m_end(end)
    {
    }

    bool next()
    {
        if (m_position == m_end)
            return false;
        if (m_buffer.size() - m_at < kMaxPackedBytes) {
            m_buffer.resize(kBufferBytes);
            m_file.read(m_position, m_buffer);
            m_at = 0;
        }
        const std::size_t size = unpack(&m_buffer[m_at], m_event, m_readings);
        m_at += size;
        m_position += size;
        return true;
    }

    const EventHead &event() const { return m_event; }
    const Readings &readings() const { return m_readings; }

private:
    static constexpr std::size_t kBufferBytes = 32'768;

    const File &m_file;
    std::uint64_t m_position;
    std::uint64_t m_end;
    std::vector<std::uint8_t> m_buffer;
    std::size_t m_at = 0;
    EventHead m_event;
    Readings m_readings;
};

} // namespace

Sorter::Sorter(EventSink &next, IngestPlan plan, const Path &scratchFolder)
    : m_next(next), m_plan(std::move(plan)), m_spillPath(scratchFolder)
{
}

void Sorter::add(const EventHead &event, const Readings &readings)
{
    if (event.time < m_released) {
        m_plan.sortOnDisk = true;
        throw ImportRestart(m_plan);
    }
    if (m_packed.size() - m_used < kMaxPackedBytes)
        m_packed.resize(2 * m_packed.size() + kMaxPackedBytes);

    const std::size_t size = pack(&m_packed[m_used], event, readings);
    m_inOrder &= m_keys.empty() || m_keys.back().time <= event.time;
    Key &key = m_keys.emplace_back();
    key.time = event.time;
    key.offset = static_cast<std::uint32_t>(m_used);
    key.size = static_cast<std::uint32_t>(size);
    m_used += size;

    if (!m_plan.sortOnDisk && m_keys.size() == kWindowEvents)
        release(kWindowEvents * 3 / 4);
    else if (m_keys.size() == kRunEvents)
        spillRun();
}

void Sorter::finish(const Progress &progress)
{
    if (m_spill) {
        spillRun();
        mergeRuns(progress);
    } else {
        release(m_keys.size());
    }
}

/// Passes on the earliest `count` events and leaves the rest packed in order.
void Sorter::release(std::size_t count)
{
    const bool wasInOrder = std::exchange(m_inOrder, true);
    if (!wasInOrder)
        std::ranges::stable_sort(m_keys, {}, &Key::time);
    EventHead event;
    Readings readings;
    for (std::size_t index = 0; index < count; ++index) {
        // Events are prefetched, because the window is larger than the nearer caches.
        constexpr std::size_t ahead = 8;
        const std::uint8_t *coming = &m_packed[m_keys[std::min(index + ahead, count - 1)].offset];
        __builtin_prefetch(coming);
        __builtin_prefetch(coming + sizeof event + sizeof(std::uint64_t) * 2);
        __builtin_prefetch(&m_keys[std::min(index + 4 * ahead, count - 1)]);

        const Key &key = m_keys[index];
        unpack(&m_packed[key.offset], event, readings);
        m_next.add(event, readings);
        m_released = key.time;
    }
    m_keys.erase(m_keys.begin(), m_keys.begin() + static_cast<std::ptrdiff_t>(count));

    if (wasInOrder && !m_keys.empty()) {
        const std::uint32_t released = m_keys.front().offset;
        std::memmove(m_packed.data(), &m_packed[released], m_used -= released);
        for (Key &key : m_keys)
            key.offset -= released;
        return;
    }
    m_spare.resize(m_packed.size());
    m_used = 0;
    for (Key &key : m_keys) {
        std::memcpy(&m_spare[m_used], &m_packed[key.offset], key.size);
        key.offset = static_cast<std::uint32_t>(m_used);
        m_used += key.size;
    }
    m_packed.swap(m_spare);
}

void Sorter::spillRun()
{
    if (!m_spill)
        m_spill = File::create(m_spillPath.path());
    release(0);
    m_spill->append(std::span(m_packed).first(m_used));
    m_runEnds.push_back(m_spill->size());
    m_keys.clear();
    m_used = 0;
}

void Sorter::mergeRuns(const Progress &progress)
{
    using Head = std::pair<Time, std::size_t>; // The run's number keeps the merge stable.
    std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
    std::vector<RunReader> runs;
    for (std::size_t run = 0; run < m_runEnds.size(); ++run) {
        runs.emplace_back(*m_spill, run == 0 ? 0 : m_runEnds[run - 1], m_runEnds[run]);
        if (runs.back().next())
            heads.emplace(runs.back().event().time, run);
    }

    for (std::size_t merged = 0; !heads.empty(); ++merged) {
        if (merged % kWindowEvents == 0)
            progress.report(static_cast<double>(merged)
                            / static_cast<double>(runs.size() * kRunEvents));
        const std::size_t run = heads.top().second;
        heads.pop();
        m_next.add(runs[run].event(), runs[run].readings());
        if (runs[run].next())
            heads.emplace(runs[run].event().time, run);
    }
}

} // namespace cpt
