#include "decode/perf/counter_totals.h"

#include "decode/perf/line.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::perf {
namespace {

/// A switch is logged a little before the next thread's counters start, and the clocks differ.
constexpr Duration kUncountedAtSwitch = std::chrono::microseconds(50);
constexpr int kPartsOfClockError = 100;

} // namespace

CounterTotals::CounterTotals(const Survey &survey, kernel::Translator &translator,
                             DecodeContext &context)
    : m_translator(translator),
      m_problems(context.problems),
      m_missesSwitches(survey.groupMissesSwitches)
{
    for (const std::string &event : survey.counters) {
        m_needsPmu |= !isSoftware(event);
        const CounterId id = m_counters[event] = context.names.counter({plainName(event)});
        if (id == CounterId::None) {
            m_problems.report(
                {ProblemKind::TooManyCounters, {event, std::to_string(kMaxCounters)}});
            continue;
        }
        const CounterMask bit = maskOf(indexOf(id));
        m_mask |= bit;
        m_clocks |= isClock(event) ? bit : 0;
        m_advancing |= alwaysAdvances(event) ? bit : 0;
    }
}

void CounterTotals::beginReading(kernel::Moment at, bool whole)
{
    m_cpus[at.cpu].reading = whole ? std::optional(GroupRead{at.time}) : std::nullopt;
}

bool CounterTotals::add(std::uint64_t cpu, std::string_view event, std::uint64_t delta)
{
    const auto counter = m_counters.find(event);
    if (counter == m_counters.end())
        return false;
    Cpu &state = m_cpus[cpu];
    if (!state.reading || counter->second == CounterId::None)
        return true;
    const std::size_t index = indexOf(counter->second);
    state.totals[index] += delta;
    // Before Linux 5.1, perf writes the zeros too.
    if (delta > 0 || (m_advancing & maskOf(index)) == 0)
        state.reading->heard |= maskOf(index);
    if ((m_clocks & maskOf(index)) != 0)
        state.reading->counted = Duration(static_cast<std::int64_t>(delta));
    return true;
}

void CounterTotals::discardReading(std::uint64_t cpu)
{
    m_cpus[cpu].reading.reset();
}

void CounterTotals::cutReading(std::uint64_t cpu)
{
    if (std::optional<GroupRead> &reading = m_cpus[cpu].reading)
        reading->isCut = true;
}

void CounterTotals::endInterimReading(kernel::Moment at, bool whole)
{
    if (m_mask == 0)
        return;
    Cpu &cpu = m_cpus[at.cpu];
    const std::optional<GroupRead> reading = std::exchange(cpu.reading, std::nullopt);
    // Here every counter has a line, so an absent one is unknown.
    const CounterMask heard = reading ? reading->heard : 0;
    if (reading && whole && heard == m_mask && cpu.countedSoFar)
        *cpu.countedSoFar += reading->counted;
    else
        cpu.countedSoFar.reset();
    Readings &readings = m_translator.readings(at.cpu);
    readings.taken = heard;
    readings.unsure = whole ? m_mask & ~heard : m_mask;
    readings.values = cpu.totals;
    m_translator.emit(at, {});
}

void CounterTotals::noteEvent(kernel::Moment at)
{
    if (m_mask != 0)
        m_cpus[at.cpu].latest = at.time;
}

void CounterTotals::beginSlice(kernel::Moment at)
{
    if (m_mask == 0)
        return;
    Cpu &cpu = m_cpus[at.cpu];
    cpu.reading.reset();
    cpu.latest = cpu.sliceStart = at.time;
    cpu.countedSoFar = Duration::zero();
    if (cpu.silentAt == at.time)
        return;
    Readings &readings = m_translator.readings(at.cpu);
    readings.taken = m_mask;
    readings.values = cpu.totals;
}

void CounterTotals::endSlice(kernel::Moment at)
{
    if (m_mask == 0)
        return;
    Cpu &cpu = m_cpus[at.cpu];
    // Totals are shared by all events of one instant, so a gap must open before this instant.
    const CounterMask unknown = unknownIn(cpu.reading);
    if (unknown != 0 && cpu.latest < at.time) {
        pause({at.time - Duration(1), at.cpu}, unknown);
    } else if (unknown != 0) {
        cpu.silentAt = at.time;
        pause(at);
    }
    // The CPU's first reading closes no slice that was seen.
    if (cpu.reading && cpu.sliceStart != Time() && wasMultiplexed(*cpu.reading, cpu)) {
        m_problems.report(
            Problem::lasting(ProblemKind::CountersMultiplexed, {}, cpu.sliceStart, at.time));
        m_translator.readings(at.cpu).unsure = m_mask;
    }
    beginSlice(at);
}

/// Returns the counters with unknown deltas. perf omits the line of a counter that has not moved;
/// but if that counter must move, the group was not counting, and no absent line means zero.
CounterMask CounterTotals::unknownIn(const std::optional<GroupRead> &reading) const
{
    if (!reading)
        return m_mask;
    const CounterMask absent = m_mask & ~reading->heard;
    return reading->isCut || (absent & m_advancing) != 0 ? absent : 0;
}

/// A group's clock stands still while the group is off the PMU. Without a clock, no slice can be
/// trusted in a group that is known to have been off the PMU.
bool CounterTotals::wasMultiplexed(const GroupRead &reading, const Cpu &cpu) const
{
    if (!m_needsPmu || !cpu.countedSoFar)
        return false;
    if ((reading.heard & m_clocks) == 0)
        return m_missesSwitches;
    const Duration length = reading.time - cpu.sliceStart;
    const Duration counted = *cpu.countedSoFar + reading.counted;
    const Duration slack = kUncountedAtSwitch + length / kPartsOfClockError;
    // A surplus is left over from a slice that ended unread.
    return counted < length - slack || (m_missesSwitches && counted > length + slack);
}

void CounterTotals::pause(kernel::Moment at, CounterMask counters)
{
    if (counters == 0)
        return;
    m_translator.readings(at.cpu).unsure = counters;
    m_translator.emit(at, {});
}

} // namespace cpt::perf
