#pragma once

#include "app/record/event_names.h"
#include "app/record/linux/descriptor.h"
#include "model/core/failure.h"
#include "model/core/problems.h"

#include <linux/perf_event.h>

namespace cpt::record {

/// Holds those of the requested events that the kernel and the hardware let this user record.
struct Plan {
    std::vector<PerfEvent> counters;
    std::vector<Sampler> samplers;
    bool seesKernel = true;
    /// If true, new threads inherit each CPU's events. Otherwise each thread needs its own events.
    bool inherits = true;
    std::vector<Problem> problems;

    /// Returns the event that reports switches, threads and mappings.
    perf_event_attr sideband() const;
    /// Returns the event that reads the counters as a thread leaves its CPU.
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
