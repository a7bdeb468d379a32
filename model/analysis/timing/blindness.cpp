#include "model/analysis/timing/blindness.h"

#include "model/analysis/query/tick.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

namespace cpt {

Blindness::Blindness(ConfiguredStore &store, TimeRange range, Damage damage)
    : m_store(store), m_restarts(restartsOf(store.capture()))
{
    for (const CoreId core : store.capture().cores.ids()) {
        if (store.hasRows(Lane::lossesOn(core), range))
            m_lossy.push_back({core});
    }
    if (damage == Damage::Ignored)
        return;
    for (const Problem &problem : store.capture().problems) {
        if (const Hides hidden = hiddenBy(problem.kind);
            hidden == Hides::Events || hidden == Hides::Timing)
            m_damage.insert(m_damage.end(), problem.stretches.begin(), problem.stretches.end());
    }
    if (!m_damage.empty())
        coalesce(m_damage, m_damage.size());
}

bool Blindness::during(TimeRange span, CoreId core)
{
    return firstTouching(m_restarts, span) || firstTouching(m_damage, span)
        || std::ranges::any_of(m_lossy, [&](Lossy &each) {
               return (core == CoreId::None || core == each.core) && hits(each, span);
           });
}

/// Reads only the losses near the span, since there may be many tasks and many losses.
bool Blindness::hits(Lossy &lossy, TimeRange span)
{
    if (span.start < lossy.known.start || span.start > lossy.known.end) {
        const TimeRange next = m_store.spanAfter(Lane::lossesOn(lossy.core), span.start - kTick)
                                   .value_or(TimeRange{Time::max(), Time::max()});
        lossy.known = {span.start, next.end};
        lossy.nextLoss = next.start;
    }
    return lossy.nextLoss <= span.end;
}

} // namespace cpt
