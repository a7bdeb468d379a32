#include "model/ingest/counter_stall_detector.h"

#include "model/core/stretches.h"

namespace cpt {
namespace {

using namespace std::chrono_literals;

/// The slowest processor does several instructions in this time.
constexpr Duration kLeastStall = 10us;
/// A count that is shared out by time can round to nothing, so its time weighs less.
constexpr int kInferredDiscount = 100;

bool alwaysAdvances(const Counter &counter)
{
    constexpr std::array<std::string_view, 7> names{"cycles",       "cpu_cycles",   "cpu-cycles",
                                                    "PAPI_TOT_CYC", "instructions", "inst_retired",
                                                    "PAPI_TOT_INS"};
    return std::ranges::any_of(
        names, [&](std::string_view name) { return equalsIgnoringCase(counter.name, name); });
}

} // namespace

void CounterStallDetector::addSlice(const Slice &slice)
{
    for (; m_counters < m_catalog.counters.size(); ++m_counters) {
        const Counter &counter = m_catalog.counters[static_cast<CounterId>(m_counters)];
        m_alwaysAdvancing |= alwaysAdvances(counter) ? maskOf(m_counters) : 0;
        m_software |= counter.isSoftware() ? maskOf(m_counters) : 0;
    }
    followStreaks(slice);
    const Counts &counts = slice.counts;
    forEachCounter(m_alwaysAdvancing & counts.known & ~counts.ambiguous, [&](std::size_t counter) {
        Pulse &pulse = m_pulses.ensure(slice.core)[counter];
        if (counts.values[counter] != 0) {
            endStall(slice.core, pulse, slice.span.end);
            pulse = {slice.span.start};
            return;
        }
        pulse.still +=
            slice.span.length() / ((counts.inferred & maskOf(counter)) ? kInferredDiscount : 1);
        forEachCounter(counts.known, [&](std::size_t other) {
            pulse.moved |= counts.values[other] != 0 ? maskOf(other) : 0;
        });
    });
}

void CounterStallDetector::followStreaks(const Slice &slice)
{
    const Counts &counts = slice.counts;
    CoreStreaks &core = m_streaks.ensure(slice.core);
    forEachCounter(counts.known
                       & ~(counts.ambiguous | core.broken | m_alwaysAdvancing | m_software),
                   [&](std::size_t counter) {
                       Streak &streak = core.counters[counter];
                       if (counts.values[counter] == 0) {
                           ++streak.still;
                           return;
                       }
                       core.broken |= streak.still > 0 ? maskOf(counter) : 0;
                       ++streak.moving;
                       streak.lastAdvance = slice.span.start;
                   });
}

void CounterStallDetector::finish(Time end, IngestPlan &plan)
{
    // A cache that warms up also stops missing, but it does so once each task has run.
    const auto running =
        std::count_if(m_catalog.entities.begin(), m_catalog.entities.end(), [](const Entity &each) {
            return each.kind == EntityKind::Task || each.kind == EntityKind::Isr;
        });
    for (const CoreId core : m_streaks.ids()) {
        forEachCounter(kAllCounters & ~m_streaks[core].broken, [&](std::size_t counter) {
            const Streak &streak = m_streaks[core].counters[counter];
            if (streak.moving > 2 * running && streak.still > running)
                m_stalls[{core, counter}].push_back({streak.lastAdvance, end});
        });
    }
    for (const CoreId core : m_pulses.ids()) {
        for (const Pulse &pulse : m_pulses[core])
            endStall(core, pulse, end);
    }
    for (auto &[key, stalls] : m_stalls) {
        std::vector<TimeRange> &planned = plan.outages[key].stalls;
        planned.insert(planned.end(), stalls.begin(), stalls.end());
        coalesce(planned, Outages::kMost);
    }
}

void CounterStallDetector::endStall(CoreId core, const Pulse &pulse, Time end)
{
    if (pulse.still < kLeastStall)
        return;
    forEachCounter(
        (maskOf(m_counters) - 1) & ~(pulse.moved | m_software), [&](std::size_t counter) {
            addBounded(m_stalls[{core, counter}], {pulse.lastAdvance, end}, Outages::kMost);
        });
}

} // namespace cpt
