#pragma once

#include "tests/simulator/clock.h"

#include <cstdint>
#include <random>

namespace cpt::sim {

// Generates random numbers that depend only on the seed. The standard fixes what its engines yield,
// but leaves its distributions to each library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    // Returns a number from `low` to `high` inclusive. They must be less than 2^32 apart.
    std::uint64_t between(std::uint64_t low, std::uint64_t high)
    {
        return low + ((m_engine() >> 32) * (high - low + 1) >> 32);
    }

    Ticks upTo(Ticks most) { return Ticks(between(0, static_cast<std::uint64_t>(most.count()))); }

private:
    std::mt19937_64 m_engine;
};

} // namespace cpt::sim
