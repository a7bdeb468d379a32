#pragma once

#include "model/core/capture.h"
#include "model/core/formula.h"

#include <memory>
#include <span>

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

/// Their ids follow those that real counters can have.
constexpr std::size_t kMaxDerivedCounters = 200;

constexpr bool isDerived(CounterId id)
{
    return id != CounterId::None && indexOf(id) >= kMaxCounters;
}

/// A stored capture as applySettings() leaves it, with the user's names, deadlines and formulas.
struct Capture : StoredCapture {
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

    /// Returns what computes a real or derived counter.
    Formula formulaOf(CounterId id) const
    {
        return isDerived(id) ? derivedCounter(id).formula : Formula::of(id);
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

bool has(const StoredCapture &capture, ProblemKind kind);

/// Returns whether its times can be held against a rule in seconds: they are not ticks, nor of a
/// guessed unit.
bool isInKnownSeconds(const StoredCapture &capture);

/// Returns the stretches between each run of the target and the next.
std::span<const TimeRange> restartsOf(const StoredCapture &capture);

} // namespace cpt
