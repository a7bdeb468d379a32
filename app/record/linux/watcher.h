#pragma once

#include "app/record/linux/plan.h"
#include "app/record/linux/ring.h"
#include "app/record/record.h"

#include <unordered_map>

namespace cpt::record {

/// Owns the events that watch all threads on one CPU, or one thread on all CPUs.
class Watcher {
public:
    /// The events start at `pid`'s exec if `waitsForExec`, or else at once. Throws Failure.
    Watcher(const Plan &plan, pid_t pid, int cpu, bool waitsForExec, std::uint32_t group);

    /// Returns the descriptors to poll. The first hangs up once all watched threads have ended.
    std::vector<int> descriptors() const;

    void drain(const RecordSink &sink);

    /// Drains the rings for the last time.
    void finish(const RecordSink &sink);

private:
    void openCounters(const std::function<Descriptor(perf_event_attr, int)> &open);
    std::uint64_t redirect(const Descriptor &event) const;
    std::optional<Record> parse(const perf_event_header &header, Bytes body) const;
    std::optional<Record> parseSample(Bytes body) const;
    void drainLastCounts(const RecordSink &sink);

    const Plan &m_plan;
    std::uint32_t m_group;
    Descriptor m_sideband;
    Descriptor m_leader;
    std::vector<Descriptor> m_members;
    std::vector<Descriptor> m_samplers;
    std::optional<Ring> m_ring;
    /// Each member has a ring of its own. A thread's end writes to these from any CPU, which is
    /// safe only while no other event writes there.
    std::vector<Ring> m_lastCounts;
    std::unordered_map<std::uint64_t, std::uint32_t> m_samplerById;
    std::optional<RecordHead> m_latest;
};

} // namespace cpt::record
