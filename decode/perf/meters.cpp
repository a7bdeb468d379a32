#include "decode/perf/meters.h"

#include "decode/perf/line.h"
#include "model/core/troubles.h"

namespace cpt::perf {

Meters::Meters(const std::vector<std::string> &counters, kernel::Translator &translator,
               DecodeContext &context)
    : m_translator(translator)
{
    for (const std::string &event : counters) {
        const CounterId id = context.names.counter({plainName(event)});
        m_counters[event] = id;
        if (id == CounterId::None)
            context.problems.report(
                {Trouble::TooManyCounters, {event, std::to_string(kMaxCounters)}});
        else
            m_mask |= maskOf(indexOf(id));
    }
}

void Meters::beginReading(std::uint64_t cpu, bool whole)
{
    m_cpus[cpu].read = whole;
}

bool Meters::add(std::uint64_t cpu, std::string_view event, std::uint64_t delta)
{
    const auto counter = m_counters.find(event);
    if (counter == m_counters.end())
        return false;
    if (Cpu &state = m_cpus[cpu]; state.read && counter->second != CounterId::None)
        state.totals[indexOf(counter->second)] += delta;
    return true;
}

void Meters::discardReading(std::uint64_t cpu)
{
    m_cpus[cpu].read = false;
}

void Meters::noteEvent(kernel::Moment at)
{
    if (m_mask != 0)
        m_cpus[at.cpu].latest = at.time;
}

void Meters::beginSlice(kernel::Moment at)
{
    if (m_mask == 0)
        return;
    Cpu &cpu = m_cpus[at.cpu];
    cpu.read = false;
    cpu.latest = at.time;
    if (cpu.silentAt == at.time)
        return;
    Readings &readings = m_translator.readings(at.cpu);
    readings.taken = m_mask;
    readings.values = cpu.totals;
}

void Meters::endSlice(kernel::Moment at)
{
    if (m_mask == 0)
        return;
    if (Cpu &cpu = m_cpus[at.cpu]; !cpu.read) {
        // Totals are shared by all events of one instant, so the gap must open before this one.
        if (cpu.latest >= at.time)
            cpu.silentAt = at.time;
        pause({cpu.latest < at.time ? at.time - Duration(1) : at.time, at.cpu});
    }
    beginSlice(at);
}

void Meters::pause(kernel::Moment at)
{
    if (m_mask == 0)
        return;
    m_translator.readings(at.cpu).unsure = m_mask;
    m_translator.emit(at, {});
}

} // namespace cpt::perf
