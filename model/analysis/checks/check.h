#pragma once

#include "model/analysis/checks/breach_spans.h"
#include "model/analysis/settings/metric.h"
#include "model/analysis/settings/rules.h"
#include "model/analysis/timing/obstacle.h"

namespace cpt {

/// The outcomes are listed worst first.
enum class Outcome : std::uint8_t { Failed, Unevaluated, Passed };
constexpr std::array<std::string_view, 3> kOutcomeNames{"failed", "unevaluated", "passed"};

/// Holds a figure, and the interval in which the true value lies.
struct BoundedValue {
    std::optional<Measured> measured;
    double low = 0;
    double high = 0;
    /// Why there is no figure, or why the interval is more than a point.
    Obstacle doubt = Obstacle::None;
};

struct Bounds {
    std::optional<double> min;
    std::optional<double> max;

    /// A value passes only if its whole interval is within the bounds, and fails only if none is.
    Outcome judge(const BoundedValue &reading) const
    {
        if (!reading.measured)
            return Outcome::Unevaluated;
        if ((max && reading.low > *max) || (min && reading.high < *min))
            return Outcome::Failed;
        const bool straddles = (max && reading.high > *max) || (min && reading.low < *min);
        return straddles ? Outcome::Unevaluated : Outcome::Passed;
    }
};

/// Says how one task, core or chain fared under one rule.
struct Check {
    enum class Rule : std::uint8_t { Deadline, Budget, Limit, Chain };
    static constexpr std::array<std::string_view, 4> kRuleNames{"deadline", "budget", "limit",
                                                                "chain"};

    Rule rule = Rule::Budget;
    std::size_t line = 0; ///< The line in the config, or 0 for a deadline from the capture.
    std::string name;     ///< The task's or core's name, or the pattern if that matches nothing.
    EntityId entity = EntityId::None;
    CoreId core = CoreId::None;
    std::string metricName;
    std::optional<Metric> metric; ///< Empty for a load.
    Statistic statistic = Statistic::Every;
    Unit unit = Unit::Ratio;
    Bounds bounds;
    std::int64_t allowed = 0;

    Outcome outcome = Outcome::Unevaluated;
    Obstacle obstacle = Obstacle::None;
    std::string step;                 ///< The step of a chain that the obstacle is about.
    std::string nearest;              ///< The known name nearest to an unknown one.
    std::optional<Measured> observed; ///< For a rule on every job, the worst value.
    std::optional<Measured> baseline;
    std::optional<Link> link; ///< Where `observed` comes from.
    std::optional<std::int64_t> jobs;
    std::optional<std::int64_t> jobsLeftOut;
    std::int64_t violations = 0;
    std::int64_t refusals = 0; ///< The violations that are activations which the OS refused.
    /// The first stretch that could hide a breach, or a further breach if the check has failed.
    std::optional<Gap> gap;
    bool gapIsInBaseline = false;
    bool passesAsSeen = false; ///< Whether it is unevaluated, but --allow-gaps would let it pass.
    BreachSpans marks; ///< Only for budgets. Missed deadlines are found from the store's summaries.

    /// Sets the outcome of a rule on a single figure.
    void settle(const BoundedValue &reading)
    {
        observed = reading.measured;
        outcome = bounds.judge(reading);
        obstacle = outcome == Outcome::Unevaluated ? reading.doubt : Obstacle::None;
        violations = outcome == Outcome::Failed ? 1 : 0;
    }

    /// Withdraws a pass for a gap, since a rule passes only if the capture shows that it held.
    void doubt(const std::optional<Gap> &found, bool allowsGaps)
    {
        if (!found)
            return;
        const bool blocks = outcome == Outcome::Passed && (!allowsGaps || found->isTargetsOwn());
        if (!gap || blocks)
            gap = found;
        if (blocks)
            outcome = Outcome::Unevaluated;
        if (blocks || (obstacle == Obstacle::Ambiguous && found->cause == Obstacle::CounterWrong))
            obstacle = found->cause;
        passesAsSeen = (passesAsSeen || blocks) && !found->isTargetsOwn();
    }
};

/// Describes a budget that one job breaks.
struct Breach {
    Metric metric;
    Measured value;
    Bounds bounds;
};

using Checks = std::vector<Check>;

inline std::int64_t countOf(const Checks &checks, Outcome outcome)
{
    return std::count_if(checks.begin(), checks.end(),
                         [&](const Check &check) { return check.outcome == outcome; });
}

inline bool allPass(const Checks &checks)
{
    return countOf(checks, Outcome::Passed) == std::ssize(checks);
}

} // namespace cpt
