#pragma once

#include "model/analysis/explain/cause.h"
#include "model/analysis/explain/habit.h"

// Says what the counters show of a job that ran longer than a typical one.
namespace cpt {

/// Splits the extra cycles: (I - I0) x CPI0 is more work, and I x (CPI - CPI0) is slower work.
struct CycleSplit {
    std::int64_t moreWork = 0;
    std::int64_t slowerWork = 0;
    double instructions = 0;
    double typicalInstructions = 0;
    double cpi = 0;
    double typicalCpi = 0;
    Quality quality = Quality::Exact;
};

struct ExtraFaults {
    std::int64_t own = 0;
    std::int64_t typical = 0;
    Quality quality = Quality::Exact;
};

/// Describes a task or ISR that filled a shared cache between the end of the previous job and the
/// end of this one.
struct CacheContender {
    EntityId entity = EntityId::None;
    Count refills;
    Count typicalRefills; ///< The refills in the matching stretch of the typical job.
    TimeRange span;
};

/// Describes a counter that lies beyond all usual jobs, and not merely because there was more work.
struct MovedCounter {
    CounterId counter = CounterId::None;
    Measured own;
    double mostUsual = 0;
};

struct WorkChange {
    Cause cause = Cause::Execution; ///< This is the job's cause if its own work made it long.
    Duration extraCet{};
    /// This is set only if both jobs have unambiguous counts of cycles and instructions.
    std::optional<CycleSplit> cycles;
    /// This is set only if the job had markedly more page faults than the typical job.
    std::optional<ExtraFaults> faults;
    /// The counter of refills or stalls that grew, as evidence for slower work, or None.
    CounterId evidence = CounterId::None;
    /// Whether that counter is of a cache which other cores may share.
    bool isSharedCache = false;
    /// The counters that moved most come first. Cycles, instructions and faults are not among them.
    std::vector<MovedCounter> moved;
};

/// The habit must have a typical job.
WorkChange compareWork(const Capture &capture, const Job &job, const Habit &habit);

/// Returns who had the most extra refills, if those are over half of the job's own extra refills.
std::optional<CacheContender> findRival(ConfiguredStore &store, const Job &job, const Job &typical,
                                        CounterId refills);

} // namespace cpt
