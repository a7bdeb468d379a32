#pragma once

#include "model/analysis/checks/statistics.h"
#include "tests/simulator/simulator.h"
#include "tests/support/imported.h"

namespace cpt::test {

/// A job as a rule should give it. Whatever is unset is not compared.
struct ExpectedJob {
    std::optional<std::int64_t> release;
    std::optional<std::int64_t> start;
    std::int64_t end = 0;
    std::optional<std::int64_t> waiting;
    bool mayBeMissing = false;
};
using ExpectedJobs = std::vector<ExpectedJob>;

/// Says what a capture cannot show.
struct Leeway {
    /// Only jobs that end after `from` and before `until` are compared.
    std::int64_t from = 0;
    std::int64_t until = std::numeric_limits<std::int64_t>::max();
    bool releaseMayBeUnknown = false;
};

/// The least and the most misses that the truth allows a task.
struct MissRange {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

/// Holds a simulated run of looping tasks, and what the model makes of its capture. The functions
/// that return text describe the first disagreement between the two, and return "" if there is
/// none.
class LoopingRun {
public:
    /// A capture shows a tick's time only to within the ISR's latency and a few periods' drift.
    static constexpr std::int64_t kTickErrorNs = 10'000;

    LoopingRun(sim::Workload simulated, sim::Capture capture, Settings settings = {});

    /// Returns the jobs that the task's loop really had.
    ExpectedJobs loopJobs(const sim::TaskSpec &task) const;
    /// Returns those jobs, with the bounds of the runnable NAME_Cycle in place of their own.
    ExpectedJobs cycleJobs(const sim::TaskSpec &task) const;
    /// Returns the stretches from each of its wake-ups to its next sleep.
    ExpectedJobs wakefulStretches(const sim::TaskSpec &task) const;
    std::vector<sim::TrueJob> trueJobs(const sim::TaskSpec &task) const;
    /// Counts among the least only the jobs that are released from `from` on.
    MissRange misses(const sim::TaskSpec &task, std::int64_t from = 0) const;

    /// Compares the task's complete jobs, and their CET and counters with its true slices.
    QString compareJobs(const sim::TaskSpec &task, const ExpectedJobs &expected,
                        Leeway leeway = {});
    /// Compares the verdict's counts of jobs and misses with those in SQL.
    QString compareSqlWithVerdict(const sim::TaskSpec &task);
    const Check &deadlineOf(const sim::TaskSpec &task) const;
    /// Names the task, its loop and its rule, for a failure's message.
    QString describe(const sim::TaskSpec &task);

    /// These return sorted rows.
    QStringList trueOperations() const;
    QStringList operations();
    QStringList trueFlows() const;
    QStringList flows();

    const sim::Workload workload;
    const sim::Truth truth;
    Imported imported;

private:
    std::size_t entityOf(sim::EntityKind kind, const std::string &name) const;
    std::vector<sim::TrueSlice> slicesOf(sim::EntityKind kind, const std::string &name) const;

    Statistics m_statistics;
};

} // namespace cpt::test
