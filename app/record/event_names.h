#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cpt::record {

/// Holds an event's name, and the numbers that perf_event_open knows it by.
struct PerfEvent {
    std::string name;
    std::uint32_t type = 0;
    std::uint64_t config = 0;
    bool optional = false; ///< The user did not name the event, so its absence is not reported.
};

struct Sampler {
    PerfEvent event;
    std::uint64_t rate = 0; ///< Samples a second if `isFrequency`, or else events a sample.
    bool isFrequency = true;
};

struct RequestedEvents {
    std::vector<PerfEvent> counters;
    std::vector<Sampler> samplers;
};

/// Parses the words of --events and --sample. Throws Failure if a word names no event.
RequestedEvents eventsNamed(const std::vector<std::string> &counted,
                            const std::vector<std::string> &sampled);

} // namespace cpt::record
