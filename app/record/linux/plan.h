#pragma once

#include "app/record/event_names.h"
#include "app/record/linux/descriptor.h"
#include "model/core/failure.h"
#include "model/core/problems.h"

#include <linux/perf_event.h>

namespace cpt::record {

/// What this kernel, on this machine, lets this user record of what was wished for.
struct Plan {
    std::vector<PerfEvent> counters;
    std::vector<Sampler> samplers;
    bool seesKernel = true;
    /// New threads inherit the events of each CPU. Otherwise each thread needs events of its own.
    bool inherits = true;
    std::vector<Problem> problems;

    /// The event that tells of switches, threads and mappings.
    perf_event_attr sideband() const;
    /// The event that reads the counters as a thread leaves its CPU.
    perf_event_attr leader() const;
    perf_event_attr member(const PerfEvent &event) const;
    perf_event_attr sampler(const Sampler &wanted) const;
};

/// Tries each event on `pid`, which must not be running yet. Throws Failure if none can be had.
Plan makePlan(const RequestedEvents &requested, pid_t pid, bool forcesPtrace);

constexpr int kAnyCpu = -1;

/// Sets errno if the result is empty.
Descriptor openEvent(perf_event_attr attributes, pid_t pid, int cpu, int leader = -1);

Failure cannotRecord(int error, const std::string &prefix = {});

} // namespace cpt::record
