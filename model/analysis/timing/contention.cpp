#include "model/analysis/timing/contention.h"

#include "model/analysis/query/tick.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

void addWait(Contention &own, Schedule &schedule, const MutexUse &wait)
{
    ++own.waits;
    accumulate(own.time, wait.span.length());
    own.longest = wait.span.length() > own.longest.length() ? wait.span : own.longest;
    schedule.forEachHolder(wait.mutex, wait.span, [&](EntityId holder, TimeRange span) {
        accumulate(own.holders[holder], span.length());
    });
    const auto charge = [&](EntityId holder, EntityId running, TimeRange span) {
        accumulate(running == holder ? own.holderRan : own.usurpers[running], span.length());
    };
    own.judged += forEachInversion(schedule, wait, charge) ? 1 : 0;
}

} // namespace

bool forEachInversion(Schedule &schedule, const MutexUse &wait,
                      const std::function<void(EntityId, EntityId, TimeRange)> &visit)
{
    // An ISR's priority is on another scale.
    const auto rankOf = [&](EntityId entity, Time time) -> std::optional<std::int64_t> {
        const bool isIsr = schedule.capture().entities[entity].kind == EntityKind::Isr;
        return isIsr ? std::numeric_limits<std::int64_t>::max() : schedule.priorityAt(entity, time);
    };
    bool judged = true;
    const auto outranks = [&](EntityId other, Time itsTime, Time ownTime) {
        const auto own = rankOf(wait.entity, ownTime);
        const auto its = rankOf(other, itsTime);
        judged &= own && its;
        return own && its && *own > *its;
    };

    // The holder's priority at the lock is its own, from before it could inherit the waiter's.
    const auto outranksHolder = [&](EntityId holder, Time time) {
        const Time locked = schedule.lockedAt(wait.mutex, time);
        if (!schedule.capture().objects[wait.mutex].isPartlySeen)
            return outranks(holder, locked, time);
        // Such a hold may be seen only from the instant at which the holder inherits, or later.
        const auto own = rankOf(wait.entity, time);
        const auto its = schedule.capture().entities[holder].priority;
        return outranks(holder, locked - kTick, time)
            || (its && its < own && rankOf(holder, locked) == own);
    };

    bool anyHolder = false;
    schedule.forEachHolder(wait.mutex, wait.span, [&](EntityId holder, TimeRange held) {
        if (holder == EntityId::None)
            return; // There is no holder between an unlock and the wake-up, for example.
        anyHolder = true;
        const CoreId core = schedule.lastCoreOf(holder, held.start);
        judged &= core != CoreId::None;
        if (core == CoreId::None || !outranksHolder(holder, held.start))
            return;
        schedule.forEachOnCoreOf(holder, core, held, [&](EntityId running, TimeRange span) {
            const bool other = running != wait.entity && !schedule.capture().isIdle(running);
            if (running == holder || (other && outranks(running, span.start, span.start)))
                visit(holder, running, span);
        });
    });
    return judged && anyHolder;
}

Contentions surveyContention(ConfiguredStore &store, TimeRange range)
{
    Contentions found;
    bool isFirst = true;
    for (const TimeRange stretch : stretchesOf(store, range)) {
        Schedule schedule(store);
        for (const EntityId task : store.capture().entities.ids()) {
            schedule.forEachMutexWait(task, stretch, [&](const MutexUse &wait) {
                if (wait.span.start < stretch.start && !isFirst)
                    return; // An earlier stretch has counted it.
                Contention &own = found[{wait.mutex, task}];
                if (wait.ended && wait.span.clampedTo(range) == wait.span)
                    addWait(own, schedule, wait);
                else
                    ++own.leftOut;
            });
        }
        isFirst = false;
    }
    return found;
}

} // namespace cpt
