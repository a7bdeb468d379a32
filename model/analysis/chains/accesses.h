#pragma once

#include "model/analysis/chains/chain_plan.h"
#include "model/analysis/chains/triggers.h"

namespace cpt {

/// Holds one read or write of a chain's data.
struct Access {
    Time time;
    ObjectId object = ObjectId::None; ///< None for an activation.
    std::optional<Time> sent;         ///< For a read, when the step before wrote what it got.
    bool failed = false;              ///< For a write, whether the data went nowhere.
};

/// Gives one step's traced reads, or its traced writes, in order of time.
class Accesses {
public:
    enum class Side : std::uint8_t { Reads, Writes };

    /// Gives nothing.
    Accesses() = default;
    /// Gives the operations of `step` on `objects`. `other` is the step that writes what it reads.
    Accesses(ConfiguredStore &store, TimeRange range, const std::vector<ObjectId> &objects,
             Side side, ChainStep step, ChainStep other = {});
    /// Gives the instants at which `step` set off a job of `task`.
    Accesses(ConfiguredStore &store, TimeRange range, ChainStep step, EntityId task);

    /// Returns null at the end.
    const Access *peek() const { return m_next ? &*m_next : nullptr; }
    void pop();

private:
    struct Source {
        Scan<ObjectEvent> scan;
        const ObjectEvent *next = nullptr;
    };

    void advance(Source &source);
    void popTrigger();

    Side m_side = Side::Writes;
    ChainStep m_step;
    ChainStep m_other;
    std::vector<Source> m_sources;
    std::optional<Scan<Job>> m_jobs;
    std::optional<Triggers> m_triggers;
    std::optional<Access> m_next;
};

} // namespace cpt
