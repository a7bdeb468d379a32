#include "model/ingest/run_splitter.h"

#include "model/core/problem_kinds.h"

namespace cpt {

RunSplitter::RunSplitter(ProblemLog &problems, Output output)
    : m_problems(problems), m_output(std::move(output))
{
}

void RunSplitter::endInput()
{
    release(std::nullopt);
    m_diverts = m_restarted = false;
    m_offset = {};
    m_start = Time::max();
    m_end = m_beforeEnd = Time::min();
    m_latest = {};
    m_cores.clear();
}

void RunSplitter::add(const EventHead &event, const Readings &readings)
{
    if (event.kind == EventKind::Restart) {
        release(std::nullopt);
        restart(event.time);
    } else if (isEarly(event.time)
               && (!m_held.empty() || event.core == CoreId::None || falls(event))) {
        m_held.push_back({event, readings});
        if (m_held.size() == kMostHeld)
            release(std::nullopt);
    } else {
        release(event.time);
        pass(event, readings);
    }
    m_diverts = m_restarted || !m_held.empty();
}

/// A single wild time must not pass for the end of a run, so the last time but one counts too.
bool RunSplitter::isEarly(Time time) const
{
    return time <= m_beforeEnd && time <= m_start + (m_end - m_start) / 2;
}

bool RunSplitter::falls(const EventHead &event) const
{
    return m_latest.contains(event.core) && event.time < m_latest[event.core];
}

/// Decides whether the held events start a run, and passes them on. `next` is the time after them.
void RunSplitter::release(std::optional<Time> next)
{
    if (m_held.empty())
        return;
    TimeRange span{Time::max(), Time::min()};
    bool fell = false;
    for (const auto &[event, readings] : m_held) {
        span = {std::min(span.start, event.time), std::max(span.end, event.time)};
        fell |= falls(event);
    }
    // A wrong time is followed by right ones again, which lie near the end.
    const bool goesOn =
        span.start < span.end || (next > span.end && next < m_end - (m_end - m_start) / 10);
    if (fell && goesOn && span.start < m_beforeEnd)
        restart(span.start);
    for (const auto &[event, readings] : m_held)
        pass(event, readings);
    m_held.clear();
}

void RunSplitter::restart(Time start)
{
    if (m_start > m_end)
        return; // There was no earlier run.
    const Time end = m_end + m_offset;
    m_offset = std::min(std::max(m_offset, end + Duration(1) - start), Duration(kTimeLimitNs));
    m_hasShifted |= m_offset != Duration::zero();
    m_restarted = true;

    for (const CoreId core : m_latest.ids()) {
        if (m_latest[core])
            m_cores.insert(core);
    }
    const Time begin = std::min(start + m_offset, timeAt(kTimeLimitNs - 1));
    for (const CoreId core : m_cores)
        m_output({.time = std::min(end, begin), .core = core, .kind = EventKind::RecordingEnd}, {});
    for (const CoreId core : m_cores)
        m_output({.time = begin, .core = core, .kind = EventKind::Restart}, {});
    m_problems.report(
        {.kind = ProblemKind::Restarted, .first = begin, .stretches = {{end, begin}}});

    m_start = m_end = start;
    m_beforeEnd = Time::min();
    m_latest = {};
}

void RunSplitter::pass(EventHead event, const Readings &readings)
{
    // Such a tick dates the whole file, and could be of any run.
    if (event.kind == EventKind::Tick && event.core == CoreId::None && m_offset != Duration::zero())
        return;
    note(event);
    event.time = std::min(event.time + m_offset, timeAt(kTimeLimitNs - 1));
    m_output(event, readings);
}

} // namespace cpt
