#pragma once

#include "model/analysis/settings/task_jobs.h"
#include "model/core/capture.h"
#include "model/core/formula.h"

#include <memory>
#include <set>
#include <span>

namespace cpt {

struct Settings;

/// Describes a counter that is computed from others.
struct DerivedCounter {
    std::string name;
    std::string text; ///< The text of the formula.
    Formula formula;
    bool isShare = false;  ///< Whether it is a fraction, best shown as a percentage.
    bool perEntity = true; ///< If false, it is meant only for whole cores.
};

/// The ids of derived counters follow those that real counters can have.
constexpr std::size_t kMaxDerivedCounters = 200;

constexpr bool isDerived(CounterId id)
{
    return id != CounterId::None && indexOf(id) >= kMaxCounters;
}

/// Holds a stored capture with the user's names, deadlines and formulas, from applySettings().
struct Capture : StoredCapture {
    std::vector<DerivedCounter> derived;
    /// The inactivities in which an entity with a period has stopped, in the same order.
    std::vector<Inactivity> stops;
    std::shared_ptr<const Settings> settings;
    /// The rules that the settings give. The list may be shorter than the list of entities.
    IdVector<EntityId, JobSetting> jobSettings;
    /// This is null until the job rules are applied.
    std::shared_ptr<const RuledJobs> jobs;

    /// The names that several entities share.
    std::set<std::string, std::less<>> sharedNames;

    /// Returns null unless the entity is a task, and the job rules have been applied.
    const JobRule *jobRuleOf(EntityId id) const
    {
        return jobs && entities[id].kind == EntityKind::Task ? &jobs->tasks[id].rule : nullptr;
    }

    /// Returns the real counters, and then the derived ones.
    std::vector<CounterId> allCounters() const;
    const std::string &counterName(CounterId id) const;
    const DerivedCounter &derivedCounter(CounterId id) const
    {
        return derived[indexOf(id) - kMaxCounters];
    }

    /// Returns the formula that computes a real or derived counter.
    Formula formulaOf(CounterId id) const
    {
        return isDerived(id) ? derivedCounter(id).formula : Formula::of(id);
    }

    /// Returns the real or derived counter with this name, or None. An exact match of case wins.
    CounterId counterNamed(std::string_view name) const;

    /// Returns a real or derived counter's value over a stretch that was on a core for `time`.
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

/// Returns whether the capture's times can be compared with a rule in seconds, which they cannot if
/// they are ticks or their unit was guessed.
bool isInKnownSeconds(const StoredCapture &capture);

/// Returns the stretches between each run of the target and the next.
std::span<const TimeRange> restartsOf(const StoredCapture &capture);

} // namespace cpt
