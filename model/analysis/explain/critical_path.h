#pragma once

#include "model/analysis/explain/participant.h"
#include "model/analysis/settings/metric.h"

#include <map>

// A job's critical path says, for each instant of the job, who had to act for it to go on.
namespace cpt {

/// Says what the task or ISR at the end of the path was doing.
enum class Activity : std::uint8_t {
    Running,
    EarlierJob, ///< The job's own task ran, but for an earlier job or outside any.
    Sleeping,   ///< It waited for a time, or for something that leads to no other task.
    Awaited,    ///< It is an interrupt that had not yet come.
    Ready,      ///< It was ready while its core idled.
    Unknown,    ///< The capture does not show what held the job up.
    Lost        ///< Events are missing, so the wait is not followed.
};
constexpr std::array<std::string_view, 7> kActivityNames{
    "running", "earlier-job", "sleeping", "awaited", "ready", "unknown", "lost"};

/// Names who is charged with a stretch of the path, by whatever way it was reached.
struct PathEnd {
    EntityId entity = EntityId::None; ///< None if the activity is Unknown or Lost.
    Activity activity = Activity::Running;

    auto operator<=>(const PathEnd &) const = default;
};

/// Holds one way in which the path's `parent` step was held up. The steps form a tree.
struct PathStep {
    std::size_t parent = 0;
    Participant via; ///< The part that it played for its parent.
    PathEnd end;
    Duration time{}; ///< The time for which the path ends in this step.
    TimeRange longest;
    TimeRange extent; ///< From the start of its first stretch to the end of its last.
};

struct PathLeg {
    TimeRange span;
    std::size_t step = 0;
};

struct CriticalPath {
    TimeRange span;
    /// The first step is the job's own execution. The steps' times add up to `span`.
    std::vector<PathStep> steps;
    /// These cover `span` in order. There are none if there would be more than kMostLegs, or if the
    /// capture does not say when the job was off its core.
    std::vector<PathLeg> legs;

    /// Returns the steps from the job's first hold-up to `step`, or none for the job itself.
    std::vector<PathStep> routeTo(std::size_t step) const;
    /// Returns the step that the job itself waited for, on the way to `step`.
    const PathStep &firstHopTo(std::size_t step) const;
    /// Returns which of kResponseParts the step's time lies in.
    Parameter partOf(std::size_t step) const;

    std::map<PathEnd, Duration> timeByEnd() const;
    /// Returns the time for which each task or ISR held up the job directly, whatever it did then.
    std::map<EntityId, Duration> timeByFirstHop() const;

    static constexpr std::size_t kMostLegs = 20'000;
};

} // namespace cpt
