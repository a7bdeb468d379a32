#pragma once

#include "app/record/linux/plan.h"
#include "app/record/ready_threads.h"
#include "app/record/spool.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace cpt::record {

/// Holds what the recording has learned that its replay needs from the start.
struct Findings {
    /// In a container, this maps the ids in tracepoints to those that the program knows.
    std::optional<std::unordered_map<std::uint32_t, std::uint32_t>> localIds;
    std::map<std::uint64_t, std::string> timerFunctions; ///< By address, and not yet named.
    std::unordered_set<std::uint32_t> roots; ///< The threads on which inherited events were opened.
    std::unordered_set<std::uint32_t> held;  ///< The threads that waited for their counters.
    std::uint64_t startNs = 0;
    std::uint64_t stopNs = UINT64_MAX;
};

/// Stores the records that may concern the program, and drops those of other processes. It runs
/// beside the program, so it does little, and sees each ring's records in order but not the rings.
class Sieve {
public:
    Sieve(Spool &spool, Findings &findings, const Plan &plan);

    /// Notes a thread of the program. This must come before the records of other rings about it.
    void admit(std::uint32_t tid) { m_threads.insert(tid); }

    void add(const Record &record);

    /// Call this after each ring's records.
    void flush();

private:
    bool concernsProgram(const Record &record) const;

    Spool &m_spool;
    Findings &m_findings;
    bool m_keepsAll;
    std::unordered_set<std::uint32_t> m_threads;
    /// By CPU, the last switch if it was dropped. It names the thread that may wake one of ours.
    std::unordered_map<std::uint32_t, Record> m_lastSwitch;
    ReadyThreads m_ready;
    Record m_entry; ///< A call that is dropped if its return is the next record.
    bool m_holdsEntry = false;
};

} // namespace cpt::record
