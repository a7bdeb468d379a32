#include "model/ingest/clock_stall_detector.h"

#include "model/core/problem_kinds.h"
#include "model/core/time_sums.h"

#include <utility>

namespace cpt {
namespace {

using namespace std::chrono_literals;

constexpr int kStepsOfDoubt = 4;
constexpr std::size_t kMostUndecided = 256;
/// No task runs again and again in less than this.
constexpr Duration kLeastRepeat = 1us;
constexpr int kUsualRepeats = 2;

} // namespace

ClockStallDetector::ClockStallDetector(const Catalog &catalog, ProblemLog &problems)
    : m_catalog(catalog), m_problems(problems)
{
}

void ClockStallDetector::addSlice(const Slice &slice)
{
    for (; m_counters < m_catalog.counters.size(); ++m_counters) {
        const auto counter = static_cast<CounterId>(m_counters);
        if (equalsIgnoringCase(m_catalog.counters[counter].name, "cycles"))
            m_cycles = counter;
    }
    const Duration length = slice.span.length();
    const std::optional<Count> cycles = slice.counts[m_cycles];
    const double counted =
        cycles && cycles->quality == Quality::Exact ? static_cast<double>(cycles->value) : 0;
    if (length > Duration::zero())
        m_step = std::min(m_step, length);
    if (counted == 0)
        return;

    CoreClock &clock = m_cores.ensure(slice.core);
    if (length == Duration::zero() && clock.ns > 0) {
        const double ns =
            std::min(counted * clock.ns / clock.cycles, static_cast<double>(kTimeLimitNs));
        Instant &instant = instantAt(slice.core, slice.span.end);
        accumulate(instant.inCycles, Duration(static_cast<std::int64_t>(ns)));
        judge(instant);
        if (instant.stalled)
            return;
    }
    // Under a coarse clock most cycles are in slices of no length, and they belong in the rate.
    clock.cycles += counted;
    clock.ns += static_cast<double>(toNs(length));
}

bool ClockStallDetector::addJob(const Job &job)
{
    if (job.core == CoreId::None)
        return false;
    if (job.complete() && m_catalog.entities[job.entity].kind != EntityKind::Runnable) {
        History &history = m_histories.ensure(job.entity);
        if (job.ipt() > 0ns)
            m_step = std::min(m_step, job.ipt().value_or(m_step));
        // Only now is it known whether the last empty job was really empty, or fell in a stall.
        if (history.emptyJobs > 0 && history.lastEmpty != job.span.end) {
            if (m_cores.ensure(job.core).lastStall != history.lastEmpty)
                history.shortest = 0ns;
            history.emptyJobs = 0;
        }
        if (job.span.length() > 0ns) {
            history.shortest = std::min(history.shortest.value_or(job.cet), job.cet);
        } else {
            history.lastEmpty = job.span.end;
            history.emptyJobs = std::min(history.emptyJobs, kUsualRepeats) + 1;
            Instant &instant = instantAt(job.core, job.span.end);
            accumulate(instant.inJobs,
                       std::max(history.shortest.value_or(0ns),
                                history.emptyJobs > kUsualRepeats ? kLeastRepeat : 0ns));
            judge(instant);
        }
    }
    return m_cores.contains(job.core) && m_cores[job.core].lastStall >= job.release();
}

void ClockStallDetector::finish()
{
    for (CoreClock &clock : m_cores)
        judge(clock.latest);
    for (Instant &instant : m_undecided)
        judge(instant);
}

ClockStallDetector::Instant &ClockStallDetector::instantAt(CoreId core, Time time)
{
    Instant &latest = m_cores.ensure(core).latest;
    if (latest.time != time) {
        if (!latest.stalled && std::max(latest.inJobs, latest.inCycles) > 0ns
            && m_undecided.size() < kMostUndecided)
            m_undecided.push_back(latest);
        latest = {core, time};
    }
    return latest;
}

void ClockStallDetector::judge(Instant &instant)
{
    if (instant.stalled || m_catalog.timeBase == TimeBase::Order
        || std::max(instant.inJobs, instant.inCycles)
            <= kStepsOfDoubt * std::max(m_step, kLeastRepeat))
        return;
    instant.stalled = true;
    m_cores[instant.core].lastStall = instant.time;
    m_problems.report({.kind = ProblemKind::ClockStalled,
                       .arguments = {m_catalog.cores[instant.core].name},
                       .first = instant.time,
                       .stretches = {{instant.time, instant.time}}});
}

} // namespace cpt
