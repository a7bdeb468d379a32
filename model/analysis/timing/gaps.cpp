#include "model/analysis/timing/gaps.h"

#include "model/analysis/query/tick.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

std::span<const TimeRange> stretchesOf(const Problem &problem)
{
    static constexpr std::array anywhere{TimeRange::all()};
    return problem.stretches.empty() ? std::span<const TimeRange>(anywhere) : problem.stretches;
}

/// Returns whether everything that was recorded of the core comes after this loss.
bool isOverwrittenStart(ConfiguredStore &store, CoreId core, TimeRange loss)
{
    const auto first = store.find<Slice>(core, TimeRange::all().start, Direction::Later);
    return first ? first->span.start >= loss.end : loss.start <= store.capture().span.start;
}

/// Returns whether the capture has any loss, in the range or not.
bool addLosses(Gaps &gaps, ConfiguredStore &store, TimeRange range)
{
    const Capture &capture = store.capture();
    const bool startsRagged = range.start <= capture.span.start
        && (has(capture, ProblemKind::RingWrapped) || has(capture, ProblemKind::JoinedLate));
    bool any = false;
    for (const CoreId core : capture.cores.ids()) {
        if (store.rowCount(Lane::lossesOn(core)) == 0)
            continue;
        any = true;
        std::size_t listed = 0;
        for (const TimeRange loss : store.scan<TimeRange>(Lane::lossesOn(core), range)) {
            if (++listed > Gaps::kMostOfACore)
                break;
            if (startsRagged && listed == 1 && loss.end < range.end
                && isOverwrittenStart(store, core, loss))
                gaps.seenFrom = std::max(gaps.seenFrom, loss.end);
            else
                gaps.all.push_back({Obstacle::Incomplete, loss, core});
        }
    }
    return any;
}

Obstacle causeOf(const Capture &capture, const Problem &problem, bool hasLosses)
{
    // An older store does not say whose activation was refused, nor when.
    if (problem.kind == ProblemKind::ActivationRefused && has(capture, ProblemKind::OlderStore))
        return Obstacle::Incomplete;
    switch (hiddenBy(problem.kind)) {
    case Hides::Events:
        return codeOf(problem.kind) == "data-lost" ? Obstacle::Incomplete : Obstacle::Damaged;
    case Hides::Losses:
        return hasLosses ? Obstacle::None : Obstacle::Incomplete;
    case Hides::Timing:
        return Obstacle::ClockWrong;
    case Hides::Counts:
        return Obstacle::CounterWrong;
    default:
        return Obstacle::None;
    }
}

/// Loads come from slices, but a job's own figures leave out as much as the capture shows.
bool isSpoiltBy(ProblemKind kind, const Capture &capture, std::optional<Metric> metric)
{
    if (!metric)
        return true;
    if (metric == Parameter::Preempted || metric == Parameter::Waiting)
        return kind != ProblemKind::OffCpuUntimed;
    const bool usesCet = metric->isTiming() ? metric == Parameter::Cet : metric->usesTime(capture);
    return usesCet && kind == ProblemKind::SchedulerUnseen;
}

void addOffCpu(Gaps &gaps, const Problem &problem, TimeRange window)
{
    if (const TimeRange *stretch = firstTouching(stretchesOf(problem), window))
        gaps.offCpu.emplace_back(problem.kind, Gap{Obstacle::OffCpu, stretch->clampedTo(window)});
}

/// A problem names only its first task, so if it has several, any task may be one of them.
void addUnseenReleases(Gaps &gaps, ConfiguredStore &store, const Problem &problem)
{
    const Catalog &stored = store.storedCapture();
    const auto isNamed = [&](const Entity &task) {
        return !problem.arguments.empty() && problem.arguments.front() == task.name;
    };
    const bool meansAny = problem.count > 1 || std::ranges::none_of(stored.entities, isNamed);
    for (const EntityId id : stored.entities.ids()) {
        if ((meansAny || isNamed(stored.entities[id])) && !store.capture().entities[id].period)
            gaps.releasesUnseen.push_back(id);
    }
}

} // namespace

std::optional<Gap> Gaps::hiding(const Capture &capture, std::optional<Metric> metric,
                                CoreId core) const
{
    const CounterMask counters = metric ? metric->inputs(capture) : 0;
    const bool usesTime = !metric || metric->usesTime(capture);
    const auto first = std::ranges::find_if(all, [&](const Gap &gap) {
        if (gap.cause == Obstacle::CounterWrong)
            return gap.counter == CounterId::None ? counters != 0
                                                  : (counters & maskOf(indexOf(gap.counter))) != 0;
        if (gap.cause == Obstacle::ClockWrong)
            return usesTime;
        return core == CoreId::None || gap.core == CoreId::None || gap.core == core;
    });
    if (first != all.end())
        return *first;
    for (const auto &[kind, gap] : offCpu) {
        if (isSpoiltBy(kind, capture, metric))
            return gap;
    }
    return std::nullopt;
}

Gaps findGaps(ConfiguredStore &store, TimeRange range)
{
    const Capture &capture = store.capture();
    const TimeRange window = range.clampedTo(capture.span);
    Gaps gaps{.seenFrom = window.start};
    const bool hasLosses = addLosses(gaps, store, range);
    for (const Problem &problem : capture.problems) {
        gaps.deadlineLost |= hiddenBy(problem.kind) == Hides::Rules;
        if (hiddenBy(problem.kind) == Hides::OffCpu)
            addOffCpu(gaps, problem, window);
        if (hiddenBy(problem.kind) == Hides::Release)
            addUnseenReleases(gaps, store, problem);
        const Obstacle cause = causeOf(capture, problem, hasLosses);
        if (cause == Obstacle::None)
            continue;
        const bool ofCounter = cause == Obstacle::CounterWrong && !problem.arguments.empty();
        for (const TimeRange stretch : stretchesOf(problem)) {
            if (range.overlaps({stretch.start, stretch.end + kTick}))
                gaps.all.push_back({.cause = cause,
                                    .span = stretch.clampedTo(capture.span),
                                    .counter = ofCounter
                                        ? capture.findCounter(problem.arguments.front())
                                        : CounterId::None});
        }
    }
    std::ranges::stable_sort(gaps.all, {}, [](const Gap &gap) { return gap.span.start; });
    return gaps;
}

bool hasProblemIn(const Capture &capture, ProblemKind kind, TimeRange span)
{
    return std::ranges::any_of(capture.problems, [&](const Problem &problem) {
        return problem.kind == kind && firstTouching(stretchesOf(problem), span);
    });
}

bool isInDoubt(const Capture &capture, TimeRange span)
{
    return std::ranges::any_of(capture.problems, [&](const Problem &problem) {
        const Hides hidden = hiddenBy(problem.kind);
        return (hidden == Hides::Events || hidden == Hides::Timing)
            && firstTouching(stretchesOf(problem), span);
    });
}

} // namespace cpt
