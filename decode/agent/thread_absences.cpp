// Accounts for a Linux thread's time off the CPU where the capture lacks the kernel's switches.
#include "decode/agent/thread_decoder.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::agent {
namespace {

/// A hook reads the task clock some microseconds after the time, and the two clocks drift apart.
constexpr std::uint64_t kClockSkewTicks = 5000;
constexpr std::uint64_t kClockDriftParts = 1000;

bool endsWait(const Record &record)
{
    return record.tag == CPT_TAG_MUTEX_LOCK || record.tag == CPT_TAG_OPERATION;
}

} // namespace

void ThreadDecoder::reportBlindSpots()
{
    if (m_hasSwitches)
        return;
    ProblemKind kind = ProblemKind::SchedulerUnseen;
    if (m_hasTotals)
        kind = ProblemKind::OffCpuUntimed;
    else if (m_counters.hasTaskClock())
        kind = ProblemKind::OffCpuUnexplained;
    m_context.problems.report({kind});
}

/// Fills in the next interval's absence from the task clock. Returns false if that cannot tell.
bool ThreadDecoder::measureAbsence(const Record &end, std::uint64_t elapsed)
{
    const std::optional<std::uint64_t> ran = m_counters.taskClockUntil(end, elapsed);
    m_next.blocked.reset();
    if (!ran)
        return false;
    const std::uint64_t lead = std::exchange(m_clockLead, ticksBetween(elapsed, *ran));
    const std::uint64_t absent = ticksBetween(*ran + lead, elapsed);
    m_next.absent = absent > kClockSkewTicks + elapsed / kClockDriftParts ? absent : 0;
    return true;
}

void ThreadDecoder::accountForAbsence()
{
    if (!m_next.end) { // How long it stayed is unknown.
        const bool rests = m_awaited != Awaited::Nothing || isOutsideJob();
        return leave(rests ? reasonForSleep() : LeaveReason::Preempted);
    }
    const Record &end = *m_next.end;
    const std::uint64_t elapsed = ticksBetween(m_ticks, end.ticks);
    const bool isMeasured = m_hasTotals || measureAbsence(end, elapsed);
    const std::uint64_t absent = std::min(m_next.absent, elapsed);
    if (!m_hasTotals)
        m_slept = !isMeasured || absent > 0;
    const EntityId running = m_isrs.empty() ? shown() : m_isrs.back();
    if (running == EntityId::None || (isMeasured ? absent : elapsed) == 0)
        return;
    if (isOutsideJob())
        return leave(m_next.blocked == 0U ? LeaveReason::Preempted : LeaveReason::Finished);
    if (!isMeasured) {
        if (m_counters.hasTaskClock())
            m_context.problems.report(Problem::lasting(ProblemKind::SchedulerUnseen, {},
                                                       timeOf(m_ticks), timeOf(m_ticks + elapsed)));
        return;
    }

    // The two hooks round a wait say when it was.
    const bool waits = m_awaited == Awaited::Lock || m_awaited == Awaited::Object;
    if (waits && endsWait(end) && (m_next.blocks || !m_hasTotals) && absent > elapsed / 2)
        return leave(LeaveReason::Blocked);
    if (m_hasTotals && !m_next.blocked)
        m_context.problems.report(Problem::lasting(ProblemKind::OffCpuUnexplained, {},
                                                   timeOf(m_ticks), timeOf(m_ticks + elapsed)));
    const std::uint64_t blocked = std::min(m_next.blocked.value_or(0), absent);
    if (blocked > 0)
        note(JobNote::Blocked, running, blocked);
    if (absent > blocked)
        note(JobNote::Preempted, running, absent - blocked);
}

} // namespace cpt::agent
