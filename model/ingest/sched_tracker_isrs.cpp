// How the SchedTracker nests ISRs.
#include "model/core/problem_kinds.h"
#include "model/ingest/sched_tracker.h"

#include <utility>

namespace cpt {

void SchedTracker::enterIsr(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    ScheduledContext &isr = entityState(event.entity).onCore(event.entity, event.core, m_rows);
    const auto active = std::find(core.isrs.begin(), core.isrs.end(), &isr);
    if (active != core.isrs.end()
        && (event.entry == EntryKind::Resume || event.entry == EntryKind::Visit))
        return;

    // An ISR cannot interrupt itself, so its exit went missing.
    if (active != core.isrs.end())
        abandonIsrsFrom(core, static_cast<std::size_t>(active - core.isrs.begin()), edge.time);
    else if (core.isrs.size() == kMaxIsrDepth)
        abandonIsrsFrom(core, 0, edge.time);

    core.running().context.leaveCore(edge);
    isr.instance = event.instance();
    dispatch(isr, event.core, event.entry, edge.time);
    core.isrs.push_back(&isr);
    isr.context.enterCore(edge);
}

void SchedTracker::leaveIsr(CoreState &core, const CountedInstant &edge, const EventHead &event)
{
    std::size_t depth = core.isrs.size();
    while (depth > 0 && event.entity != EntityId::None
           && core.isrs[depth - 1]->context.entity() != event.entity)
        --depth;
    if (depth == 0) {
        if (!core.afterLoss) {
            report(ProblemKind::UnbalancedIsr, event.entity, edge.time);
            if (core.sawEntry)
                addUnpaired(event.entity, edge.time);
        }
        core.running().context.doubt(); // some of its time was the unseen ISR's
        return;
    }

    ScheduledContext &isr = *core.isrs[depth - 1];
    if (depth < core.isrs.size() && event.leave != LeaveReason::Finished)
        return; // the nested ISR's entry has already said so
    if (depth < core.isrs.size())
        abandonIsrsFrom(core, depth, edge.time);

    isr.context.leaveCore(edge);
    isr.holds = CoreId::None;
    isr.pendingLeave = event.leave;
    settle(isr, edge.time);
    core.isrs.pop_back();
    resumeBeneathIsr(core, edge);
}

/// Their exits are missing, so the time since the last edge belongs to no one that we know of.
void SchedTracker::abandonIsrsFrom(CoreState &core, std::size_t depth, Time now)
{
    for (; core.isrs.size() > depth; core.isrs.pop_back()) {
        ScheduledContext &isr = *core.isrs.back();
        report(ProblemKind::UnbalancedIsr, isr.context.entity(), now);
        isr.context.vanishFromCore();
        isr.context.cut(now);
        isr.holds = CoreId::None;
    }
    core.running().context.doubt();
    for (ScheduledContext *member : core.leaving)
        member->context.doubt();
}

void SchedTracker::resumeBeneathIsr(CoreState &core, const CountedInstant &edge)
{
    if (core.isrs.empty()) {
        for (ScheduledContext *member : core.leaving)
            settle(*member, edge.time);
        core.leaving.clear();
        checkDrained(core, *core.base, edge.time);
    }
    core.running().context.enterCore(edge);
}

} // namespace cpt
