#pragma once

#include "app/gui/settings/entry_forms.h"
#include "model/analysis/checks/statistics.h"
#include "model/core/failure.h"

#include <QCoreApplication>

namespace cpt {

/// What there is to say of an entry that is being typed.
struct ValidationMessage {
    /// A doubtful entry fits nothing here, but may fit another capture in the folder.
    enum class Level : std::uint8_t { Fine, Doubtful, Wrong };

    Level level = Level::Fine;
    QString words;
};

/// Reads entries as the command line would, and tries them on the open capture.
class EntryValidator {
    Q_DECLARE_TR_FUNCTIONS(EntryValidator)

public:
    /// `totals` are those of all cores over the whole capture, once they are known.
    EntryValidator(const StoredCapture &stored, std::optional<Totals> totals);

    /// A fine entry then holds for those that follow: a formula or a budget may use its names.
    ValidationMessage judge(const EntryForm &form, const config::Keys &keys);

    /// With all the entries so far.
    const Capture &capture();

private:
    ValidationMessage judge(const TaskRule &rule);
    ValidationMessage judge(const FormulaRule &rule);
    ValidationMessage judge(const Budget &budget);
    ValidationMessage judgeIdle(const config::Keys &keys) const;
    static ValidationMessage matches(const Catalog &catalog, const std::string &pattern);
    static QString describe(const Failure &failure, const EntryForm &form);

    const StoredCapture &m_stored;
    std::optional<Totals> m_totals;
    Settings m_settings;
    std::optional<Capture> m_capture; ///< none while it is out of date
};

} // namespace cpt
