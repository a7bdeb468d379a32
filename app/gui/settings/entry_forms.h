#pragma once

#include "app/config/edits.h"

#include <QStringList>

namespace cpt {

/// How one key of an entry is edited.
struct KeyField {
    enum class Kind : std::uint8_t { Text, Formula, Flag };

    std::string key;
    QString label;
    QString hint; ///< shown while it is empty; for a flag, what it means
    QStringList completions;
    Kind kind = Kind::Text;
    bool usual = false; ///< a flag's value when the key is absent
};

/// How the entries of one array are edited.
struct EntryForm {
    std::string array;
    QString title;
    QString whenEmpty;
    std::vector<KeyField> fields;
};

enum FormIndex : std::uint8_t { TaskForm, BudgetForm, FormulaForm, IdleForm };

/// In the order of FormIndex. `stored` is the capture before any settings, and `shown` after them.
std::vector<EntryForm> entryForms(const StoredCapture &stored, const Capture &shown);

} // namespace cpt
