#include "app/record/event_names.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <algorithm>
#include <array>

namespace cpt::record {
namespace {

// The numbers are the kernel's ABI, from linux/perf_event.h.
constexpr std::uint32_t kHardware = 0;
constexpr std::uint32_t kSoftware = 1;
constexpr std::uint32_t kCache = 3;
constexpr std::uint32_t kRaw = 4;

/// This is no multiple of a usual timer's rate, so samples do not fall into step with a timer.
constexpr std::uint64_t kUsualHertz = 997;
constexpr std::uint64_t kHighestRate = std::uint64_t{1} << 40U;

struct Named {
    std::string_view name;
    std::uint32_t type;
    std::uint64_t config;
    std::string_view alias;
};

constexpr std::array kEvents{
    Named{"cycles", kHardware, 0, "cpu-cycles"},
    Named{"instructions", kHardware, 1},
    Named{"cache-references", kHardware, 2},
    Named{"cache-misses", kHardware, 3},
    Named{"branches", kHardware, 4, "branch-instructions"},
    Named{"branch-misses", kHardware, 5},
    Named{"bus-cycles", kHardware, 6},
    Named{"stalled-cycles-frontend", kHardware, 7, "idle-cycles-frontend"},
    Named{"stalled-cycles-backend", kHardware, 8, "idle-cycles-backend"},
    Named{"ref-cycles", kHardware, 9},
    Named{"cpu-clock", kSoftware, 0},
    Named{"task-clock", kSoftware, 1},
    Named{"page-faults", kSoftware, 2, "faults"},
    Named{"context-switches", kSoftware, 3, "cs"},
    Named{"cpu-migrations", kSoftware, 4, "migrations"},
    Named{"minor-faults", kSoftware, 5},
    Named{"major-faults", kSoftware, 6},
    Named{"alignment-faults", kSoftware, 7},
    Named{"emulation-faults", kSoftware, 8},
};

constexpr std::array<std::string_view, 7> kCaches{"L1-dcache", "L1-icache", "LLC", "dTLB",
                                                  "iTLB",      "branch",    "node"};
/// For each operation, this lists its accesses and then its misses.
constexpr std::array<std::string_view, 6> kCacheUses{
    "loads", "load-misses", "stores", "store-misses", "prefetches", "prefetch-misses"};

[[noreturn]] void refuse(std::string_view word)
{
    std::string names;
    for (const Named &event : kEvents)
        names.append(event.name).append(", ");
    throw Failure(ErrorCode::UnknownEvent,
                  {std::string(word), names + "L1-dcache-load-misses, LLC-loads, ..., rNNN"});
}

std::optional<PerfEvent> findEvent(std::string_view name)
{
    for (const Named &event : kEvents) {
        if (equalsIgnoringCase(name, event.name)
            || (!name.empty() && equalsIgnoringCase(name, event.alias)))
            return PerfEvent{std::string(event.name), event.type, event.config};
    }
    for (std::uint32_t cache = 0; cache < kCaches.size(); ++cache) {
        for (std::uint32_t use = 0; use < kCacheUses.size(); ++use) {
            const auto full = std::string(kCaches[cache]).append("-").append(kCacheUses[use]);
            if (equalsIgnoringCase(name, full))
                return PerfEvent{full, kCache, cache | (use / 2) << 8U | (use % 2) << 16U};
        }
    }
    if (const auto code = name.starts_with('r') ? parseDigits(name.substr(1), 16) : std::nullopt)
        return PerfEvent{std::string(name), kRaw, *code};
    return std::nullopt;
}

PerfEvent eventNamed(std::string_view name)
{
    const std::optional<PerfEvent> event = findEvent(name);
    if (!event)
        refuse(name);
    return *event;
}

Sampler samplerNamed(std::string_view word)
{
    const std::size_t slash = word.find('/');
    Sampler sampler{eventNamed(word.substr(0, slash)), kUsualHertz};
    if (slash == std::string_view::npos)
        return sampler;
    const std::string_view rate = word.substr(slash + 1);
    const std::string_view digits = rate.substr(0, rate.find_first_not_of("0123456789"));
    sampler.rate = parseDigits(digits).value_or(0);
    sampler.isFrequency = equalsIgnoringCase(rate.substr(digits.size()), "Hz");
    if (sampler.rate == 0 || sampler.rate > kHighestRate
        || (!sampler.isFrequency && digits != rate))
        throw Failure(ErrorCode::BadSampleRate, {std::string(word)});
    return sampler;
}

} // namespace

RequestedEvents eventsNamed(const std::vector<std::string> &counted,
                            const std::vector<std::string> &sampled)
{
    RequestedEvents requested;
    if (counted.empty()) {
        for (const char *name :
             {"task-clock", "page-faults", "cycles", "instructions", "cache-misses"}) {
            PerfEvent &event = requested.counters.emplace_back(eventNamed(name));
            event.optional = event.type == kHardware;
        }
    }
    // An event that came twice would be counted twice.
    for (const std::string &name : counted) {
        const PerfEvent event = eventNamed(name);
        if (std::ranges::count(requested.counters, event.name, &PerfEvent::name) == 0)
            requested.counters.push_back(event);
    }
    for (const std::string &word : sampled) {
        const Sampler sampler = samplerNamed(word);
        std::erase_if(requested.samplers,
                      [&](const Sampler &other) { return other.event.name == sampler.event.name; });
        requested.samplers.push_back(sampler);
    }
    return requested;
}

} // namespace cpt::record
