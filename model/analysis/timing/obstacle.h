#pragma once

#include "model/core/ids.h"
#include "model/core/time.h"

#include <array>

namespace cpt {

/// Says why a rule could not be evaluated.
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
    Inferred,
    StartUp,
    Merged,
    OffCpu,
    ReleaseUnseen,
    SplitCycle,
    AmbiguousTask,
    NoFlow,
    NoLetDeadline,
    NoInstances,
    ChainStalled,
    UnknownChain,
    HandoverUnseen
};
constexpr std::array<std::string_view, 33> kObstacleNames{"",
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
                                                          "inferred",
                                                          "start-up",
                                                          "merged",
                                                          "off-cpu",
                                                          "release-unseen",
                                                          "split-cycle",
                                                          "ambiguous-task",
                                                          "no-flow",
                                                          "no-let-deadline",
                                                          "no-instances",
                                                          "chain-stalled",
                                                          "unknown-chain",
                                                          "handover-unseen"};

/// Describes a stretch that could hide a breach.
struct Gap {
    Obstacle cause = Obstacle::Incomplete;
    TimeRange span;
    CoreId core = CoreId::None;          ///< Set for a loss.
    CounterId counter = CounterId::None; ///< Set for a counter that is wrong.

    /// Returns whether the target caused the gap. --allow-gaps excuses only the recording's gaps.
    bool isTargetsOwn() const
    {
        return cause == Obstacle::TaskStopped || cause == Obstacle::Unfinished
            || cause == Obstacle::StartUp || cause == Obstacle::ChainStalled;
    }
};

} // namespace cpt
