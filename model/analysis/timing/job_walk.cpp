#include "model/analysis/timing/job_walk.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/timing/blindness.h"
#include "model/analysis/timing/net_times.h"

namespace cpt {
namespace {

class JobWalker {
public:
    JobWalker(ConfiguredStore &store, EntityId entity, TimeRange range, const JobVisitor &visit)
        : m_store(store),
          m_capture(store.capture()),
          m_entity(entity),
          m_own(m_capture.entities[entity]),
          m_roams(m_own.migrates
                  || (m_own.caller != EntityId::None && m_capture.entities[m_own.caller].migrates)),
          m_range(range),
          m_visit(visit),
          m_blindness(store, range)
    {
        if (showsNetTimes(m_capture))
            m_net.emplace(store);
    }

    JobTally walk()
    {
        for (const Job &job : m_store.scan<Job>(m_entity, m_range))
            add(job);
        const std::optional<Job> later = m_range.end > m_capture.span.end
            ? std::nullopt
            : m_store.find<Job>(m_entity, m_range.end, Direction::Later);
        for (std::optional<MeasuredJob> &last : m_waiting) {
            if (last)
                pass(*last, later ? &*later : nullptr);
        }
        forEachPendingJob(m_store, m_entity, m_range, [&](const MeasuredJob &job) {
            count(job);
            m_visit(job);
        });
        return m_tally;
    }

private:
    /// Holds each job back until the next is known. An ISR's jobs on different cores are
    /// independent of each other.
    void add(const Job &job)
    {
        if (job.refused || job.outsideLoop)
            return addAlone(job);
        const bool shared = m_own.kind == EntityKind::Task || m_roams || job.core == CoreId::None;
        std::optional<MeasuredJob> &last = m_waiting.ensure(shared ? CoreId{} : job.core);
        if (last)
            pass(*last, &job);
        if (!job.started) {
            last.reset();
            return addAlone(job);
        }
        prepare(last ? *last : last.emplace(), job);
    }

    void addAlone(const Job &job)
    {
        MeasuredJob alone;
        prepare(alone, job);
        m_visit(alone);
    }

    void prepare(MeasuredJob &result, const Job &job)
    {
        static_cast<Job &>(result) = job;
        result.measured = isMeasuredIn(job, m_range);
        result.unread = false;
        result.beyond = std::max(job.span.end - m_range.end, Duration::zero());
        result.overhead =
            m_net && job.started && !job.doubtful ? m_net->overheadOf(job) : Duration::zero();
        if (!result.measured && !job.doubtful && (!job.ended || result.beyond > Duration::zero()))
            takeCountsSoFar(result);
        count(result);
    }

    /// The last slice of a cut job often has no counts, but the earlier ones still bound it.
    void takeCountsSoFar(MeasuredJob &job)
    {
        job.unread = job.counts.known != maskOf(m_capture.counters.size()) - 1;
        if (job.beyond > Duration::zero())
            job.counts.known = 0;
        if (m_own.kind != EntityKind::Task || !job.started || m_capture.counters.empty())
            return;
        const Totals totals =
            m_store.totals(Lane::slicesOf(m_entity), {job.span.start, job.span.end - job.beyond});
        for (const CounterId counter : m_capture.counters.ids()) {
            if (const std::optional<Count> sum = totals.count(counter);
                sum && !job.counts[counter]) {
                job.counts.known |= maskOf(indexOf(counter));
                job.counts.values[indexOf(counter)] = sum->value;
            }
        }
    }

    void count(const MeasuredJob &job)
    {
        if (job.measured)
            m_tally.addMeasured(job, deadlineOf(m_capture, m_entity));
        else
            m_tally.addOther(job, m_capture, m_range);
    }

    /// Fills in what `job` needs from the next job, and visits it.
    void pass(MeasuredJob &job, const Job *next)
    {
        job.nextStart = job.nextActivation = job.unstartedUntil = job.unactivatedUntil =
            std::nullopt;
        const bool follows = next && !next->doubtful
            && !m_blindness.during({job.span.start, std::min(next->span.start, m_range.end)},
                                   m_roams ? CoreId::None : job.core);
        if (follows && next->started && next->span.start < m_range.end) {
            job.nextStart = next->span.start;
            job.nextActivation = next->activation;
        } else if (follows) {
            job.unstartedUntil = std::min(next->span.start, m_range.end);
            if (next->activation)
                job.unactivatedUntil = std::min(*next->activation, m_range.end);
        } else {
            job.unstartedUntil = job.unactivatedUntil = std::min(endOfInactivity(job), m_range.end);
        }
        m_visit(job);
    }

    Time endOfInactivity(const Job &job) const
    {
        const std::span inactivities = inactivitiesOf(m_capture.inactivities, m_entity);
        const auto inactivity = std::ranges::lower_bound(
            inactivities, job.span.end, {}, [](const Inactivity &each) { return each.span.start; });
        return inactivity != inactivities.end() && inactivity->span.start == job.span.end
            ? inactivity->span.end
            : job.span.end;
    }

    ConfiguredStore &m_store;
    const Capture &m_capture;
    EntityId m_entity;
    const Entity &m_own;
    bool m_roams;
    TimeRange m_range;
    const JobVisitor &m_visit;
    Blindness m_blindness;
    std::optional<NetTimes> m_net;
    IdVector<CoreId, std::optional<MeasuredJob>> m_waiting;
    JobTally m_tally;
};

} // namespace

void JobTally::addOther(const MeasuredJob &job, const Capture &capture, TimeRange range)
{
    const std::optional<Duration> deadline = deadlineOf(capture, job.entity);
    leftOut += range.overlaps(job.span) && !job.refused && !job.outsideLoop ? 1 : 0;
    refusals += job.refused ? 1 : 0;
    misses +=
        deadline && job.leastOf(Parameter::Rt, capture.entities[job.entity]) > deadline ? 1 : 0;
}

JobTally forEachJobIn(ConfiguredStore &store, EntityId entity, TimeRange range,
                      const JobVisitor &visit)
{
    return JobWalker(store, entity, range, visit).walk();
}

JobTally forEachMeasuredJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                            const JobVisitor &visit)
{
    return forEachJobIn(store, entity, range, [&](const MeasuredJob &job) {
        if (job.measured)
            visit(job);
    });
}

void forEachPendingJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                       const JobVisitor &visit)
{
    constexpr std::int64_t stretches = 64;
    const TimeRange later{range.end, store.capture().span.end + kTick};
    if (later.start >= later.end)
        return;
    // The summaries say which jobs are long enough to reach back, so only those are read.
    Time from = later.start;
    for (const Cell &cell : store.cells(Lane::jobsOf(entity), later, later.length() / stretches)) {
        if (cell.span.start - range.end >= Duration(cell.high) || cell.span.end < from)
            continue;
        const TimeRange starts{
            from,
            std::min(cell.span.end, range.end + Duration(std::min(cell.high, kTimeLimitNs)))
                + kTick};
        for (const Job &job :
             store.scan<Job>(entity, {std::max(from, cell.span.start), starts.end})) {
            if (starts.contains(job.span.start) && job.activation.value_or(range.end) < range.end)
                visit(MeasuredJob::cutAt(job, range.end));
        }
        from = std::max(from, starts.end);
    }
}

std::span<const Inactivity> inactivitiesOf(std::span<const Inactivity> all, EntityId entity)
{
    return {std::ranges::lower_bound(all, entity, {}, &Inactivity::entity),
            std::ranges::upper_bound(all, entity, {}, &Inactivity::entity)};
}

} // namespace cpt
