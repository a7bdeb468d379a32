#pragma once

#include "model/core/ids.h"
#include "model/core/time.h"

#include <array>
#include <optional>
#include <string>

// Where a task's jobs begin and end. docs/guide/jobs.md defines the rules.
namespace cpt {

enum class JobRuleKind : std::uint8_t { Auto, Marks, Period, Wait, Runnable, Wakeups };
constexpr std::array<std::string_view, 6> kJobRuleNames{"auto", "marks",    "period",
                                                        "wait", "runnable", "wakeups"};

/// Holds a rule as the config's `jobs` key gives it.
struct JobSetting {
    JobRuleKind kind = JobRuleKind::Auto;
    std::string name; ///< The object's or the runnable's name, for the rules that have one.

    /// Returns nothing unless `text` is a rule, such as "period" or "wait:Samples".
    static std::optional<JobSetting> parse(std::string_view text);
    std::string spelling() const;

    bool operator==(const JobSetting &) const = default;
};

/// Says why a task has its rule.
enum class JobRuleReason : std::uint8_t {
    NothingKnown,   ///< The capture shows wake-ups and sleeps, and no more.
    Set,            ///< The config sets the rule.
    Marked,         ///< The task marks its jobs, or the OS activates and terminates them.
    KernelPeriod,   ///< The kernel shows the task's wait for its period.
    DeclaredPeriod, ///< The capture or the config declares a period.
    Grid,           ///< Its wake-ups lie on a grid.
    LoopsOnDelay,   ///< Its loop comes back to a delay.
    LoopsOnObject,  ///< Its loop comes back to one object.
    LoopsOnSleep,   ///< Its loop comes back to a wait for something that the capture does not name.
    OnlySwitches    ///< The capture has only its switches, so its jobs are inferred.
};
constexpr std::array<std::string_view, 10> kJobRuleReasonNames{
    "nothing-known",   "set",          "marked",         "kernel-period",
    "declared-period", "grid",         "loops-on-delay", "loops-on-object",
    "loops-on-sleep",  "only-switches"};

/// Holds the rule that a task's jobs follow.
struct JobRule {
    JobRuleKind kind = JobRuleKind::Wakeups; ///< This is never Auto.
    JobRuleReason reason = JobRuleReason::NothingKnown;
    ObjectId object = ObjectId::None;   ///< Set for the rule Wait.
    EntityId runnable = EntityId::None; ///< Set for the rule Runnable.
    std::optional<Duration> period;     ///< The period on which activations lie, if there is one.
};

} // namespace cpt
