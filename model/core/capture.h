#pragma once

#include "model/core/catalog.h"
#include "model/core/formula.h"
#include "model/core/problems.h"
#include "model/core/rows.h"

#include <memory>

namespace cpt {

struct Settings;

/// A counter that is computed from others.
struct DerivedCounter {
    std::string name;
    std::string text; ///< of the formula
    Formula formula;
    bool isShare = false;  ///< a fraction, best shown as a percentage
    bool perEntity = true; ///< or else it is meant only for whole cores
};

constexpr std::size_t kMaxRests = 2 * kMaxEntities;

/// Their ids follow those that real counters can have.
constexpr std::size_t kMaxDerivedCounters = 200;

constexpr bool isDerived(CounterId id)
{
    return id != CounterId::None && indexOf(id) >= kMaxCounters;
}

/// All that is known of an imported capture apart from its rows. Small enough to keep in memory.
struct Capture : Catalog {
    std::string source; ///< the inputs' names
    std::string format;
    TimeRange span; ///< from the first timestamp to the last
    std::int64_t events = 0;
    std::vector<Problem> problems;
    std::vector<CoreTotal> totals;
    /// By entity, and then by time: there is one for each run of the target.
    std::vector<Inactivity> rests;

    // These are not stored: applySettings() adds them.
    std::vector<DerivedCounter> derived;
    /// The rests in which an entity with a period has stopped, in the same order.
    std::vector<Inactivity> stops;
    std::shared_ptr<const Settings> settings;

    /// The real counters, then the derived ones.
    std::vector<CounterId> allCounters() const;
    const std::string &counterName(CounterId id) const;
    const DerivedCounter &derivedCounter(CounterId id) const
    {
        return derived[indexOf(id) - kMaxCounters];
    }

    /// Real or derived; in any letter case, if no name is exactly so. None if there is none.
    CounterId counterNamed(std::string_view name) const;

    /// A real or derived counter over a stretch that was on a core for `time`.
    std::optional<Measured> valueOf(CounterId id, const Counts &counts, Duration time) const
    {
        if (isDerived(id))
            return derivedCounter(id).formula.evaluate(counts, time);
        const std::optional<Count> count = counts[id];
        return count ? std::optional(Measured{static_cast<double>(count->value), count->quality})
                     : std::nullopt;
    }
};

} // namespace cpt
