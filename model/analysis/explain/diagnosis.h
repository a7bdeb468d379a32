#pragma once

#include "model/analysis/explain/work_change.h"

// Finds the cause of a long job and its root. docs/guide/explain.md has the reasoning.
namespace cpt {

/// Says how whoever took the most extra time differed from its own usual ways.
enum class Manner : std::uint8_t {
    None,     ///< It is the job itself, or it did not run.
    Longer,   ///< Its jobs ran longer.
    Frequent, ///< It had more jobs than its mean rate gives.
    Delayed,  ///< It came later than usual, which the next finding explains.
    Phased,   ///< It did as usual, but at a worse time.
    Overran,  ///< An earlier job built a backlog, which the next finding explains.
    Outpaced, ///< The task's jobs came faster than it works them off.
    Unknown   ///< It has too few jobs to tell.
};
constexpr std::array<std::string_view, 8> kMannerNames{
    "", "longer", "more-frequent", "delayed", "phase", "overran", "outpaced", "unknown"};

/// Holds the answer to why one job was long.
struct Finding {
    Job job;
    /// The way from the job to the end of its path that took the most extra time. It is empty if
    /// that is the job's own execution.
    std::vector<PathStep> route;
    PathEnd end;
    Duration time{};
    Spread usual; ///< It has no jobs if there are none to compare with.

    /// A task that did as usual, but that the job met only by being so long, and its time.
    EntityId met = EntityId::None;
    Duration metFor{};

    Manner manner = Manner::None;
    /// The job that ran longer or was delayed, and the length that is usual for it.
    std::optional<Job> culpritJob;
    Duration usualLength{};
    /// What the counters show of that job, or of `job` if the route is empty.
    std::optional<WorkChange> work;
    /// For Frequent and Outpaced, the number of jobs and the stretch that they came in.
    std::int64_t jobs = 0;
    Duration stretch{};
    double jobsAtMeanRate = 0;
};

struct Diagnosis {
    Cause cause = Cause::None;
    Parameter mainPart = Parameter::Cet;
    WorkChange work; ///< What the counters show of the job itself.
    /// The first finding is of the job itself, and each further one explains the one before.
    std::vector<Finding> findings;

    /// Returns None if the job needs no cause, or the capture does not show the root.
    EntityId root() const { return findings.empty() ? EntityId::None : findings.back().end.entity; }
};

/// Returns whether a job is at most 5% longer than the typical job.
bool isMuchLike(const Job &job, const Job &typical, Parameter basis);

/// Returns whether the usual jobs can explain this one. They cannot if they are late for the same
/// reason.
bool isComparable(const Job &job, const Habit &habit, std::optional<Duration> deadline);

/// Returns the part of a response time that a budget on `metric` is about, unless it is about all.
std::optional<Parameter> partBehind(Metric metric);

/// Keeps what it learns of other tasks, so one diagnoser should serve many jobs.
class Diagnoser {
public:
    Diagnoser(ConfiguredStore &store, TimeRange range);

    ConfiguredStore &store() const { return m_store; }
    PathFinder &paths() { return m_paths; }

    /// `habit` must have its paths. If `focus` is set, the cause is sought only in that part.
    Diagnosis diagnose(const Job &job, const Habit &habit,
                       std::optional<Parameter> focus = std::nullopt);

private:
    /// Holds how much more time one end of a path took than it usually does.
    struct Suspicion {
        std::size_t step = 0; ///< The step that has most of its time.
        double extra = 0;
        TimeRange extent;
    };

    /// Sums up the jobs that ran back to back before some job.
    struct Backlog {
        Job last;
        Time firstRelease;
        std::int64_t jobs = 0;
        Duration service{}; ///< The time for which one of the jobs was the task's oldest.
        Job origin;         ///< The job that had most of that time, which is `originsTurn`.
        TimeRange originsTurn;
    };

    Diagnosis diagnose(const Job &job, TimeRange window, const Habit &habit,
                       std::optional<Parameter> focus);
    /// Without a habit, the job is compared with nothing.
    void askOfPath(const CriticalPath &path, const Job &job, const Habit *habit,
                   std::optional<Parameter> focus, Diagnosis &diagnosis);
    std::vector<Suspicion> rankEnds(const CriticalPath &path, const Job &job, const Habit *habit,
                                    std::optional<Parameter> focus);
    Cause causeOf(const Diagnosis &diagnosis) const;

    void askOfBacklog(const Job &previous, const Habit &habit, Diagnosis &diagnosis);
    Backlog backlogUpTo(const Job &previous);
    void askOfCulprit(TimeRange window, TimeRange extent, const Habit *victim,
                      Diagnosis &diagnosis);
    const Habit &habitBeside(const Habit *victim, const Job &culprit);
    std::optional<Job> delayedBefore(const Job &job, TimeRange window, const Finding &finding);
    void goOnWith(const Job &job, TimeRange window, const Habit &habit, Diagnosis &diagnosis);

    Habit &habitOf(const Job &job);
    double loadOf(EntityId entity);

    ConfiguredStore &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    PathFinder m_paths;
    Blindness m_blindness;
    std::size_t m_depth = 0;
    std::map<std::pair<EntityId, Parameter>, Habit> m_habits;
    /// For a task and a culprit, the culprit's jobs that the task's usual jobs met.
    std::map<std::pair<EntityId, EntityId>, Habit> m_met;
    std::map<EntityId, double> m_loads;
    std::map<EntityId, Backlog> m_backlogs;
    /// The findings for the origin of the latest backlog, which all jobs behind it share.
    std::optional<std::pair<Job, std::vector<Finding>>> m_origin;
};

} // namespace cpt
