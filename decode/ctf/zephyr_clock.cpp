#include "decode/ctf/zephyr_clock.h"

#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::ctf {

void ZephyrClock::advance(Time time)
{
    m_silence = {m_silence ? m_silence->start : time, time};
}

void ZephyrClock::enterIsr(bool interruptsThread)
{
    if (std::exchange(m_isrSinceDispatch, true) || interruptsThread || !m_periodicTimers.empty())
        beat();
}

void ZephyrClock::wakeFromOutside(EntityId thread)
{
    const EntityId before = std::exchange(m_lastWoken, thread);
    if (before != EntityId::None && before != thread)
        beat();
}

void ZephyrClock::dispatch()
{
    m_isrSinceDispatch = false;
    reportFall();
}

void ZephyrClock::setTimer(std::uint64_t address, bool isPeriodic)
{
    if (isPeriodic)
        m_periodicTimers.insert(address);
    else
        m_periodicTimers.erase(address);
}

void ZephyrClock::fall(TimeRange span)
{
    reportFall();
    m_fall = span;
}

bool ZephyrClock::explainFall()
{
    if (!std::exchange(m_fall, std::nullopt))
        return false;
    m_periodicTimers.clear();
    return true;
}

void ZephyrClock::finish()
{
    reportFall();
    if (m_silence && m_wrap && (!m_everBeat || m_silence->length() > *m_wrap / 2))
        reportSilence();
}

/// A pause longer than the wrap can show as any shorter length, so signs must come well within it.
void ZephyrClock::beat()
{
    if (!m_silence || !m_wrap)
        return;
    if (m_silence->length() > *m_wrap / 2)
        reportSilence();
    m_silence->start = m_silence->end;
    m_everBeat = true;
}

void ZephyrClock::reportFall()
{
    if (const std::optional<TimeRange> fall = std::exchange(m_fall, std::nullopt))
        m_problems.report({ProblemKind::TimeBackwards, {m_file}, fall->end, 1, {*fall}});
}

void ZephyrClock::reportSilence()
{
    if (m_silence)
        m_problems.report({ProblemKind::ClockMayWrap, {m_file}, m_silence->start, 1, {*m_silence}});
}

} // namespace cpt::ctf
