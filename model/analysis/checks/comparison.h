#pragma once

#include "model/analysis/checks/statistics.h"

// What changed between two captures. docs/guide/checks.md says how changes are ranked.
namespace cpt {

/// One side of a comparison. It never changes, so threads may share it.
struct ComparedRun {
    std::shared_ptr<const Capture> capture;
    std::shared_ptr<const Statistics> statistics;
};

/// CET cannot be compared if only one side has net times.
bool onlyOneIsNet(const ComparedRun &before, const ComparedRun &after);

/// An entity in both captures, or in only one.
struct Pairing {
    std::string name;
    EntityKind kind = EntityKind::Task;
    EntityId before = EntityId::None;
    EntityId after = EntityId::None;

    bool complete() const { return before != EntityId::None && after != EntityId::None; }
};

/// How a change stands to the variation from job to job.
enum class Significance : std::uint8_t { Beyond, Unknown, Within };
constexpr std::array<std::string_view, 3> kSignificanceNames{"beyond", "unknown", "within"};

/// A change in how many deadlines a task misses has this as its metric.
constexpr std::string_view kMissesMetric = "deadline_misses";

struct Change {
    struct Side {
        Measured value;
        SummaryStats stats; ///< empty unless the value is a mean of jobs
    };

    std::string name;
    std::string_view kind;            ///< an entity's, or "core"
    EntityId entity = EntityId::None; ///< in the later capture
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
    /// Nothing if it began at zero.
    std::optional<double> relative() const;
    /// Beyond the spread or, where there is none to tell by, too heavy to pass over.
    bool standsOut() const;
};

struct Comparison {
    std::vector<Pairing> pairings;
    std::vector<Change> changes; ///< those of misses first, then the largest; figures that are the
                                 ///< same are left out
    Checks limits;               ///< those of the later capture's settings
};

/// Throws Failure if the two have no task in common, or count time differently.
Comparison compare(const ComparedRun &before, const ComparedRun &after);

/// A check for each limit in the settings of `after` and each task that it matches on either side.
/// Its bounds are the baseline with the limit added.
Checks checkLimits(const ComparedRun &before, const ComparedRun &after,
                   const std::vector<Pairing> &pairings);

} // namespace cpt
