#pragma once

#include "model/analysis/query/configured_store.h"

#include <map>
#include <set>

namespace cpt {

/// Holds what a capture shows of data that passed from one task or ISR to another.
struct Connection {
    /// For each object, its first few flows, each from the send to the receive.
    std::map<ObjectId, std::vector<TimeRange>> flows;
    std::int64_t count = 0;
};

/// Says how one task or ISR uses signals and locks.
struct DataUse {
    std::set<ObjectId> reads;
    std::set<ObjectId> writes;
    std::set<ObjectId> locks;
};

/// Says who passes data to whom. Of a busy object it reads only a sample.
class Connections {
public:
    using Pair = std::pair<EntityId, EntityId>;

    explicit Connections(ConfiguredStore &store) : m_store(store) {}

    /// Returns the flows by sender and receiver.
    const std::map<Pair, Connection> &all();
    const std::map<EntityId, DataUse> &uses();

    /// Reads every operation, for a flow that is too rare for the sample. Returns false if all were
    /// read before.
    bool readAll();

    /// Returns the share of a task's jobs that each task or ISR sets off.
    const std::map<EntityId, double> &triggersOf(EntityId task);

private:
    void readSamples();
    void add(const ObjectEvent &event);

    ConfiguredStore &m_store;
    bool m_isRead = false;
    std::vector<ObjectId> m_sampled;
    std::map<Pair, Connection> m_connections;
    std::map<EntityId, DataUse> m_uses;
    std::map<EntityId, std::map<EntityId, double>> m_triggers;
};

} // namespace cpt
