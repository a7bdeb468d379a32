#pragma once

#include "tests/simulator/clock.h"
#include "tests/simulator/truth.h"
#include "tests/simulator/workload.h"

#include <array>
#include <cstddef>
#include <string>

namespace cpt::sim {

/// Times one job as it moves from phase to phase.
class JobClock {
public:
    enum Phase : std::size_t { Pending, Running, Preempted, Waiting };

    JobClock() = default;
    explicit JobClock(Ticks release) : m_release(release) {}

    // A task that waits for a message learns its job's release only after it has started.
    void setRelease(Ticks release) { m_release = release; }
    [[nodiscard]] std::optional<Ticks> release() const { return m_release; }
    [[nodiscard]] bool hasStarted() const { return m_start.has_value(); }

    // A job stays pending until it first runs.
    void enter(Phase phase, Ticks now)
    {
        if (!m_start && phase != Running)
            return;
        m_start = m_start.value_or(now);
        m_spent[m_phase] += now - m_since;
        m_phase = phase;
        m_since = now;
    }

    // Returns the job's times up to `now`. It must have a release.
    [[nodiscard]] TrueJob finish(Ticks now);

private:
    std::optional<Ticks> m_release;
    std::optional<Ticks> m_start;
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

    Ledger(unsigned cores, bool keepSlices, Recording recording);

    // Returns the entity's index, and adds the entity if it is new.
    std::size_t entity(EntityKind kind, const std::string &name);
    [[nodiscard]] std::uint32_t agentId(std::size_t entity) const
    {
        return m_truth.entities[entity].agentId;
    }

    // Records that `entity` held `core` while the core's usage went from `before` to `after`.
    void addSlice(std::size_t entity, unsigned core, const Usage &before, const Usage &after);

    // Gives the job all of its task's usage since the last job. A `deadline` of zero means none.
    void addJob(TrueJob job, Ticks deadline);
    void addOperation(const TrueOperation &operation);
    void beginSleep(std::size_t task, Ticks now);
    void endSleep(std::size_t task, Ticks now);

    [[nodiscard]] Recording recording() const { return m_recording; }
    [[nodiscard]] Truth &truth() { return m_truth; }

private:
    Truth m_truth;
    bool m_keepSlices;
    Recording m_recording;
    std::vector<Usage> m_usageInJobs; // By entity.
};

} // namespace cpt::sim
