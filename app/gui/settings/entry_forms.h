#pragma once

#include "app/config/edits.h"

#include <QStringList>

namespace cpt {

/// Describes how one key of a config entry is edited.
struct KeyField {
    enum class Kind : std::uint8_t { Text, Formula, Flag, Choice };

    std::string key;
    QString label;
    QString hint; ///< The placeholder text or, for a flag, its meaning.
    QStringList completions;
    Kind kind = Kind::Text;
    bool usual = false; ///< A flag's value when the key is absent.
};

/// Describes how the entries of one config array are edited.
struct EntryForm {
    std::string array;
    QString title;
    QString whenEmpty;
    std::vector<KeyField> fields;
};

enum FormIndex : std::uint8_t { TaskForm, BudgetForm, FormulaForm, IdleForm, ChainForm };

/// Returns the forms in FormIndex order. `stored` has no settings applied, and `shown` has them.
std::vector<EntryForm> entryForms(const StoredCapture &stored, const Capture &shown);

} // namespace cpt
