#include "tests/simulator/interrupts.h"

#include <algorithm>
#include <utility>

namespace cpt::sim {

Interrupts::Interrupts(Activity rescheduleHandler, Activity timerHandler)
{
    m_lines.push_back({std::move(rescheduleHandler), reschedulePriority});
    m_lines.push_back({std::move(timerHandler), timerPriority});
}

void Interrupts::addDevice(Activity handler, const IsrSpec &spec, Ticks from)
{
    const Ticks interval = spec.interval == Ticks::zero() ? never : spec.interval;
    m_lines.push_back({std::move(handler), spec.priority, std::min(from + interval, never),
                       interval, spec.jitter, spec.repeats, spec.repeatInterval});
    updateNextDue();
}

void Interrupts::setTimer(Ticks due)
{
    m_lines[Timer].due = due;
    updateNextDue();
}

void Interrupts::requestReschedule(Ticks due)
{
    m_lines[Reschedule].due = std::min(m_lines[Reschedule].due, due);
    updateNextDue();
}

void Interrupts::request(std::size_t entity, Ticks due)
{
    for (Line &line : m_lines) {
        if (line.handler.entity() == entity)
            line.due = std::min(line.due, due);
    }
    updateNextDue();
}

void Interrupts::postpone(Ticks delay)
{
    for (std::size_t line = Timer; line < m_lines.size(); ++line)
        m_lines[line].due = std::min(m_lines[line].due + delay, never);
    updateNextDue();
}

void Interrupts::enter(Ticks now, Random &random)
{
    const auto urgency = [now](const Line &line) {
        return std::pair(line.due <= now, line.priority);
    };
    const auto line = std::max_element(m_lines.begin(), m_lines.end(),
                                       [&](auto &a, auto &b) { return urgency(a) < urgency(b); });

    const bool repeats = ++line->taken % (line->repeats + 1) != 0;
    const Ticks interval =
        repeats ? line->repeatInterval : line->interval + random.upTo(line->jitter);
    line->due = std::min(line->due + interval, never);
    m_running.push_back(static_cast<std::size_t>(line - m_lines.begin()));
    updateNextDue();
}

void Interrupts::mask()
{
    m_masked = true;
    updateNextDue();
}

void Interrupts::leave()
{
    m_running.pop_back();
    m_masked = false;
    updateNextDue();
}

bool Interrupts::canInterrupt(const Line &line) const
{
    return !m_masked && (m_running.empty() || line.priority > m_lines[m_running.back()].priority);
}

void Interrupts::updateNextDue()
{
    m_nextDue = never;
    for (const Line &line : m_lines) {
        if (canInterrupt(line))
            m_nextDue = std::min(m_nextDue, line.due);
    }
}

} // namespace cpt::sim
