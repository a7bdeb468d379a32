#include "model/analysis/job_walk.h"

#include "model/analysis/net_times.h"

namespace cpt {
namespace {

/// Says whether a job could have gone unseen between two instants.
class Blindness {
public:
    Blindness(Store &store, TimeRange range)
    {
        for (const CoreId core : store.capture().cores.ids()) {
            if (store.rowCount(Lane::lossesOn(core)) > 0)
                store.forEachSpan(Lane::lossesOn(core), range,
                                  [&](TimeRange loss) { m_losses.ensure(core).push_back(loss); });
        }
    }

    /// On `core`, or on any if that is None.
    bool during(TimeRange span, CoreId core) const
    {
        const auto hits = [&](const std::vector<TimeRange> &losses) {
            const auto first =
                std::partition_point(losses.begin(), losses.end(),
                                     [&](TimeRange loss) { return loss.end < span.start; });
            return first != losses.end() && first->start <= span.end;
        };
        if (core == CoreId::None)
            return std::any_of(m_losses.begin(), m_losses.end(), hits);
        return m_losses.contains(core) && hits(m_losses[core]);
    }

private:
    IdVector<CoreId, std::vector<TimeRange>> m_losses;
};

} // namespace

JobTally forEachMeasuredJob(Store &store, EntityId entity, TimeRange range,
                            const std::function<void(const MeasuredJob &)> &visit)
{
    const Capture &capture = store.capture();
    const Entity &own = capture.entities[entity];
    const bool roams =
        own.migrates || (own.caller != EntityId::None && capture.entities[own.caller].migrates);
    const Blindness blindness(store, range);
    std::optional<NetTimes> net;
    if (showsNetTimes(capture))
        net.emplace(store);
    // Idleness is activated like any task, but never starts a job.
    const std::optional<Duration> deadline = capture.isIdle(entity) ? std::nullopt : own.deadline;
    JobTally tally;

    // Each job waits for the next. An ISR's jobs on different cores have nothing to do with each
    // other.
    struct Waiting {
        MeasuredJob job;
        bool present = false;
    };
    IdVector<CoreId, Waiting> waiting;
    store.forEachJob(entity, range, [&](const Job &job) {
        tally.misses += job.misses(deadline) ? 1 : 0;
        Waiting &last = waiting.ensure(
            own.kind == EntityKind::Task || roams || job.core == CoreId::None ? CoreId{}
                                                                              : job.core);
        if (last.present) {
            const bool follows = job.started && !job.doubtful
                && !blindness.during({last.job.span.start, job.span.start},
                                     roams ? CoreId::None : job.core);
            last.job.nextStart = follows ? std::optional(job.span.start) : std::nullopt;
            last.job.nextActivation = follows ? job.activation : std::nullopt;
            visit(last.job);
        }
        last.present = job.complete() && job.span.clampedTo(range) == job.span;
        ++(last.present ? tally.measured : tally.leftOut);
        static_cast<Job &>(last.job) = job;
        if (net && last.present)
            last.job.overhead = net->overheadOf(job);
    });
    for (Waiting &last : waiting) {
        last.job.nextStart = last.job.nextActivation = std::nullopt;
        if (last.present)
            visit(last.job);
    }
    return tally;
}

} // namespace cpt
