#pragma once

#include "model/analysis/settings/capture.h"
#include "model/analysis/settings/overhead_rules.h"
#include "model/analysis/settings/rules.h"

namespace cpt {

/// Where a setting was written, for messages.
struct Origin {
    std::string file;
    std::size_t line = 0;
};

/// What the user says of some tasks, ISRs or runnables. Later rules override earlier ones.
struct TaskRule {
    std::string pattern; ///< see matchesPattern(); against the capture's own names
    std::string rename;
    std::optional<Duration> period;
    std::optional<Duration> deadline;
    Origin origin;
    std::optional<IsrCategory> category;
};

struct FormulaRule {
    std::string name;
    std::string text;
    bool isShare = false;
    bool perEntity = true;
    Origin origin;
};

/// What the user adds to a capture for its analysis. None of it changes the store.
struct Settings {
    std::vector<TaskRule> tasks;
    std::vector<FormulaRule> formulas;
    std::vector<Budget> budgets;
    std::vector<Limit> limits;
    /// The length over which peak load is taken. By default a round hundredth of the range.
    std::optional<Duration> loadWindow;
    OverheadRules overheads;
    bool net = false;   ///< see showsNetTimes()
    std::string config; ///< the path of the file that they were read from; empty if there is none
    std::vector<Problem> problems; ///< of choosing and reading them
    /// Rules are judged on what was seen, even if a loss or damage could hide a breach.
    bool allowsGaps = false;
};

/// Returns `stored` with the user's names, deadlines and formulas, and with the derived counters
/// that its own allow. A rule that fits nothing in it becomes a problem.
Capture applySettings(const StoredCapture &stored, Settings settings);

/// Those that were applied to `capture`, or else the defaults.
const Settings &settingsOf(const Capture &capture);

/// Parses `text` against a capture's real and derived counters.
std::variant<Formula, FormulaError> parseFormula(std::string_view text, const Capture &capture);

/// For "Did you mean".
std::string nearestEntityName(const Catalog &catalog, std::string_view name);
std::string nearestCounterName(const Capture &capture, std::string_view name);

} // namespace cpt
