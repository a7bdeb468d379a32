// How the Tracker nests ISRs.
#include "model/core/troubles.h"
#include "model/ingest/tracker.h"

#include <utility>

namespace cpt {

void Tracker::enterIsr(CoreState &core, const Edge &edge, const EventHead &event)
{
    Member &isr = roster(event.entity).onCore(event.entity, event.core, m_rows);
    const auto active = std::find(core.isrs.begin(), core.isrs.end(), &isr);
    if (active != core.isrs.end() && (event.entry == Entry::Resume || event.entry == Entry::Visit))
        return;

    // An ISR cannot interrupt itself, so its exit went missing.
    if (active != core.isrs.end())
        abandonIsrsFrom(core, static_cast<std::size_t>(active - core.isrs.begin()), edge.time);
    else if (core.isrs.size() == kMaxIsrDepth)
        abandonIsrsFrom(core, 0, edge.time);

    core.running().thread.leaveCore(edge);
    isr.instance = event.instance();
    dispatch(isr, event.core, event.entry, edge.time);
    core.isrs.push_back(&isr);
    isr.thread.enterCore(edge);
}

void Tracker::leaveIsr(CoreState &core, const Edge &edge, const EventHead &event)
{
    std::size_t depth = core.isrs.size();
    while (depth > 0 && event.entity != EntityId::None
           && core.isrs[depth - 1]->thread.entity() != event.entity)
        --depth;
    if (depth == 0) {
        if (!core.afterLoss) {
            report(Trouble::UnbalancedIsr, event.entity, edge.time);
            if (core.sawEntry)
                addUnpaired(event.entity, edge.time);
        }
        core.running().thread.doubt(); // some of its time was the unseen ISR's
        return;
    }

    Member &isr = *core.isrs[depth - 1];
    if (depth < core.isrs.size() && event.leave != Leave::Finished)
        return; // the nested ISR's entry has already said so
    if (depth < core.isrs.size())
        abandonIsrsFrom(core, depth, edge.time);

    isr.thread.leaveCore(edge);
    isr.holds = CoreId::None;
    isr.pendingLeave = event.leave;
    settle(isr, edge.time);
    core.isrs.pop_back();
    resumeBeneathIsr(core, edge);
}

/// Their exits are missing, so the time since the last edge belongs to no one that we know of.
void Tracker::abandonIsrsFrom(CoreState &core, std::size_t depth, Time now)
{
    for (; core.isrs.size() > depth; core.isrs.pop_back()) {
        Member &isr = *core.isrs.back();
        report(Trouble::UnbalancedIsr, isr.thread.entity(), now);
        isr.thread.vanishFromCore();
        isr.thread.cut(now);
        isr.holds = CoreId::None;
    }
    core.running().thread.doubt();
    for (Member *member : core.leaving)
        member->thread.doubt();
}

void Tracker::resumeBeneathIsr(CoreState &core, const Edge &edge)
{
    if (core.isrs.empty()) {
        for (Member *member : core.leaving)
            settle(*member, edge.time);
        core.leaving.clear();
        checkDrained(core, *core.base, edge.time);
    }
    core.running().thread.enterCore(edge);
}

} // namespace cpt
