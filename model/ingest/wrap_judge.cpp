#include "model/ingest/wrap_judge.h"
#include "model/core/troubles.h"

#include <cmath>

namespace cpt {

WrapJudge::WrapJudge(const Catalog &catalog, ProblemLog &problems, IngestPlan plan)
    : m_catalog(catalog), m_problems(problems), m_plan(plan)
{
}

void WrapJudge::noteCycles(std::uint64_t cycles, Duration over)
{
    const auto ns = static_cast<double>(toNs(over));
    if (ns > 0 && static_cast<double>(cycles) > m_plan.cycleRate * ns)
        m_plan.cycleRate = std::max(m_plan.cycleRate, static_cast<double>(cycles) / ns);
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

void WrapJudge::finish()
{
    for (const CounterId id : m_catalog.counters.ids()) {
        const Counter &counter = m_catalog.counters[id];
        const Duration longest = m_longestCleared[indexOf(id)];
        if (reachesWidth(counter, longest)) {
            m_plan.finalRate = cycleRate();
            throw Replan(m_plan);
        }
        if (cycleRate() == 0 && counter.bits < 64 && longest > Duration::zero())
            m_problems.reportEach(
                {Trouble::CycleRateUnknown, {counter.name, std::to_string(counter.bits)}});
    }
}

bool WrapJudge::reachesWidth(const Counter &counter, Duration gap) const
{
    return static_cast<double>(toNs(gap)) * cycleRate() * counter.mostPerCycle
        >= std::ldexp(1.0, static_cast<int>(counter.bits));
}

double WrapJudge::cycleRate() const
{
    const bool declared = m_catalog.cpuHz && m_catalog.timeBase == TimeBase::Nanoseconds;
    return std::max(m_plan.finalRate,
                    declared ? static_cast<double>(*m_catalog.cpuHz) / kNsPerSecond
                             : m_plan.cycleRate);
}

} // namespace cpt
