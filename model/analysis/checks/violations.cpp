#include "model/analysis/checks/violations.h"

#include "model/analysis/checks/bounded_values.h"
#include "model/analysis/query/inspection.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

/// Reads the violations that reach into `range` from the store.
BreachSpans recount(ConfiguredStore &store, const Check &check, TimeRange range)
{
    // A job is measured only if it lies wholly in the range, and some metrics need the next job.
    TimeRange wider = range;
    if (const auto previous = store.find<Job>(check.entity, range.start, Direction::Earlier))
        wider.start = previous->span.start;
    const auto next = store.find<Job>(check.entity, range.end, Direction::Later);
    wider.end = next ? next->span.end + kTick : TimeRange::all().end;

    const std::span all = check.marks.spans();
    const TimeRange checked{all.front().start, all.back().end};
    BreachSpans marks;
    forEachJudgedJob(store, check, wider, [&](TimeRange job, Measured, Outcome outcome) {
        if (outcome == Outcome::Failed && range.overlaps(job) && job.clampedTo(checked) == job)
            marks.add(job);
    });
    marks.finish();
    return marks;
}

/// Returns the first or the last of `spans` that starts in `starts`.
std::optional<TimeRange> outermost(std::span<const TimeRange> spans, TimeRange starts,
                                   Direction direction)
{
    const auto firstFrom = [&](Time time) {
        return std::partition_point(spans.begin(), spans.end(),
                                    [&](TimeRange span) { return span.start < time; });
    };
    const auto first = firstFrom(starts.start);
    const auto last = firstFrom(starts.end);
    if (first >= last)
        return std::nullopt;
    return direction == Direction::Later ? *first : *(last - 1);
}

std::optional<TimeRange> nextOf(ConfiguredStore &store, const Check &check, TimeRange starts,
                                Direction direction)
{
    const std::span spans = check.marks.spans();
    if (check.marks.blur() == Duration::zero())
        return outermost(spans, starts, direction);

    // A merged mark can be as long as the capture, so it is read in steps that double.
    const bool later = direction == Direction::Later;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const TimeRange mark = spans[later ? index : spans.size() - 1 - index];
        TimeRange rest = TimeRange{mark.start, mark.end + kTick}.clampedTo(starts);
        for (Duration step = check.marks.blur(); rest.start < rest.end; step *= 2) {
            step = std::min(step, rest.length());
            const TimeRange piece = later ? TimeRange{rest.start, rest.start + step}
                                          : TimeRange{rest.end - step, rest.end};
            const BreachSpans exact = recount(store, check, piece);
            if (const std::optional<TimeRange> found = outermost(exact.spans(), piece, direction))
                return found;
            (later ? rest.start : rest.end) = later ? piece.end : piece.start;
        }
    }
    return std::nullopt;
}

} // namespace

void forEachJudgedJob(ConfiguredStore &store, const Check &check, TimeRange range,
                      const std::function<void(TimeRange job, Measured value, Outcome)> &visit)
{
    if (!check.metric)
        return;
    const Metric metric = *check.metric;
    forEachJobIn(store, check.entity, range, [&](const MeasuredJob &job) {
        const BoundedValue reading = jobValue(store.capture(), job, metric);
        const Outcome outcome = check.bounds.judge(reading);
        if (reading.measured
            && (outcome == Outcome::Failed || reading.doubt != Obstacle::Incomplete))
            visit(job.span, *reading.measured, outcome);
    });
}

Lane laneOf(const Check &check)
{
    return check.core != CoreId::None ? Lane::slicesOn(check.core) : Lane::slicesOf(check.entity);
}

std::vector<TimeRange> violationsIn(ConfiguredStore &store, const Check &check, TimeRange range,
                                    Duration resolution)
{
    std::vector<TimeRange> found;
    const auto collect = [&](const BreachSpans &marks) {
        found.clear();
        for (const TimeRange span : marks.spans()) {
            if (!range.overlaps(span))
                continue;
            if (found.empty() || span.start - found.back().end > resolution)
                found.push_back(span);
            found.back().end = std::max(found.back().end, span.end);
        }
    };
    collect(check.marks);
    if (!found.empty() && check.marks.blur() > resolution)
        collect(recount(store, check, range));
    return found;
}

std::int64_t violationCount(const Statistics &statistics, Lane lane)
{
    const auto found = statistics.violations.find(lane);
    return found == statistics.violations.end() ? 0 : found->second;
}

std::optional<Link> nextViolation(ConfiguredStore &store, const Checks &budgets, Time time,
                                  Direction direction)
{
    const bool later = direction == Direction::Later;
    TimeRange starts = later ? TimeRange{time + kTick, TimeRange::all().end}
                             : TimeRange{TimeRange::all().start, time};
    std::optional<Link> nearest;
    const auto take = [&](EntityId entity, TimeRange span) {
        nearest = entity == EntityId::None ? Link::toRange(span) : Link::toJob(entity, span.start);
        (later ? starts.end : starts.start) = later ? span.start : span.start + kTick;
    };
    if (const Inspection miss = inspectNextMiss(store, time, direction); miss.job)
        take(miss.entity, miss.job->span);
    for (const Check &check : budgets) {
        if (const std::optional<TimeRange> span = nextOf(store, check, starts, direction))
            take(check.entity, *span);
    }
    return nearest;
}

} // namespace cpt
