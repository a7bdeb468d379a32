#pragma once

#include "model/analysis/checks/statistics.h"
#include "model/analysis/explain/distinctions.h"

// Groups all late jobs by cause and root. docs/guide/misses.md has the rules.
namespace cpt {

enum class MissKind : std::uint8_t { Deadline, Budget, Outlier };
constexpr std::array<std::string_view, 3> kMissKindNames{"deadline", "budget", "outlier"};

struct Miss {
    Time release;
    Time start;
    /// The response time, or else the GET. It is empty for a job that never ran.
    std::optional<Duration> length;
    bool complete = true; ///< If false, the length is a lower bound.
    Manner manner = Manner::None;
};

struct MissGroup {
    EntityId entity = EntityId::None;
    MissKind kind = MissKind::Deadline;
    /// This is empty for the jobs that were too many to explain, which are only counted.
    std::optional<Cause> cause;
    EntityId root = EntityId::None;
    std::int64_t jobs = 0;
    std::vector<Miss> misses; ///< These are in order of time.

    Job worst;
    std::vector<Finding> findings;          ///< These are of the worst job.
    std::optional<Explanation> explanation; ///< A job that never ran has none.
    std::vector<Distinction> distinctions;
    bool usualIsSample = false;
};

struct Misses {
    /// Missed deadlines come first and outliers last. Within each kind, the largest group leads.
    std::vector<MissGroup> groups;
    /// The broken budgets that are not on single jobs, such as those on a mean or a load.
    Checks otherBreaches;

    /// A task's share of this many late jobs is explained, or its kMostOutliers longest outliers.
    static constexpr std::int64_t kMostExplained = 200'000;
    static constexpr std::int64_t kMostOutliers = 1'000;
};

/// Returns how long a job took, in the form of Miss::length.
std::optional<Duration> lengthOfMiss(const Job &job);

/// `statistics` must be of `range`. If `only` is set, it may also be an ISR or a runnable.
Misses findMisses(ConfiguredStore &store, TimeRange range, const Statistics &statistics,
                  EntityId only = EntityId::None);

} // namespace cpt
