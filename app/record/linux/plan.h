#pragma once

#include "app/record/linux/descriptor.h"
#include "app/record/linux/tracefs.h"
#include "app/record/watch.h"
#include "model/core/failure.h"
#include "model/core/problems.h"

#include <linux/perf_event.h>

namespace cpt::record {

/// Holds those of the requested events that the kernel and the hardware let this user record.
struct Plan {
    std::vector<PerfEvent> counters;
    std::vector<Sampler> samplers;
    std::vector<Tracepoint> tracepoints; ///< Empty, or else the first is sched_switch.
    std::map<std::uint64_t, std::string> stateLetters;
    std::vector<ProbedFunction> functions;
    std::uint32_t probeType = 0;
    bool seesKernel = true;
    bool wholeSystem = false;
    bool isInContainer = false; ///< If so, the ids in tracepoints are not those that we know.
    Counting counting = Counting::Inherited;
    std::vector<Problem> problems;
    /// This event is never enabled. It stays open since closing a tracepoint's last takes long.
    Descriptor trial;

    // Each of these events is disabled, except for the members of a group.

    /// Returns an event that reports nothing, to own a ring.
    perf_event_attr silent() const;
    /// Returns the event that reports threads and mappings, and switches unless the CPUs count.
    perf_event_attr sideband() const;
    /// Returns the event that reads the counters as a thread leaves its CPU.
    perf_event_attr leader() const;
    perf_event_attr member(const PerfEvent &event) const;
    /// Returns a member that reads the counters. It points into `function`.
    perf_event_attr probe(const ProbedFunction &function, bool atReturn) const;
    perf_event_attr sampler(const Sampler &wanted) const;
    perf_event_attr tracepoint(const Tracepoint &wanted) const;

    /// Says whether the tracepoint's records lack PERF_SAMPLE_TID, and so their process.
    bool omitsThread(const Tracepoint &wanted) const
    {
        return wanted.scope == Tracepoint::Scope::Threads && !isInContainer;
    }
};

/// Tries each event on `pid`, or on this thread for 0. Throws Failure if none can be had, or not
/// the functions or the whole system that `request` asks for.
Plan makePlan(const Request &request, const RequestedEvents &requested, pid_t pid);

/// Reads the clock that dates the records.
std::uint64_t nowNs();

constexpr pid_t kAnyThread = -1;
constexpr int kAnyCpu = -1;

/// Sets errno if the result is empty.
Descriptor openEvent(perf_event_attr attributes, pid_t pid, int cpu, int leader = -1);

Failure cannotRecord(int error, const std::string &prefix = {});

} // namespace cpt::record
