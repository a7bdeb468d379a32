#pragma once

#include "model/core/catalog.h"

#include <map>

namespace cpt {

/// Project Callisto's kinds of OS overhead.
enum class OverheadType : std::uint8_t {
    IsrEntry,
    IsrExit,
    Cat1IsrEntry,
    Cat1IsrExit,
    Cat2IsrEntry,
    Cat2IsrExit,
    ContextSwitch,
    MpuSwitch,
    MpuReconfiguration,
    RegisterSecurity,
    VirtualCoreSwitch,
    Unspecified
};
constexpr std::array<std::string_view, 12> kOverheadTypeNames{
    "IsrEntry",           "IsrExit",          "Cat1IsrEntry",      "Cat1IsrExit",
    "Cat2IsrEntry",       "Cat2IsrExit",      "ContextSwitch",     "MpuSwitch",
    "MpuReconfiguration", "RegisterSecurity", "VirtualCoreSwitch", "Unspecified"};

/// What one event costs. `ratio` of that lies before the event, and the rest after.
struct OverheadRule {
    Duration time{};
    double ratio = 0.5;

    static constexpr Duration kLongest = std::chrono::hours(1);
};

enum class IsrCategory : std::uint8_t { One = 1, Two };

/// How far a capture lets a rule be applied.
enum class RuleUse : std::uint8_t {
    Applied,
    Partly,     ///< some ISRs have no category
    NoCategory, ///< no ISR is known to be of the rule's category
    NoEvents
};
constexpr std::array<std::string_view, 4> kRuleUseNames{"applied", "partly", "no-category",
                                                        "no-events"};

/// What tells the OS's time from the application's. docs/guide/net-times.md has the definitions.
struct OverheadRules {
    std::map<OverheadType, OverheadRule> rules;
    std::optional<Duration> glitchThreshold;
    std::map<EntityId, IsrCategory> categories; ///< applySettings() takes them from the task rules

    bool empty() const { return rules.empty() && !glitchThreshold; }
    RuleUse useOf(OverheadType type, const Catalog &catalog) const;
};

} // namespace cpt
