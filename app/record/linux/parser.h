#pragma once

#include "app/record/linux/plan.h"

#include <unordered_map>

namespace cpt::record {

/// Makes a LastCount of a count and the time for which it ran. If that is 0, it gets no value.
void readLastCount(Bytes reading, Record &record);

/// Turns what the kernel wrote to a ring into records.
class Parser {
public:
    enum class Role : std::uint8_t { Other, Leader, Sampler, Tracepoint, Probe };

    /// Describes an event that writes to the ring.
    struct Source {
        Role role = Role::Other;
        std::uint32_t index = 0; ///< It becomes the records' `detail`.
        std::uint32_t root = 0;
        bool readsGroup = false;
        std::size_t totals = 0; ///< How many of the group's values the records keep.
    };

    Parser(const Plan &plan, int cpu, std::uint32_t group)
        : m_plan(plan), m_cpu(static_cast<std::uint32_t>(cpu)), m_group(group)
    {
    }

    void add(std::uint64_t id, const Source &source) { m_sources[id] = source; }

    /// Returns null for a record of no interest. The result lasts until the next call.
    Record *parse(const perf_event_header &header, Bytes body);

private:
    const Plan &m_plan;
    std::uint32_t m_cpu;
    std::uint32_t m_group;
    std::unordered_map<std::uint64_t, Source> m_sources;
    Record m_record;
    std::vector<std::uint64_t> m_totals;
};

} // namespace cpt::record
