#pragma once

#include "model/analysis/explain/path_finder.h"

namespace cpt {

/// Returns the parameter that jobs are compared by: RT, or GET if the activation is unknown.
Parameter basisFor(const Job &job);
Duration lengthBy(Parameter basis, const Job &job);

/// Says how some time is spread over the usual jobs. A job that has none of it counts as zero.
struct Spread {
    std::int64_t jobs = 0;
    std::int64_t jobsWithAny = 0;
    Duration median{};
    Duration mean{};
    Duration p90{};
    Duration greatest{};

    static Spread of(std::vector<Duration> times);

    /// Returns what a job can have without being unusual. The mean alone would blame a preemptor
    /// that hits every second job, and the percentile alone would excuse one that hits every tenth.
    Duration allowance() const { return mean / 2 + p90 / 2; }
};

/// Says how an entity's jobs usually go.
class Habit {
public:
    Habit() = default;
    /// `typical` takes the place of the median job of the sample.
    Habit(ConfiguredStore &store, EntityId entity, Parameter basis, TimeRange range,
          const std::optional<Job> &typical = std::nullopt);

    /// Takes all of `jobs` as usual.
    Habit(std::vector<Job> jobs, Parameter basis);

    Parameter basis() const { return m_basis; }
    /// Returns the complete jobs that break no rule and are no outliers, or else all complete jobs.
    /// Of more than kMostJobs, it returns a sample.
    const std::vector<Job> &jobs() const { return m_jobs; }
    bool isSample() const { return m_isSample; }
    /// This is empty if there are fewer than two complete jobs.
    const std::optional<Job> &typical() const { return m_typical; }
    /// A job that is longer than this is an outlier. Only an entity with no deadline has a fence.
    std::optional<Duration> fence() const { return m_fence; }

    const Spread &lengths() const { return m_lengths; }
    const Spread &cets() const { return m_cets; }
    /// Returns the median time from one job's release to the next one's.
    Duration interval() const { return m_interval; }

    /// Finds the jobs' critical paths, which the spreads need. A second call does nothing.
    void addPaths(PathFinder &finder);
    /// These leave out `job`, if it is one of the usual jobs.
    Spread spreadOf(PathEnd end, const Job &job) const;
    Spread spreadThrough(EntityId firstHop, const Job &job) const;
    /// Returns the time of `end` in each job that has a path.
    std::vector<Duration> timesOf(PathEnd end) const;

    static constexpr std::size_t kMostJobs = 256;

private:
    void measure(bool hasTypical);
    Spread spreadWithout(std::vector<Duration> times, const Job &job) const;

    Parameter m_basis = Parameter::Rt;
    std::vector<Job> m_jobs;
    bool m_isSample = false;
    std::optional<Job> m_typical;
    std::optional<Duration> m_fence;
    Spread m_lengths;
    Spread m_cets;
    Duration m_interval{};

    std::size_t m_paths = 0; ///< The first so many jobs have paths.
    std::map<PathEnd, std::vector<Duration>> m_byEnd;
    std::map<EntityId, std::vector<Duration>> m_byFirstHop;
};

} // namespace cpt
