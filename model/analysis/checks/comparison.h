#pragma once

#include "model/analysis/checks/statistics.h"

// Finds what changed between two captures. docs/guide/checks.md says how changes are ranked.
namespace cpt {

/// Holds one side of a comparison. It never changes, so threads may share it.
struct ComparedRun {
    std::shared_ptr<const Capture> capture;
    std::shared_ptr<const Statistics> statistics;
};

/// Returns whether only one side has net times, in which case CET cannot be compared.
bool onlyOneIsNet(const ComparedRun &before, const ComparedRun &after);

/// Identifies an entity in both captures, or in only one.
struct Pairing {
    std::string name;
    EntityKind kind = EntityKind::Task;
    EntityId before = EntityId::None;
    EntityId after = EntityId::None;

    bool complete() const { return before != EntityId::None && after != EntityId::None; }
};

/// Says whether a change exceeds the variation from job to job.
enum class Significance : std::uint8_t { Beyond, Unknown, Within };
constexpr std::array<std::string_view, 3> kSignificanceNames{"beyond", "unknown", "within"};

/// This is the metric of a change in how many deadlines a task misses.
constexpr std::string_view kMissesMetric = "deadline_misses";

struct Change {
    struct Side {
        Measured value;
        SummaryStats stats; ///< Empty unless the value is a mean over jobs.
    };

    std::string name;
    std::string_view kind;            ///< The entity's kind, "core" or "chain".
    EntityId entity = EntityId::None; ///< The id in the later capture.
    std::string metric;
    Statistic statistic = Statistic::Mean;
    Unit unit = Unit::Plain;
    Side before;
    Side after;
    /// Roughly the share of a core that the change is about.
    double weight = 0;
    Significance significance = Significance::Unknown;

    bool isOfMisses() const { return metric == kMissesMetric && statistic == Statistic::Total; }

    double difference() const { return after.value.value - before.value.value; }
    /// Returns the change as a fraction of the earlier value, or nothing if that was zero.
    std::optional<double> relative() const;
    /// Returns true for misses, significant changes, and large changes of unknown significance.
    bool standsOut() const;
};

struct Comparison {
    std::vector<Pairing> pairings;
    /// Changes in misses come first, then the largest. Figures that are the same are left out.
    std::vector<Change> changes;
    Checks limits; ///< The results of checkLimits().
};

/// Throws Failure if the two captures have no task in common, or count time differently.
Comparison compare(const ComparedRun &before, const ComparedRun &after);

/// Returns a check for each limit and each task that it matches on either side. The limits are
/// those of `after`, or else of `before`. A check's bounds are the baseline plus the limit.
Checks checkLimits(const ComparedRun &before, const ComparedRun &after,
                   const std::vector<Pairing> &pairings);

} // namespace cpt
