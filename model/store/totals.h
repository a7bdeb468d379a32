#pragma once

#include "model/core/rows.h"
#include "model/platform/files.h"

#include <vector>

namespace cpt {

class Columns;

/// Holds sums over slices. They subtract as well as add, so they serve as prefix sums.
class Totals {
public:
    /// Adds the part of `slice` that lies in `range`. A cut slice's counters are shared out by
    /// time, in such a way that neighbouring ranges add up.
    void add(const Slice &slice, bool busy, TimeRange range = TimeRange::all());

    /// Adds all of a chunk of slices, of which `idle` was idleness.
    void add(const Columns &rows, Duration idle);

    Totals &operator+=(const Totals &other);
    Totals &operator-=(const Totals &other);

    std::int64_t slices() const { return static_cast<std::int64_t>(m_sums[Slices]); }
    Duration time() const { return Duration(m_sums[AllTime]); }
    Duration busyTime() const { return Duration(m_sums[BusyTime]); }

    /// Returns the sum over the slices that have this counter, or nothing if no slice has it.
    std::optional<Count> count(CounterId counter) const;
    std::int64_t slicesWithout(CounterId counter) const;

    std::vector<std::uint8_t> toBlob() const;
    static std::optional<Totals> fromBlob(Bytes blob);

private:
    enum : std::size_t { Slices, AllTime, BusyTime, FirstCounter };
    enum : std::size_t { Sum, Known, Inferred, Ambiguous, PerCounter };

    std::array<std::uint64_t, FirstCounter + std::size_t{PerCounter} * kMaxCounters> m_sums{};
};

} // namespace cpt
