#include "model/ingest/wrap_detector.h"
#include "model/core/problem_kinds.h"

#include <cmath>

namespace cpt {
namespace {

constexpr double kFastestCyclesPerNs = 10;

bool reachesWidth(const Counter &counter, Duration gap, double cycleRate)
{
    return static_cast<double>(toNs(gap)) * cycleRate * counter.mostPerCycle
        >= std::ldexp(1.0, static_cast<int>(counter.bits));
}

} // namespace

WrapDetector::WrapDetector(const Catalog &catalog, ProblemLog &problems, const IngestPlan &plan)
    : m_catalog(catalog),
      m_problems(problems),
      m_highestRate(plan.cycleRate),
      m_finalRate(plan.finalRate)
{
}

void WrapDetector::noteCycles(std::uint64_t cycles, Duration over)
{
    const auto ns = static_cast<double>(toNs(over));
    if (ns > 0 && static_cast<double>(cycles) > m_highestRate * ns)
        m_highestRate = std::max(m_highestRate, static_cast<double>(cycles) / ns);
}

bool WrapDetector::judge(std::size_t counter, TimeRange between)
{
    const Counter &described = m_catalog.counters[static_cast<CounterId>(counter)];
    if (!reachesWidth(described, between.length(), cycleRate())) {
        m_longestCleared[counter] = between.length();
        return false;
    }
    m_problems.reportEach({ProblemKind::CounterAmbiguous,
                           {described.name, std::to_string(described.bits)},
                           between.start});
    return true;
}

bool WrapDetector::fitsRate(std::size_t counter, std::uint64_t delta, Duration elapsed,
                            bool fell) const
{
    // A coarse clock can understate an interval by about this much.
    constexpr double slackNs = 1e6;
    constexpr double mostEventsPerCycle = 8;
    // The rate seen so far may be that of a core that saves power.
    constexpr double margin = 4;
    constexpr unsigned widestThatWraps = 47;

    const Counter &described = m_catalog.counters[static_cast<CounterId>(counter)];
    if (fell && described.bits > widestThatWraps && delta >> (described.bits - 1) != 0)
        return false;
    if (described.mostPerCycle == 0)
        return true;
    const bool isCycles = equalsIgnoringCase(described.name, "cycles");
    double rate = kFastestCyclesPerNs;
    if (cycleRate() > 0 && (fell || (isCycles && m_catalog.cpuHz)))
        rate = margin * cycleRate();
    else if (m_catalog.timeBase != TimeBase::Nanoseconds)
        return true;
    rate *= isCycles ? 1 : std::max<double>(described.mostPerCycle, mostEventsPerCycle);
    return m_catalog.timeBase == TimeBase::Order
        || static_cast<double>(delta) <= rate * (static_cast<double>(toNs(elapsed)) + slackNs);
}

bool WrapDetector::finish(IngestPlan &plan)
{
    plan.cycleRate = m_highestRate;
    const bool knowsRate =
        m_highestRate > 0 || (m_catalog.cpuHz && m_catalog.timeBase == TimeBase::Nanoseconds);
    for (const CounterId id : m_catalog.counters.ids()) {
        const Counter &counter = m_catalog.counters[id];
        const Duration longest = m_longestCleared[indexOf(id)];
        if (reachesWidth(counter, longest, cycleRate())) {
            plan.finalRate = cycleRate();
            return false;
        }
        if (knowsRate || counter.bits == 64)
            continue;
        // With nothing to go by, a count is exact only if no processor could have wrapped it.
        if (m_catalog.timeBase == TimeBase::Nanoseconds
            && reachesWidth(counter, longest, kFastestCyclesPerNs)) {
            plan.finalRate = kFastestCyclesPerNs;
            return false;
        }
        if (longest > Duration::zero() || m_finalRate > 0)
            m_problems.reportEach(
                {ProblemKind::CycleRateUnknown, {counter.name, std::to_string(counter.bits)}});
    }
    return true;
}

double WrapDetector::cycleRate() const
{
    const bool declared = m_catalog.cpuHz && m_catalog.timeBase == TimeBase::Nanoseconds;
    return std::max(m_finalRate,
                    declared ? static_cast<double>(*m_catalog.cpuHz) / kNsPerSecond
                             : m_highestRate);
}

} // namespace cpt
