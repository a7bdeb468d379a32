#pragma once

#include "model/core/catalog.h"

#include <map>

namespace cpt {

/// Lists Project Callisto's kinds of OS overhead.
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

/// Says what one event costs. The share `ratio` lies before the event, and the rest after it.
struct OverheadRule {
    Duration time{};
    double ratio = 0.5;

    static constexpr Duration kLongest = std::chrono::hours(1);
};

enum class IsrCategory : std::uint8_t { One = 1, Two };

/// Says how far a rule can be applied to a capture.
enum class RuleUse : std::uint8_t {
    Applied,
    Partly,     ///< Some ISRs have no category.
    NoCategory, ///< No ISR is known to be of the rule's category.
    NoEvents
};
constexpr std::array<std::string_view, 4> kRuleUseNames{"applied", "partly", "no-category",
                                                        "no-events"};

/// These rules tell the OS's time from the application's. See docs/guide/net-times.md.
struct OverheadRules {
    std::map<OverheadType, OverheadRule> rules;
    std::optional<Duration> glitchThreshold;
    std::map<EntityId, IsrCategory> categories; ///< From the task rules, by applySettings().

    bool empty() const { return rules.empty() && !glitchThreshold; }
    RuleUse useOf(OverheadType type, const Catalog &catalog) const;
};

} // namespace cpt
