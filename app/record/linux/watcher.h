#pragma once

#include "app/record/linux/plan.h"
#include "app/record/linux/ring.h"
#include "app/record/record.h"

#include <unordered_map>

namespace cpt::record {

/// The events that watch all threads on one CPU, or one thread on all CPUs.
class Watcher {
public:
    /// They start at `pid`'s exec if `waitsForExec`, and else at once. Throws Failure.
    Watcher(const Plan &plan, pid_t pid, int cpu, bool waitsForExec, std::uint32_t group);

    /// The first hangs up once all its threads have ended.
    std::vector<int> descriptors() const;

    void drain(const RecordSink &sink);

    /// Drains it for the last time.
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
    /// One for each member. A thread's end writes to them from any CPU, which is safe only while
    /// no other event writes there.
    std::vector<Ring> m_lastCounts;
    std::unordered_map<std::uint64_t, std::uint32_t> m_samplerById;
    std::optional<RecordHead> m_latest;
};

} // namespace cpt::record
