#pragma once

#include "decode/linux/translator.h"

namespace cpt::perf {

/// Turns the deltas that perf read as each thread left into running totals at the switches.
class Meters {
public:
    /// `counters` are the events of the group, as their lines name them.
    Meters(const std::vector<std::string> &counters, kernel::Translator &translator,
           DecodeContext &context);

    /// The group was read. It is `whole` if it covers the present slice and no more.
    void beginReading(std::uint64_t cpu, bool whole);
    /// False if `event` is none of the group's.
    bool add(std::uint64_t cpu, std::string_view event, std::uint64_t delta);
    void discardReading(std::uint64_t cpu);

    /// The CPU had an event, before which none can be placed any more.
    void noteEvent(kernel::Moment at);

    /// Each goes just before the translator hears of the switch. Ending one slice begins the next.
    void beginSlice(kernel::Moment at);
    void endSlice(kernel::Moment at);

    /// Nothing is counted from here to the next slice.
    void pause(kernel::Moment at);

private:
    struct Cpu {
        std::array<std::uint64_t, kMaxCounters> totals{};
        bool read = false;
        Time latest;
        std::optional<Time> silentAt; ///< a reading then would be taken for the unknown one
    };

    kernel::Translator &m_translator;
    StringMap<CounterId> m_counters;
    CounterMask m_mask = 0;
    std::unordered_map<std::uint64_t, Cpu> m_cpus;
};

} // namespace cpt::perf
