#include "model/analysis/timing/job_audit.h"

#include "model/analysis/query/tick.h"
#include "model/core/stretches.h"

#include <cassert>

namespace cpt {
namespace {

constexpr std::size_t kMostSuspects = 4096;

bool lacksActivation(const MeasuredJob &job, Metric metric, const Entity &own)
{
    if (metric == Parameter::Per || metric == Parameter::St)
        return job.nextStart
            && (!job.nextActivation || (metric == Parameter::Per && !job.activation));
    const bool needsOwn = metric == Parameter::Ipt || metric == Parameter::Rt
        || (metric == Parameter::Lateness && own.deadline);
    return needsOwn && !job.activation;
}

} // namespace

JobAudit::JobAudit(ConfiguredStore &store, EntityId entity, TimeRange range, Time seenFrom,
                   std::size_t metrics)
    : m_store(store),
      m_capture(store.capture()),
      m_entity(entity),
      m_range(range),
      m_seenFrom(seenFrom),
      m_findings(metrics)
{
}

void JobAudit::addJob(const MeasuredJob &job)
{
    assert(!job.measured);
    if (job.doubtful)
        suspect(m_suspects, Obstacle::Unbalanced, job);
    else if (job.merged)
        suspect(m_suspects, Obstacle::Merged, job);
    else if (job.partial)
        suspect(m_suspects, Obstacle::Incomplete, job);
}

void JobAudit::addValue(std::size_t index, Metric metric, const MeasuredJob &job)
{
    Findings &own = m_findings[index];
    const std::optional<double> least = metric.leastOf(job, m_capture);
    if (least > own.result.least) {
        own.result.least = least;
        own.result.job = job.span;
    }
    if (least && metric.isTiming() && !job.measured) {
        const Duration before = std::max(m_range.start - job.span.start, Duration::zero());
        own.result.sum += std::max(*least - static_cast<double>(toNs(before)), 0.0);
    }
    if (!job.started || job.doubtful || job.partial)
        return;
    const bool isWhole = job.ended && job.beyond == Duration::zero();
    if (metric.isTiming()) {
        if (lacksActivation(job, metric, m_capture.entities[m_entity]))
            suspect(own.suspects, Obstacle::NoActivations, job);
    } else if (isWhole) {
        if (job.slices > 0 && (metric.inputs(m_capture) & ~job.counts.known) != 0)
            suspect(own.suspects, Obstacle::Incomplete, job);
    } else if ((job.unread || !job.counts[metric.counter()])
               && job.cet - job.beyond > own.unreadCet) {
        own.unreadCet = job.cet - job.beyond;
        own.unread = job.span;
    }
}

std::vector<Unmeasured> JobAudit::finish(const SummaryStats &cet, const SummaryStats &get)
{
    const auto longestOf = [](const SummaryStats &stats) {
        return Duration(stats.count > 0 ? static_cast<std::int64_t>(stats.greatest) : 0);
    };
    const Duration usual =
        std::max(longestOf(get), m_capture.entities[m_entity].deadline.value_or(Duration()));
    const std::optional<Gap> common = firstGap(m_suspects, usual);

    std::vector<Unmeasured> results;
    results.reserve(m_findings.size());
    for (const Findings &own : m_findings) {
        Unmeasured &result = results.emplace_back(own.result);
        result.gap = common ? common : firstGap(own.suspects, usual);
        // A cut job has no count to go by, so it passes only while it is no longer than the
        // measured jobs.
        if (!result.gap && own.unreadCet > longestOf(cet))
            result.gap = Gap{Obstacle::Unfinished, own.unread};
    }
    return results;
}

void JobAudit::suspect(std::vector<Suspect> &suspects, Obstacle cause, const Job &job)
{
    if (suspects.size() < kMostSuspects)
        suspects.push_back(
            {cause, job.span.start, {job.release(), job.span.end}, job.started, job.partial});
}

std::optional<Gap> JobAudit::firstGap(const std::vector<Suspect> &suspects, Duration usual)
{
    for (const Suspect &job : suspects) {
        const bool standsForMore = suspects.size() == kMostSuspects && &job == &suspects.back();
        if (standsForMore || !isCutByStart(job, usual))
            return Gap{job.cause, job.span};
    }
    return std::nullopt;
}

/// Returns whether the job is in doubt only because the capture, range or run starts just before.
bool JobAudit::isCutByStart(const Suspect &job, Duration usual)
{
    if (job.span.start < m_seenFrom)
        return true;
    if (job.cause == Obstacle::Merged)
        return false;
    // An unbalanced job has no bound, so it passes only if what is left of it looks ordinary.
    if (job.cause == Obstacle::Unbalanced && (!job.started || job.span.length() > usual))
        return false;
    const std::optional<Job> before = m_store.find<Job>(m_entity, job.start, Direction::Earlier);
    // Where a range starts, the capture still shows what came before.
    const bool onlyRangeStarts =
        before && before->ended && m_seenFrom == m_range.start && !job.partial;
    if (!onlyRangeStarts && job.start <= lastLeadingStart())
        return true;

    // A timestamp that wraps looks like a restart, and cuts a job in two.
    return before && before->ended
        && firstTouching(restartsOf(m_capture), {before->span.end, job.start});
}

/// Returns the start of the last job that the capture's start excuses. The first job may have begun
/// unseen, as may those queued behind it, unless a later start lacks its own activation.
Time JobAudit::lastLeadingStart()
{
    if (m_lastLeadingStart)
        return *m_lastLeadingStart;
    std::optional<Job> job = m_store.find<Job>(m_entity, m_seenFrom, Direction::Later);
    const Time first = job ? job->span.start : m_seenFrom;
    Time last = first;
    while (job && (job = m_store.find<Job>(m_entity, last + kTick, Direction::Later))
           && job->partial && job->activation)
        last = job->span.start;
    return m_lastLeadingStart.emplace(job && job->activation && !job->doubtful ? last : first);
}

} // namespace cpt
