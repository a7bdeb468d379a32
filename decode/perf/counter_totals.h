#pragma once

#include "decode/linux/translator.h"
#include "decode/perf/survey.h"

namespace cpt::perf {

/// Turns the deltas that perf read as each thread left into running totals at the switches.
class CounterTotals {
public:
    CounterTotals(const Survey &survey, kernel::Translator &translator, DecodeContext &context);

    /// Notes a reading of the group, which is `whole` if it covers exactly the current slice.
    void beginReading(kernel::Moment at, bool whole);
    /// Returns false if `event` is not in the group.
    bool add(std::uint64_t cpu, std::string_view event, std::uint64_t delta);
    void discardReading(std::uint64_t cpu);
    /// Notes that the text ends inside the reading, so a counter's line may have been cut off.
    void cutReading(std::uint64_t cpu);

    /// Passes on a reading that was taken in mid-slice. The slice's last reading gives the rest.
    void endInterimReading(kernel::Moment at, bool whole);

    /// Notes that the CPU had an event, so nothing can be placed earlier any more.
    void noteEvent(kernel::Moment at);

    /// Call these just before the translator gets the switch. Ending a slice begins the next.
    void beginSlice(kernel::Moment at);
    void endSlice(kernel::Moment at);

    /// Notes that nothing is counted from here to the next slice.
    void pause(kernel::Moment at) { pause(at, m_mask); }

private:
    struct GroupRead {
        Time time;
        CounterMask heard = 0;
        Duration counted{}; ///< The time by the group's clock.
        bool isCut = false;
    };

    struct Cpu {
        std::array<std::uint64_t, kMaxCounters> totals{};
        std::optional<GroupRead> reading;
        Time sliceStart;
        /// What the group's clock had at the slice's interim readings, unless one was missed.
        std::optional<Duration> countedSoFar;
        Time latest;
        std::optional<Time> silentAt; ///< A reading at this time would pass for the unknown one.
    };

    CounterMask unknownIn(const std::optional<GroupRead> &reading) const;
    bool wasMultiplexed(const GroupRead &reading, const Cpu &cpu) const;
    void pause(kernel::Moment at, CounterMask counters);

    kernel::Translator &m_translator;
    ProblemLog &m_problems;
    StringMap<CounterId> m_counters;
    CounterMask m_mask = 0;
    CounterMask m_clocks = 0;
    CounterMask m_advancing = 0;
    bool m_needsPmu = false;
    bool m_missesSwitches;
    std::unordered_map<std::uint64_t, Cpu> m_cpus;
};

} // namespace cpt::perf
