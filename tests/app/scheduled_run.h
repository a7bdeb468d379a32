#pragma once

#include "tests/simulator/random.h"

#include <QByteArray>

#include <optional>
#include <vector>

// This is a small fixed-priority scheduler whose runs can be written as BTF or as ftrace text. It
// shares no code with the product, so its jobs are the truth. Times are in microseconds.
namespace cpt::test {

struct PeriodicTask {
    int core = 0;
    std::int64_t period = 0;
    std::int64_t offset = 0;
    std::int64_t work = 0; ///< Each job takes from half of this to all of it.
};

/// Makes one job take `work` instead of its usual time, and count `extraCycles` on top of that.
struct Mishap {
    std::size_t task = 0;
    std::int64_t job = 0;
    std::int64_t work = 0;
    std::int64_t extraCycles = 0;
};

struct TrueJob {
    std::size_t task = 0;
    std::int64_t activation = 0;
    std::int64_t end = 0; ///< For an unfinished job, the end of the run.
    std::int64_t cet = 0;
    std::int64_t cycles = 0;
};

struct Step {
    enum Kind { Activate, Start, Preempt, Resume, Terminate, LossBegin, LossEnd, Garbage };

    std::int64_t time = 0;
    Kind kind = Activate;
    std::size_t task = 0;
    std::int64_t job = 0;
    int core = 0;
    std::int64_t cycles = 0; ///< The core's total so far.
};

struct ScheduledRun {
    std::vector<Step> steps;
    std::vector<TrueJob> jobs;
};

constexpr std::int64_t kCyclesPerUs = 100;

/// The first task is the most urgent. Together they load a core by no more than 60%.
std::vector<PeriodicTask> randomTasks(sim::Random &random);

/// Jobs take the same time for the same `seed`, with or without a mishap.
ScheduledRun schedule(const std::vector<PeriodicTask> &tasks, std::int64_t length,
                      std::uint64_t seed, const std::optional<Mishap> &mishap = std::nullopt);

/// Tasks are called T0, T1 and so on, and the counter `cycles` has 32 bits.
QByteArray asBtf(const std::vector<Step> &steps, bool numbersJobs);
QByteArray asFtrace(const std::vector<Step> &steps);

} // namespace cpt::test
