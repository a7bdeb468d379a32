#pragma once

#include "tests/bench/inputs.h"

#include <benchmark/benchmark.h>

// These helpers run benchmarks at 1, 10 and 100 million events, steady and in bursts.
namespace cpt::bench {

inline void atEachScale(benchmark::internal::Benchmark *benchmark)
{
    benchmark->ArgNames({"millions", "bursty"})->ArgsProduct({{1, 10, 100}, {0, 1}});
    benchmark->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

inline const Inputs &inputsOf(const benchmark::State &state)
{
    return Inputs::of(state.range(0), state.range(1) != 0);
}

/// Holds what the benchmarks of this run have found so far, so that later ones can give ratios.
class Findings {
public:
    explicit Findings(benchmark::State &state) : m_state(state) {}

    void record(const std::string &name, double value)
    {
        m_state.counters[name] = all()[{name, m_state.range(0), m_state.range(1)}] = value;
    }

    /// Adds `value` as a multiple of the finding `name` at `millions`, if this run has that.
    void compare(const std::string &counter, double value, const std::string &name,
                 std::int64_t millions)
    {
        if (const auto found = all().find({name, millions, m_state.range(1)}); found != all().end())
            m_state.counters[counter] = value / found->second;
    }

private:
    static std::map<std::tuple<std::string, std::int64_t, std::int64_t>, double> &all()
    {
        static std::map<std::tuple<std::string, std::int64_t, std::int64_t>, double> findings;
        return findings;
    }

    benchmark::State &m_state;
};

template <typename Work>
double secondsFor(const Work &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace cpt::bench
