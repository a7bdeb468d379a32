#include "model/ingest/wrap_judge.h"
#include "model/core/troubles.h"

#include <cmath>

namespace cpt {

WrapJudge::WrapJudge(const Catalog &catalog, ProblemLog &problems, const IngestPlan &plan)
    : m_catalog(catalog),
      m_problems(problems),
      m_highestRate(plan.cycleRate),
      m_finalRate(plan.finalRate)
{
}

void WrapJudge::noteCycles(std::uint64_t cycles, Duration over)
{
    const auto ns = static_cast<double>(toNs(over));
    if (ns > 0 && static_cast<double>(cycles) > m_highestRate * ns)
        m_highestRate = std::max(m_highestRate, static_cast<double>(cycles) / ns);
}

bool WrapJudge::judge(std::size_t counter, TimeRange between)
{
    const Counter &described = m_catalog.counters[static_cast<CounterId>(counter)];
    if (!reachesWidth(described, between.length())) {
        m_longestCleared[counter] = between.length();
        return false;
    }
    m_problems.reportEach({Trouble::CounterAmbiguous,
                           {described.name, std::to_string(described.bits)},
                           between.start});
    return true;
}

bool WrapJudge::fitsRate(std::size_t counter, std::uint64_t delta, Duration elapsed,
                         bool fell) const
{
    // A coarse clock can show up to about this much too little.
    constexpr double slackNs = 1e6;
    constexpr double fastestCyclesPerNs = 10;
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
    double rate = fastestCyclesPerNs;
    if (cycleRate() > 0 && (fell || (isCycles && m_catalog.cpuHz)))
        rate = margin * cycleRate();
    else if (m_catalog.timeBase != TimeBase::Nanoseconds)
        return true;
    rate *= isCycles ? 1 : std::max<double>(described.mostPerCycle, mostEventsPerCycle);
    return m_catalog.timeBase == TimeBase::Order
        || static_cast<double>(delta) <= rate * (static_cast<double>(toNs(elapsed)) + slackNs);
}

bool WrapJudge::finish(IngestPlan &plan)
{
    plan.cycleRate = m_highestRate;
    for (const CounterId id : m_catalog.counters.ids()) {
        const Counter &counter = m_catalog.counters[id];
        const Duration longest = m_longestCleared[indexOf(id)];
        if (reachesWidth(counter, longest)) {
            plan.finalRate = cycleRate();
            return false;
        }
        if (cycleRate() == 0 && counter.bits < 64 && longest > Duration::zero())
            m_problems.reportEach(
                {Trouble::CycleRateUnknown, {counter.name, std::to_string(counter.bits)}});
    }
    return true;
}

bool WrapJudge::reachesWidth(const Counter &counter, Duration gap) const
{
    return static_cast<double>(toNs(gap)) * cycleRate() * counter.mostPerCycle
        >= std::ldexp(1.0, static_cast<int>(counter.bits));
}

double WrapJudge::cycleRate() const
{
    const bool declared = m_catalog.cpuHz && m_catalog.timeBase == TimeBase::Nanoseconds;
    return std::max(m_finalRate,
                    declared ? static_cast<double>(*m_catalog.cpuHz) / kNsPerSecond
                             : m_highestRate);
}

} // namespace cpt
