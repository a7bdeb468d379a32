#pragma once

#include "app/gui/settings/entry_forms.h"
#include "model/analysis/checks/statistics.h"
#include "model/core/failure.h"

#include <QCoreApplication>

namespace cpt {

/// Holds the feedback on an entry that is being typed.
struct ValidationMessage {
    /// A doubtful entry does not fit this capture, but may fit another capture in the folder.
    enum class Level : std::uint8_t { Fine, Doubtful, Wrong };

    Level level = Level::Fine;
    QString words;
    /// The values that now apply to what the entry names, by key. Empty fields show them.
    config::Keys inForce;
};

/// Reads entries as the command line would, and tries them on the open capture.
class EntryValidator {
    Q_DECLARE_TR_FUNCTIONS(EntryValidator)

public:
    /// `shown` is `stored` with the settings in force. `totals` cover all cores over the whole
    /// capture, and are unset until they are known.
    EntryValidator(const StoredCapture &stored, const Capture &shown, std::optional<Totals> totals);

    /// Validates an entry. Later formulas and budgets may use the names that a fine entry defines.
    ValidationMessage judge(const EntryForm &form, const config::Keys &keys);

    /// Returns the capture with the renames and formulas validated so far applied.
    const Capture &capture();

private:
    ValidationMessage judge(const TaskRule &rule);
    ValidationMessage judge(const JobSetting &setting) const;
    config::Keys valuesInForce(EntityId id) const;
    ValidationMessage judge(const FormulaRule &rule);
    ValidationMessage judge(const Budget &budget);
    ValidationMessage judge(const ChainRule &chain);
    ValidationMessage judgeIdle(const config::Keys &keys) const;
    static ValidationMessage matches(const Catalog &catalog, const std::string &pattern);
    static QString describe(const Failure &failure, const EntryForm &form);

    const StoredCapture &m_stored;
    const Capture &m_shown;
    std::optional<Totals> m_totals;
    Settings m_settings;
    std::optional<Capture> m_capture; ///< Unset while it is out of date.
};

} // namespace cpt
