#include "model/analysis/chains/triggers.h"

#include "model/analysis/query/tick.h"

namespace cpt {

bool runsByClock(const Capture &capture, EntityId task)
{
    const JobRule *rule = capture.jobRuleOf(task);
    return capture.entities[task].period
        || (rule
            && (rule->reason == JobRuleReason::KernelPeriod
                || rule->reason == JobRuleReason::LoopsOnDelay));
}

Triggers::Triggers(ConfiguredStore &store, EntityId task) : m_store(&store), m_task(task)
{
    const JobRule *rule = store.capture().jobRuleOf(task);
    m_followsClock = rule
        && (rule->reason == JobRuleReason::KernelPeriod
            || rule->reason == JobRuleReason::LoopsOnDelay);
    m_isOnGrid = rule && rule->kind == JobRuleKind::Period;
}

std::optional<Trigger> Triggers::of(const Job &job)
{
    if (m_followsClock || !job.activation)
        return std::nullopt;
    Trigger trigger{job.activator, *job.activation};
    // On a grid, a job counts from when it was due. The wake-up itself may have come later.
    if (m_isOnGrid) {
        const auto wakeUp =
            m_store->find<WakeupLatency>(m_task, job.span.start + kTick, Direction::Earlier);
        if (!wakeUp || wakeUp->span.end != job.span.start)
            return std::nullopt;
        trigger = {wakeUp->waker, wakeUp->span.start};
    }
    const bool isKnown = trigger.by != EntityId::None && !m_store->capture().isIdle(trigger.by);
    return isKnown ? std::optional(trigger) : std::nullopt;
}

} // namespace cpt
