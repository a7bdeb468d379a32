#pragma once

#include "model/core/ids.h"
#include "model/core/time.h"

#include <array>

namespace cpt {

/// Why a rule could not be evaluated.
enum class Obstacle : std::uint8_t {
    None,
    UnknownTask,
    UnknownCore,
    UnknownCounter,
    WrongUnit,
    NoClock,
    NoJobs,
    NoActivations,
    NoValue,
    Ambiguous,
    Incomplete,
    TooClose,
    OneSided,
    Damaged,
    Unbalanced,
    ClockWrong,
    CounterWrong,
    DeadlineLost,
    TaskStopped,
    Unfinished,
    Inferred
};
constexpr std::array<std::string_view, 21> kObstacleNames{"",
                                                          "unknown-task",
                                                          "unknown-core",
                                                          "unknown-counter",
                                                          "wrong-unit",
                                                          "no-clock",
                                                          "no-jobs",
                                                          "no-activations",
                                                          "no-value",
                                                          "ambiguous",
                                                          "incomplete",
                                                          "too-close",
                                                          "one-sided",
                                                          "damaged",
                                                          "unbalanced",
                                                          "clock-wrong",
                                                          "counter-wrong",
                                                          "deadline-lost",
                                                          "task-stopped",
                                                          "unfinished",
                                                          "inferred"};

/// A stretch that could hide a breach.
struct Gap {
    Obstacle cause = Obstacle::Incomplete;
    TimeRange span;
    CoreId core = CoreId::None;          ///< for a loss
    CounterId counter = CounterId::None; ///< for one that is wrong

    /// The others are faults of the recording, which --allow-gaps passes over.
    bool isTargetsOwn() const
    {
        return cause == Obstacle::TaskStopped || cause == Obstacle::Unfinished;
    }
};

} // namespace cpt
