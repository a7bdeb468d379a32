#pragma once

#include "tests/simulator/clock.h"
#include "tests/simulator/truth.h"

#include <array>
#include <cstddef>
#include <string>

namespace cpt::sim {

/// Times one job as it moves from phase to phase.
class JobClock {
public:
    enum Phase : std::size_t { Pending, Running, Preempted, Waiting };

    JobClock() = default;
    explicit JobClock(Ticks activation) : m_activation(activation), m_since(activation) {}

    void enter(Phase phase, Ticks now)
    {
        m_spent[m_phase] += now - m_since;
        m_phase = phase;
        m_since = now;
    }

    // Ends the job and adds it to `totals`. A `deadline` of zero means that there is none.
    void finish(Ticks now, Ticks deadline, JobTotals &totals);

private:
    Ticks m_activation{};
    Ticks m_since{};
    Phase m_phase = Pending;
    std::array<Ticks, Waiting + 1> m_spent{};
};

/// Collects a run's Truth. An entity is known by its index in Truth::entities.
class Ledger {
public:
    static constexpr std::size_t idle = 0;
    // Stands for what a core does before its first switch. It is not an index.
    static constexpr std::size_t unknown = ~std::size_t{0};

    Ledger(unsigned cores, bool keepSlices);

    // Returns the entity's index, and adds the entity if it is new.
    std::size_t entity(EntityKind kind, const std::string &name);
    [[nodiscard]] std::uint32_t agentId(std::size_t entity) const
    {
        return m_truth.entities[entity].agentId;
    }

    // Records that `entity` held `core` while the core's usage went from `before` to `after`.
    void addSlice(std::size_t entity, unsigned core, const Usage &before, const Usage &after);

    [[nodiscard]] Truth &truth() { return m_truth; }

private:
    Truth m_truth;
    bool m_keepSlices;
};

} // namespace cpt::sim
