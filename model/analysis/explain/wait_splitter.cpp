#include "model/analysis/explain/wait_splitter.h"

namespace cpt {
namespace {

static_assert(kAwaitedNames[indexOf(WaitReason::Period)] == kWaitReasonNames.back());

void addPart(std::vector<WaitPart> &parts, Participant party, TimeRange span)
{
    if (span.start < span.end)
        parts.push_back({party, span});
}

} // namespace

std::vector<WaitPart> WaitSplitter::split(EntityId task, const Wait &wait, TimeRange span)
{
    const Participant suspended{Role::Releaser, wait.releaser, ObjectId::None, Awaited::Resumption};
    std::vector<WaitPart> parts;
    for (const WaitPart &part : atSuspensions(task, {releaserOf(task, wait), span}, suspended)) {
        if (part.party == suspended)
            parts.push_back(part);
        else
            splitAtHolders(task, part, parts);
    }
    return parts;
}

std::vector<WaitPart> WaitSplitter::beforeStart(EntityId task, TimeRange span)
{
    return atSuspensions(task, {{Role::BeforeStart}, span},
                         {.role = Role::BeforeStart, .awaited = Awaited::Resumption});
}

bool WaitSplitter::isSpin(const MutexUse &wait)
{
    bool blocked = false;
    m_schedule.forEachWait(wait.entity, wait.span, [&](EntityId, TimeRange) { blocked = true; });
    return !blocked;
}

std::vector<WaitPart> WaitSplitter::atSuspensions(EntityId task, WaitPart whole,
                                                  Participant suspended)
{
    std::vector<WaitPart> parts;
    TimeRange &rest = whole.span;
    m_dormancies.forEach(Lane::dormancyOf(task), rest, [&](const Dormancy &dormancy) {
        if (dormancy.deleted)
            return;
        const TimeRange part = dormancy.span.clampedTo(rest);
        addPart(parts, whole.party, {rest.start, part.start});
        addPart(parts, suspended, part);
        rest.start = part.end;
    });
    addPart(parts, whole.party, rest);
    return parts;
}

Participant WaitSplitter::releaserOf(EntityId task, const Wait &wait)
{
    Participant party{Role::Releaser, wait.releaser, wait.object,
                      static_cast<Awaited>(wait.reason)};
    m_calls.forEach(Lane::waitCallsOf(task), wait.span, [&](const WaitCall &call) {
        if (call.object != wait.object)
            return;
        party.timedOut = call.outcome == ObjectOutcome::TimedOut;
        party.entity = party.entity == EntityId::None ? call.releaser : party.entity;
    });
    return party;
}

void WaitSplitter::splitAtHolders(EntityId task, WaitPart whole, std::vector<WaitPart> &parts)
{
    const Participant &releaser = whole.party;
    TimeRange &rest = whole.span;
    m_schedule.forEachMutexWait(task, rest, [&](const MutexUse &use) {
        const TimeRange span = use.span.clampedTo(rest);
        const bool isMutex = m_store.capture().objects[use.mutex].kind == ObjectKind::Mutex;
        addPart(parts, releaser, {rest.start, span.start});
        m_schedule.forEachHolder(use.mutex, span, [&](EntityId holder, TimeRange held) {
            // While no other task holds a semaphore, the job waits for it as for a signal.
            if (!isMutex && (holder == EntityId::None || holder == task))
                addPart(parts, releaser, held);
            else
                addPart(parts,
                        {Role::MutexHolder, holder, use.mutex, Awaited::Unknown, releaser.timedOut},
                        held);
        });
        rest.start = span.end;
    });
    addPart(parts, releaser, rest);
}

} // namespace cpt
