#pragma once

#include "model/ingest/execution_context.h"

#include <deque>
#include <memory>

namespace cpt {

/// Holds an execution context and its state in the scheduler.
struct ScheduledContext {
    ScheduledContext(EntityId entity, RowSink &rows) : context(entity, rows) {}

    ExecutionContext context;
    std::int64_t instance = kNoInstance;
    CoreId holds = CoreId::None; ///< The core that it runs on, or would but for ISRs.
    CoreId lastCore = CoreId::None;
    /// Set if it was switched out inside an ISR. The switch takes effect when the ISR ends.
    std::optional<LeaveReason> pendingLeave;
    /// The time at which another task took its core, if no event said that it left.
    std::optional<Time> displacedAt;
};

/// Holds one entity's execution contexts, and its activations that have not yet started.
class EntityState {
public:
    /// Returns the context of an ISR or of idleness, which have one on each core.
    ScheduledContext &onCore(EntityId entity, CoreId core, RowSink &rows);

    /// Returns the context of a task's instance. A start prefers a free context to a busy one.
    ScheduledContext &forInstance(EntityId entity, std::int64_t instance, EntryKind entry,
                                  RowSink &rows);

    /// Queues an activation. If the queue overflows, removes and returns the oldest.
    std::optional<JobRequest> activate(Time time, std::int64_t instance, EntityId by);
    void refuse(Time time, std::int64_t instance);

    /// Pairs a start with its activation: by instance number, else first in, first out.
    JobRequest takeActivation(std::int64_t instance);

    /// Forgets the waiting activations, and returns them.
    std::vector<JobRequest> dropActivations();

    /// Forgets each activation that was followed by another no later than `time`. Returns whether
    /// there was one.
    bool dropSupersededBy(Time time);

    /// Returns whether the queue has held activations ever since before `time`.
    bool backlogBefore(Time time) const { return hasActivation() && m_backlogSince < time; }

    bool hasActivation() const { return !m_activations.empty(); }
    const std::vector<std::unique_ptr<ScheduledContext>> &members() const { return m_members; }

    /// Whether it is known if a job is under way, as it is after creation or the end of a job.
    bool stateKnown = false;
    bool seenSinceCreation = false;
    /// The first wake-up while the state was unknown. It may only have ended a wait within a job.
    JobRequest unsureWake;
    /// Whether the task has marked a job, after which switches no longer start or end its jobs.
    bool marksOwnJobs = false;
    /// The OS queues its activations, and does not number them.
    bool queuesBlindly = false;
    /// Activations that were not seen may still be queued ahead of those that were.
    bool mayHaveBacklog = false;
    /// When the task left its core to something less urgent, which shows that it had no backlog.
    std::optional<Time> drainedAt;
    /// The highest instance number since the last loss, and whether it followed the one before.
    std::int64_t lastInstance = kNoInstance;
    bool countsUp = false;
    Time lastStart = Time::min();
    /// How many more of its jobs were activated or started as such than were merely woken.
    std::int64_t explicitLead = 0;
    /// Whether it is new, and has not yet run.
    bool startsUp = false;
    std::optional<Dormancy> dormancy;
    CoreId lastCore = CoreId::None;
    /// The core whose list holds the entity, if anything has happened to it since it was last cut.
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
