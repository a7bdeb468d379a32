#include "model/analysis/timing/contention.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/table_values.h"
#include "model/core/time_sums.h"

namespace cpt {
namespace {

using TimeByEntity = std::map<EntityId, Duration>;

/// One task's waits for one mutex.
struct Contention {
    std::int64_t waits = 0;
    std::int64_t leftOut = 0;
    Duration time{};
    TimeRange longest;
    TimeByEntity holders;
    Duration holderRan{};
    TimeByEntity usurpers;
    std::int64_t judged = 0; ///< waits for which all holders and priorities are known

    void add(Schedule &schedule, const MutexUse &wait)
    {
        ++waits;
        accumulate(time, wait.span.length());
        longest = wait.span.length() > longest.length() ? wait.span : longest;
        schedule.forEachHolder(wait.mutex, wait.span, [&](EntityId holder, TimeRange span) {
            accumulate(holders[holder], span.length());
        });
        const auto charge = [&](EntityId holder, EntityId running, TimeRange span) {
            accumulate(running == holder ? holderRan : usurpers[running], span.length());
        };
        judged += forEachInversion(schedule, wait, charge) ? 1 : 0;
    }

    TableValue inversion(Duration length) const
    {
        if (judged == 0 && length == Duration::zero())
            return {};
        return {toNs(length), judged == waits ? Quality::Exact : Quality::Ambiguous};
    }
};

TableValue foremost(const TimeByEntity &times, const IdVector<EntityId, std::string> &labels)
{
    TableValue name;
    Duration most{};
    for (const auto &[entity, time] : times) {
        if (entity != EntityId::None && time > most) {
            name = linked(labels[entity], {entity});
            most = time;
        }
    }
    return name;
}

Link linkTo(Store &store, EntityId waiter, TimeRange wait)
{
    const auto job = store.jobFrom(waiter, wait.start + Duration(1), Direction::Earlier);
    return job && job->span.end >= wait.end ? Link::toJob(waiter, job->span.start)
                                            : Link::toRange(wait);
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

    bool anyHolder = false;
    schedule.forEachHolder(wait.mutex, wait.span, [&](EntityId holder, TimeRange held) {
        if (holder == EntityId::None)
            return; // as between an unlock and the wake-up
        anyHolder = true;
        // Its priority at the lock is the one from before it could inherit the waiter's.
        const CoreId core = schedule.lastCoreOf(holder, held.start);
        if (core == CoreId::None
            || !outranks(holder, schedule.lockedAt(wait.mutex, held.start), held.start))
            return;
        schedule.forEachOnCoreOf(holder, core, held, [&](EntityId running, TimeRange span) {
            const bool other = running != wait.entity && !schedule.capture().isIdle(running);
            if (running == holder || (other && outranks(running, span.start, span.start)))
                visit(holder, running, span);
        });
    });
    return judged && anyHolder;
}

ResultTable mutexTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    const TimeRange range = context.range();
    std::map<std::pair<MutexId, EntityId>, Contention> found;
    bool isFirst = true;
    for (const TimeRange stretch : stretchesOf(context.store(), range)) {
        Schedule schedule(context.store());
        for (const EntityId task : capture.entities.ids()) {
            schedule.forEachMutexWait(task, stretch, [&](const MutexUse &wait) {
                if (wait.span.start < stretch.start && !isFirst)
                    return; // an earlier stretch has had it
                Contention &own = found[{wait.mutex, task}];
                if (wait.ended && wait.span.clampedTo(range) == wait.span)
                    own.add(schedule, wait);
                else
                    ++own.leftOut;
            });
        }
        isFirst = false;
    }

    ResultTable table;
    table.columns = {{"mutex"},
                     {"waiter"},
                     {"waits", Unit::Amount},
                     {"waits_left_out", Unit::Amount},
                     {"waited_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds},
                     {"holder"},
                     {"holder_ran_ns", Unit::Nanoseconds},
                     {"holder_kept_off_ns", Unit::Nanoseconds},
                     {"kept_off_by"}};
    const auto labels = entityLabels(capture);
    for (const auto &[key, own] : found) {
        const auto &[mutex, waiter] = key;
        Duration keptOff{};
        for (const auto &[usurper, time] : own.usurpers)
            accumulate(keptOff, time);
        append(table.rows.emplace_back(), capture.mutexes[mutex].name,
               linked(labels[waiter], {waiter}), own.waits, own.leftOut, own.time,
               own.waits > 0
                   ? linked(own.longest.length(), linkTo(context.store(), waiter, own.longest))
                   : TableValue{},
               foremost(own.holders, labels), own.inversion(own.holderRan), own.inversion(keptOff),
               foremost(own.usurpers, labels));
    }
    return table;
}

} // namespace cpt
