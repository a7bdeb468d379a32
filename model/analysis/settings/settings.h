#pragma once

#include "model/analysis/settings/capture.h"
#include "model/analysis/settings/chain_rule.h"
#include "model/analysis/settings/overhead_rules.h"
#include "model/analysis/settings/rules.h"

namespace cpt {

/// Says where a setting was written, for use in messages.
struct Origin {
    std::string file;
    std::size_t line = 0;
};

/// Holds the user's settings for some tasks, ISRs or runnables. Later rules override earlier ones.
struct TaskRule {
    std::string pattern; ///< Matched against the capture's own names. See matchesPattern().
    std::string rename;
    std::optional<Duration> period;
    std::optional<Duration> deadline;
    Origin origin;
    std::optional<IsrCategory> category;
    std::optional<JobSetting> jobs;
    std::optional<std::int64_t> priority; ///< A higher value is more urgent.
};

struct FormulaRule {
    std::string name;
    std::string text;
    bool isShare = false;
    bool perEntity = true;
    Origin origin;
};

/// Holds what the user adds to a capture for its analysis. None of it changes the store.
struct Settings {
    std::vector<TaskRule> tasks;
    std::vector<FormulaRule> formulas;
    std::vector<Budget> budgets;
    std::vector<Limit> limits;
    std::vector<ChainRule> chains;
    /// The length over which peak load is taken. By default a round hundredth of the range.
    std::optional<Duration> loadWindow;
    OverheadRules overheads;
    bool net = false;              ///< See showsNetTimes().
    std::string config;            ///< The path of the file that the settings came from, or empty.
    std::vector<Problem> problems; ///< The problems in choosing and reading the settings.
    /// Rules are judged on what was seen, even if a loss or damage could hide a breach.
    bool allowsGaps = false;
};

/// Returns `stored` with the user's names, deadlines and formulas, and with the standard derived
/// counters that its real counters allow. A rule that fits nothing becomes a problem. This reads no
/// rows, so the jobs are the stored ones unless `jobs` are given.
Capture applySettings(const StoredCapture &stored, Settings settings,
                      std::shared_ptr<const RuledJobs> jobs = nullptr);

/// Returns the settings that were applied to `capture`, or else the defaults.
const Settings &settingsOf(const Capture &capture);

/// Parses `text` against a capture's real and derived counters.
std::variant<Formula, FormulaError> parseFormula(std::string_view text, const Capture &capture);

/// These return the nearest known name, for "Did you mean" messages.
std::string nearestEntityName(const Catalog &catalog, std::string_view name);
std::string nearestCounterName(const Capture &capture, std::string_view name);

} // namespace cpt
