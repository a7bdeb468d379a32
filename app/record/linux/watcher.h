#pragma once

#include "app/record/linux/parser.h"
#include "app/record/linux/ring.h"

namespace cpt::record {

/// Owns a ring and the events that write to it: those of one CPU, or one thread's counters.
/// Opening events throws Failure.
class Watcher {
public:
    struct Target {
        pid_t tid = kAnyThread;
        bool waitsForExec = false; ///< The events start at the thread's exec, and not at once.
    };

    /// Makes the ring of a CPU, which nothing writes to yet.
    Watcher(const Plan &plan, int cpu, std::size_t ringBytes, std::uint32_t group);

    /// Gives a thread its own counters and probes.
    Watcher(const Plan &plan, Target thread, std::size_t ringBytes, std::uint32_t group);

    /// Opens the tracepoints of the CPU. Returns false if it has no counters to spare.
    bool traceCpu();

    /// Watches a thread on the CPU, and the threads and processes that it makes from now on.
    void follow(Target thread);

    /// Returns the descriptors to poll. A thread's has only one, which hangs up at its end.
    std::vector<int> descriptors() const;

    void mark() { m_ring.mark(); }
    void peekAtForks(const RecordSink &sink);
    /// Passes on the records from before the last mark().
    void drain(const RecordSink &sink);

    /// Reports what only the end shows: a loss, or a thread's last counts. Drain first.
    void finish(const RecordSink &sink);

    std::vector<Descriptor> takeProbes() { return std::move(m_probes); }

private:
    Descriptor open(perf_event_attr attributes, Target target, int leader = -1) const;
    void openAlone(perf_event_attr attributes, Target target, const Parser::Source &source);
    bool openGroup(Target target, bool withCounters);
    void openProbes(Target target, Parser::Source source);
    void describe(const Descriptor &event, const Parser::Source &source);
    void connect(const Descriptor &event, const Parser::Source &source);
    bool isGroupOnHardware() const;

    const Plan &m_plan;
    int m_cpu;
    Parser m_parser;
    Descriptor m_owner;
    Ring m_ring;
    Descriptor m_leader;
    std::vector<Descriptor> m_members;
    std::vector<Descriptor> m_probes;
    std::vector<Descriptor> m_events; ///< Those in no group.
    /// Each inherited member has a ring of its own. A thread's end writes to these from any CPU,
    /// which is safe only while no other event writes there.
    std::vector<Ring> m_lastCounts;
    std::optional<RecordHead> m_latest;
};

} // namespace cpt::record
