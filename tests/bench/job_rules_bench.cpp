// Applies the job rules to simulated tasks that loop, as opening their capture does.
#include "model/analysis/query/configured_store.h"
#include "tests/bench/scale.h"

namespace {

using namespace cpt;
using namespace cpt::bench;

void applyingJobRules(benchmark::State &state)
{
    const auto events = static_cast<std::uint64_t>(state.range(0)) * 1'000'000;
    const auto recording = state.range(1) != 0 ? sim::Recording::Facts : sim::Recording::Wakeups;
    const Inputs inputs(sim::loopingWorkload(events), {.recording = recording});
    for ([[maybe_unused]] const auto iteration : state) {
        ConfiguredStore store(inputs.warmStore());
        const double seconds = secondsFor([&] { store.configure({}); });
        state.SetIterationTime(seconds);
        state.counters["ns_per_event"] = seconds * 1e9 / static_cast<double>(events);
    }
}

BENCHMARK(applyingJobRules)
    ->ArgNames({"millions", "facts"})
    ->ArgsProduct({{1, 10}, {0, 1}})
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
