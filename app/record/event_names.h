#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cpt::record {

/// An event, with the numbers that perf_event_open knows it by.
struct PerfEvent {
    std::string name;
    std::uint32_t type = 0;
    std::uint64_t config = 0;
    bool optional = false; ///< nobody asked for it by name, so nobody misses it
};

struct Sampler {
    PerfEvent event;
    std::uint64_t rate = 0; ///< samples a second, or events a sample
    bool isFrequency = true;
};

struct RequestedEvents {
    std::vector<PerfEvent> counters;
    std::vector<Sampler> samplers;
};

/// Takes the words of --events and --sample. Throws Failure at one that names no event.
RequestedEvents eventsNamed(const std::vector<std::string> &counted,
                            const std::vector<std::string> &sampled);

} // namespace cpt::record
