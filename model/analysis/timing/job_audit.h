#pragma once

#include "model/analysis/query/distribution.h"
#include "model/analysis/timing/gaps.h"

// Works out how the jobs that statistics leave out affect a verdict.
namespace cpt {

/// Holds what is known of one metric in the jobs that have no measured value for it.
struct Unmeasured {
    /// The greatest of the jobs' lower bounds, and the span of the job that has it. The bound is
    /// kNever if an activation was refused.
    std::optional<double> least;
    TimeRange job;
    /// For a timing parameter, the total that the jobs have taken in the range.
    double sum = 0;
    /// The first of the jobs that could hide a breach.
    std::optional<Gap> gap;
};

class JobAudit {
public:
    JobAudit(ConfiguredStore &store, EntityId entity, TimeRange range, Time seenFrom,
             std::size_t metrics);

    /// Takes a job that is not measured. Call it once for each such job.
    void addJob(const MeasuredJob &job);

    /// Takes any job that has no measured value for the metric with this index.
    void addValue(std::size_t index, Metric metric, const MeasuredJob &job);

    /// `cet` and `get` are the statistics of the measured jobs.
    std::vector<Unmeasured> finish(const SummaryStats &cet, const SummaryStats &get);

private:
    /// Describes a job that could hide a breach, unless only the start of the capture cuts it.
    struct Suspect {
        Obstacle cause;
        Time start;
        TimeRange span; ///< Starts at the job's activation.
        bool started;
        bool partial;
    };

    struct Findings {
        Unmeasured result;
        std::vector<Suspect> suspects;
        /// The cut job with most time on the core whose counts are not known to its end.
        Duration unreadCet{};
        TimeRange unread;
    };

    static void suspect(std::vector<Suspect> &suspects, Obstacle cause, const Job &job);
    std::optional<Gap> firstGap(const std::vector<Suspect> &suspects, Duration usual);
    bool isCutByStart(const Suspect &job, Duration usual);
    Time lastLeadingStart();

    ConfiguredStore &m_store;
    const Capture &m_capture;
    EntityId m_entity;
    TimeRange m_range;
    Time m_seenFrom;
    std::optional<Time> m_lastLeadingStart;
    std::vector<Suspect> m_suspects; ///< These apply to every metric.
    std::vector<Findings> m_findings;
};

} // namespace cpt
