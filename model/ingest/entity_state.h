#pragma once

#include "model/ingest/execution_context.h"

#include <deque>
#include <memory>

namespace cpt {

/// A thread, and where it stands with the scheduler.
struct ScheduledContext {
    ScheduledContext(EntityId entity, RowSink &rows) : context(entity, rows) {}

    ExecutionContext context;
    std::int64_t instance = kNoInstance;
    CoreId holds = CoreId::None; ///< the core that it runs on, or would but for ISRs
    CoreId lastCore = CoreId::None;
    /// It was switched out inside an ISR, and this takes effect when the ISR ends.
    std::optional<LeaveReason> pendingLeave;
    /// When another task took its core with no word of its leaving.
    std::optional<Time> displacedAt;
};

/// One entity's threads, and its activations that have not yet started.
class EntityState {
public:
    /// The thread of an ISR or of idleness, which have one on each core.
    ScheduledContext &onCore(EntityId entity, CoreId core, RowSink &rows);

    /// The thread of a task's instance. A start prefers a free one to another instance's.
    ScheduledContext &forInstance(EntityId entity, std::int64_t instance, EntryKind entry,
                                  RowSink &rows);

    /// Returns the oldest activation if this one pushed it out.
    std::optional<JobRequest> activate(Time time, std::int64_t instance, EntityId by);
    void refuse(Time time, std::int64_t instance);

    /// Pairs a start with its activation: by instance number, else first in, first out.
    JobRequest takeActivation(std::int64_t instance);

    /// Forgets the waiting activations, and returns them.
    std::vector<JobRequest> dropActivations();

    /// Forgets each activation that was followed by another no later than `time`. Returns whether
    /// there was one.
    bool dropSupersededBy(Time time);

    /// Whether the queue has not been empty since before `time`.
    bool backlogBefore(Time time) const { return hasActivation() && m_backlogSince < time; }

    bool hasActivation() const { return !m_activations.empty(); }
    const std::vector<std::unique_ptr<ScheduledContext>> &members() const { return m_members; }

    /// Whether it is certain if a job is under way: true from its creation or a job's end.
    bool stateKnown = false;
    bool seenSinceCreation = false;
    /// The first wake-up while that was not certain. It may only have ended a wait within a job.
    JobRequest unsureWake;
    /// It has marked a job, so switches no longer start or end one.
    bool marksOwnJobs = false;
    /// The OS queues its activations, and does not number them.
    bool queuesBlindly = false;
    /// Activations that were not seen may still be queued ahead of those that were.
    bool mayHaveBacklog = false;
    /// When it then left its core to something less urgent, which shows that there were none.
    std::optional<Time> drainedAt;
    /// The highest number since the last loss, and whether it followed the one before.
    std::int64_t lastInstance = kNoInstance;
    bool countsUp = false;
    Time lastStart = Time::min();
    std::optional<Time> dormantSince;
    CoreId lastCore = CoreId::None;
    /// The core in whose list it is, if anything has happened to it since it was last cut.
    std::optional<CoreId> listedOn;

    static constexpr std::size_t kMaxInstances = 16;
    static constexpr std::size_t kMaxActivations = 4096;

private:
    struct Activation {
        Time time;
        std::int64_t instance;
        EntityId by;
    };

    std::vector<std::unique_ptr<ScheduledContext>> m_members;
    std::deque<Activation> m_activations;
    Time m_backlogSince;
    bool m_everStarted = false;
};

} // namespace cpt
