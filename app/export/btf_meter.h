#pragma once

#include "app/export/btf_rows.h"
#include "decode/btf/dialect.h"

#include <utility>

namespace cpt {

/// Invents one core's counter readings so that a reader gives each slice the same counts again. A
/// store keeps only differences, so totals start at 0, and what a caller counted between its
/// runnables is added at the end of its slice.
class BtfMeter {
public:
    using Values = std::array<std::uint64_t, kMaxCounters>;

    /// Call this before the event that starts a slice. Returns the values to pass to close().
    Values open(BtfRows &rows, CoreId core, const Counts &counts)
    {
        forEachCounter(m_live & ~counts.known, [&](std::size_t counter) {
            rows.reading(core, counter, m_values[counter], btf::dialect::Unknown);
        });
        m_live = counts.known;
        m_plain &= counts.known;
        forEachCounter(counts.known, [&](std::size_t counter) {
            write(rows, core, counter, m_values[counter], 0);
        });
        return m_values;
    }

    /// Call this before the event that ends the slice.
    void close(BtfRows &rows, CoreId core, const Counts &counts, const Values &atStart)
    {
        forEachCounter(counts.known, [&](std::size_t counter) {
            const std::int64_t flags =
                ((counts.inferred & maskOf(counter)) ? btf::dialect::Inferred : std::int64_t{0})
                | ((counts.ambiguous & maskOf(counter)) ? btf::dialect::Ambiguous
                                                        : std::int64_t{0});
            write(rows, core, counter, atStart[counter] + counts.values[counter], flags);
        });
    }

    /// Forgets the readings at a loss, as a reader does.
    void lose() { m_live = m_plain = 0; }

private:
    void write(BtfRows &rows, CoreId core, std::size_t counter, std::uint64_t value,
               std::int64_t flags)
    {
        if (std::exchange(m_time, rows.now()) != rows.now())
            m_plain = 0;
        if (flags == 0 && (m_plain & maskOf(counter)) && m_values[counter] == value)
            return;
        rows.reading(core, counter, m_values[counter] = value, flags);
        m_plain = flags == 0 ? m_plain | maskOf(counter) : m_plain & ~maskOf(counter);
    }

    Values m_values{};
    Time m_time;
    CounterMask m_plain = 0; ///< The counters that were written at m_time without a flag.
    CounterMask m_live = 0;
};

} // namespace cpt
