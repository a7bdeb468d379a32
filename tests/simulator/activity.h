#pragma once

#include "tests/simulator/cache.h"
#include "tests/simulator/program.h"
#include "tests/simulator/random.h"

#include <cstddef>
#include <vector>

namespace cpt::sim {

struct Caches {
    Cache &l1;
    Cache &l2;
};

// Tracks a task or ISR as it repeats its program, and prices the work for the caches' current
// state. Each stretch on a core is one plan() followed by one runUntil().
class Activity {
public:
    Activity(std::size_t entity, Program program, const MemoryUse &memory = {});

    [[nodiscard]] std::size_t entity() const { return m_entity; }

    // Returns the runnables in progress, outermost first.
    [[nodiscard]] std::vector<std::size_t> &runnables() { return m_runnables; }

    // Returns when the current step will finish if uninterrupted, which is always after `now`.
    Ticks plan(Ticks now, const Caches &caches, Random &random);

    /// Does as much of the plan as fits. Returns the events counted, without time and cycles.
    Usage runUntil(Ticks now, const Caches &caches);

    // Moves to the next step once the work is done. Returns the step whose action is now due.
    const Step &finishStep();
    // Goes back to the step that has just finished.
    void repeatStep() { m_place = m_previous; }

private:
    struct Place {
        std::size_t step = 0;
        std::uint64_t pass = 1;
    };

    struct Cost {
        std::uint64_t instructions = 0;
        std::uint64_t branchMisses = 0;
        std::uint64_t l1Refills = 0;
        std::uint64_t l2Refills = 0;
        /// The refills that bring the working set back.
        std::uint64_t l1Kept = 0;
        std::uint64_t l2Kept = 0;
    };

    [[nodiscard]] std::uint64_t drawInstructions(Random &random) const;

    std::size_t m_entity;
    Program m_program;
    MemoryUse m_memory;
    std::vector<std::size_t> m_runnables;

    std::size_t m_loopStart = 0; // The first step after the start-up.
    Place m_place;
    Place m_previous;
    std::uint64_t m_instructionsLeft = 0; // Zero before a step's first plan.

    Cost m_plan;
    Ticks m_planStart{};
    Ticks m_planLength{};
    Cache::Footprint m_inL1;
    Cache::Footprint m_inL2;
};

} // namespace cpt::sim
