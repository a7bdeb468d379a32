#pragma once

#include "model/ingest/gauge.h"
#include "model/ingest/mutex_ledger.h"
#include "model/ingest/rest_ledger.h"
#include "model/ingest/roster.h"

namespace cpt {

/// Follows what runs on each core. This is the only place that knows what a preemption is.
///
/// Events must come in order of time. Whatever they say, slices on one core never overlap, nesting
/// stays bounded, and nothing is drawn across a loss.
class Tracker {
public:
    Tracker(Catalog &catalog, ProblemLog &problems, RowSink &rows, RestLedger &rests);

    void add(const GaugedEvent &event);

    /// Call after a RecordingEnd on each core.
    void finish(Time end);

    /// The core that a task holds, or None.
    CoreId coreHeldBy(EntityId task) const;

    static constexpr std::size_t kMaxIsrDepth = 64;

private:
    struct CoreState {
        std::unique_ptr<Member> nobody; ///< runs while what runs is unknown
        Member *base = nullptr;         ///< beneath the ISRs
        std::vector<Member *> isrs;
        std::vector<Member *> leaving;
        std::optional<Time> lossStart;
        /// The entities that ran here last, and may have something to give up in a loss.
        std::vector<EntityId> listed;
        /// The task whose job has just ended with none waiting, unless one was activated unseen.
        EntityId maybeDrained = EntityId::None;
        Time finishedAt;
        Time blindSince;
        Time lastIdle = Time::min();
        bool blind = false;     ///< its events are not being recorded
        bool sawEntry = false;  ///< before that, an exit is of what ran when the capture began
        bool afterLoss = false; ///< and no switch has been seen since

        Member &running() const { return isrs.empty() ? *base : *isrs.back(); }
    };

    void addOnCore(const GaugedEvent &event, CoreState &core, const Edge &edge);
    void activate(const EventHead &event);
    void wake(const EventHead &event);
    void followInstance(const EventHead &event);
    void refuse(const EventHead &event);
    void endDormancy(EntityId task, Time now);
    void applyNote(const EventHead &event);
    void trackMutex(const EventHead &event);
    void trackSample(const GaugedEvent &event);

    void switchTask(CoreState &core, const Edge &edge, const EventHead &event);
    void switchOut(const Edge &edge, const EventHead &event);
    void replaceBase(CoreState &core, const Edge &edge, Leave leave, Member &next, Entry entry);
    void dispatch(Member &member, CoreId core, Entry entry, Time now);
    std::optional<Job> nextJob(Member &member, Entry entry, Time now);
    void checkDrained(CoreState &core, const Member &next, Time now);
    void settle(Member &member, Time now);
    void suspend(EntityId task, Time now);
    void markJob(CoreState &core, const Edge &edge, bool begins);
    void evict(Member &member, Time now);

    void enterIsr(CoreState &core, const Edge &edge, const EventHead &event);
    void leaveIsr(CoreState &core, const Edge &edge, const EventHead &event);
    void abandonIsrsFrom(CoreState &core, std::size_t depth, Time now);
    void resumeBeneathIsr(CoreState &core, const Edge &edge);

    void trackRunnable(CoreState &core, const Edge &edge, const EventHead &event);

    void goBlind(CoreState &core, const Edge &edge, bool lost);
    void regainSight(CoreState &core, const Edge &edge);
    void restart(CoreState &core, const Edge &edge);
    void cutListed(std::vector<EntityId> &listed, CoreId core, Time now, bool keepActivations);
    void cutJob(Member &member, Time now);
    void addUnstarted(EntityId entity, const Request &request, Time now, bool partial = false);
    void addUnpaired(EntityId entity, Time now);
    bool allowForUnseenRuns(Member &member, Time now);
    void cutRoster(EntityId entity, Time now, bool keepActivations);

    CoreState &coreState(CoreId id, Time now);
    EntityId actor(EntityId named, CoreId core) const;
    Roster &roster(EntityId entity);
    Member &memberFor(EntityId entity, std::int64_t instance, Entry entry, CoreId core);
    void report(Trouble trouble, EntityId entity, Time time);

    Catalog &m_catalog;
    ProblemLog &m_problems;
    RowSink &m_rows;
    RestLedger &m_rests;
    IdVector<CoreId, std::unique_ptr<CoreState>> m_cores;
    IdVector<EntityId, std::unique_ptr<Roster>> m_rosters;
    MutexLedger m_mutexes;
    std::vector<EntityId>
        m_listedNowhere;        ///< as CoreState::listed, for those that have not yet run
    bool m_tasksFinish = false; ///< some formats never show the end of a job
    int m_blindCores = 0;
    Time m_runStart = Time::min(); ///< of the latest restart
    Time m_blindUntil = Time::min();
};

} // namespace cpt
