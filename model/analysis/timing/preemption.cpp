#include "model/analysis/timing/preemption.h"

#include <unordered_map>

namespace cpt {
namespace {

/// Adds up what each preemptor takes of one job.
class Tally {
public:
    Tally()
    {
        m_preemptors.reserve(kUsualMost);
        m_latest.reserve(kUsualMost);
    }

    bool isEmpty() const { return m_preemptors.empty(); }
    void endAbsence() { ++m_absence; }
    std::vector<Preemptor> take() { return std::move(m_preemptors); }

    void add(EntityId entity, TimeRange slice, Duration taken)
    {
        const std::size_t index = placeOf(entity);
        Preemptor &own = m_preemptors[index];
        Share &share = m_latest[index];
        if (share.absence != m_absence) {
            share = {m_absence};
            ++own.count;
        }
        own.time += taken;
        own.longest = std::max(own.longest, share.time += taken);
        own.longestSlice = slice.length() > own.longestSlice.length() ? slice : own.longestSlice;
    }

private:
    /// Holds what a preemptor took of the last absence that it ran in.
    struct Share {
        std::int64_t absence = -1;
        Duration time{};
    };

    /// Most jobs have only a few preemptors, which are quicker to search than to hash.
    static constexpr std::size_t kUsualMost = 16;

    std::size_t placeOf(EntityId entity)
    {
        std::size_t index = 0;
        while (index < std::min(m_preemptors.size(), kUsualMost)
               && m_preemptors[index].entity != entity)
            ++index;
        if (index == kUsualMost)
            index = m_further.try_emplace(entity, m_preemptors.size()).first->second;
        if (index == m_preemptors.size()) {
            m_preemptors.push_back({entity});
            m_latest.emplace_back();
        }
        return index;
    }

    std::vector<Preemptor> m_preemptors;
    std::vector<Share> m_latest;
    std::unordered_map<EntityId, std::size_t> m_further;
    std::int64_t m_absence = 0;
};

} // namespace

EntityId threadOf(Schedule &schedule, const Job &job)
{
    if (job.core == CoreId::None)
        return EntityId::None;
    const bool called = schedule.capture().entities[job.entity].kind == EntityKind::Runnable;
    return called ? schedule.runningAt(job.core, job.span.start) : job.entity;
}

std::vector<Preemptor> preemptorsOf(Schedule &schedule, const Job &job)
{
    Duration unexplained = job.preempted();
    if (unexplained <= Duration::zero())
        return {};

    Tally tally;
    const EntityId thread = threadOf(schedule, job);
    const auto charge = [&](EntityId entity, TimeRange span) {
        if (entity == thread) {
            if (!tally.isEmpty() && !schedule.isGlitch(entity, span))
                tally.endAbsence();
            return;
        }
        // Instances of one task that overlap share their lanes, and could claim too much.
        const Duration taken = std::min(span.length(), unexplained);
        if (taken == Duration::zero())
            return;
        unexplained -= taken;
        tally.add(entity, span, taken);
    };
    TimeRange awake = job.span;
    if (thread != EntityId::None && thread != job.entity && job.waiting > Duration::zero()) {
        schedule.forEachSleep(thread, job.span, [&](const Wait &sleep) {
            schedule.forEachOnCoreOf(thread, job.core, {awake.start, sleep.span.start},
                                     std::ref(charge));
            awake.start = sleep.span.end;
        });
    }
    if (thread != EntityId::None)
        schedule.forEachOnCoreOf(thread, job.core, awake, std::ref(charge));
    std::vector<Preemptor> preemptors = tally.take();
    if (unexplained > Duration::zero())
        preemptors.push_back({EntityId::None, unexplained, 1, unexplained});
    return preemptors;
}

} // namespace cpt
