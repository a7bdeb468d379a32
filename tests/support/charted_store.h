#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/store/store_writer.h"

namespace cpt::test {

/// Writes a periodic task whose jobs follow from their numbers, and an ISR that has only slices.
struct ChartedStore {
    static constexpr EntityId kTask{0};
    static constexpr EntityId kSliced{1};
    static constexpr CounterId kCounter{0};
    static constexpr Duration kPeriod{10'000};
    static constexpr Duration kDelay{100};
    static constexpr Duration kDeadline{5000};
    static constexpr std::int64_t kDoubtful = 7;
    static constexpr std::int64_t kFastest = 11;
    static constexpr std::int64_t kLongest = 20;
    /// This job is late because it is preempted: its CET and its count are nothing special.
    static constexpr std::int64_t kLate = 33;

    /// The number of complete jobs. One more follows, which the capture's end cuts.
    std::int64_t jobs = 100;
    std::string taskName = "Main";
    std::int64_t slowdown = 0; ///< Added to each CET, in ns.

    static Time startOf(std::int64_t job) { return Time(job * kPeriod + kDelay); }
    static std::int64_t preemptionOf(std::int64_t job)
    {
        return job == kLate ? 5000 : job % 10 == 3 ? 500 : 0;
    }
    std::int64_t cetOf(std::int64_t job) const
    {
        return slowdown + (job == kFastest ? 200 : job == kLongest ? 4000 : 1000 + job % 100 * 10);
    }

    void write(const Path &path) const
    {
        Capture capture;
        capture.source = path.filename().string();
        capture.cores.add({.name = "Core"});
        capture.entities.add({.name = taskName, .kind = EntityKind::Task, .deadline = kDeadline});
        capture.entities.add({.name = "Sliced", .kind = EntityKind::Isr});
        capture.counters.add({.name = "misses"});
        capture.span = {Time(), Time((jobs + 1) * kPeriod)};

        StoreWriter writer(path, capture);
        for (std::int64_t job = 0; job <= jobs; ++job) {
            const Time start = startOf(job);
            const Duration cet(cetOf(job));
            Counts counts;
            counts.known = 1;
            counts.inferred = job == kDoubtful ? 1 : 0;
            counts.values[0] = static_cast<std::uint64_t>(2 * cetOf(job));
            writer.add(Slice{kTask, CoreId{}, {start, start + cet}, counts});
            writer.add(Job{.entity = kTask,
                           .core = CoreId{},
                           .activation = start - kDelay,
                           .span = {start, start + cet + Duration(preemptionOf(job))},
                           .cet = cet,
                           .slices = 1,
                           .counts = counts,
                           .ended = job < jobs});
            counts.inferred = 0;
            counts.values[0] = 5;
            writer.add(
                Slice{kSliced, CoreId{}, {start + Duration(9000), start + Duration(9300)}, counts});
        }
        writer.finish(capture, {});
    }
};

} // namespace cpt::test
