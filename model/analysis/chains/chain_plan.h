#pragma once

#include "model/analysis/chains/connections.h"
#include "model/analysis/timing/obstacle.h"

namespace cpt {

/// Says how data passes from one step of a chain to the next.
struct Handover {
    Communication kind = Communication::Implicit; ///< This is never Auto.
    /// The queues or signals that carry it. Without any, a message is the next step's activation.
    std::vector<ObjectId> objects;

    bool isTraced() const
    {
        return kind == Communication::Messages || kind == Communication::Signals;
    }
};

struct ChainStep {
    EntityId entity = EntityId::None;
    EntityId thread = EntityId::None; ///< The task or ISR that it runs in.
};

/// Holds a chain's rule in the terms of one capture.
struct ChainPlan {
    Communication wanted = Communication::Auto;
    std::vector<ChainStep> steps;
    std::vector<Handover> handovers; ///< There is one less than there are steps.
    /// The signals that the first step reads and the last step writes, in a chain of signals.
    std::vector<ObjectId> inputs;
    std::vector<ObjectId> outputs;

    /// If there is an obstacle, the other fields are not whole.
    Obstacle obstacle = Obstacle::None;
    std::string faultyStep;
    std::string nearest;

    /// These say how the first step takes its input, and how the last step gives its output.
    Communication atStart() const { return handovers.empty() ? wanted : handovers.front().kind; }
    Communication atEnd() const { return handovers.empty() ? wanted : handovers.back().kind; }

    /// Returns the kind of all handovers, or Auto if they differ.
    Communication communication() const;
};

ChainPlan planChain(ConfiguredStore &store, const ChainRule &rule, Connections &connections);

/// Returns how long after its release a job writes under LET.
std::optional<Duration> letIntervalOf(const Capture &capture, EntityId task);

} // namespace cpt
