#pragma once

#include "app/gui/settings/entry_validator.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace cpt {

/// Edits the entries of one config array, with a list and a form for the chosen entry.
class EntryPage : public QWidget {
    Q_OBJECT

public:
    EntryPage(EntryForm form, const std::vector<config::Keys> &entries, QWidget *parent = nullptr);

    /// Validates each entry in turn, and shows the messages. Returns true if no entry is wrong.
    bool review(EntryValidator &judge);

    void setCompletions(const EntryForm &form);

    /// Chooses the last entry with this name, or else adds an entry, and focuses the field `key`.
    void edit(const std::string &name, std::string_view key);

    config::Edits edits() const;

signals:
    void changed();

private:
    struct Row {
        std::optional<config::Keys> saved;
        config::Keys keys;
        config::Keys given; ///< The keys that the entry started with.
        ValidationMessage remark;

        /// Returns true for a new entry that was never edited. Such an entry is not saved.
        bool isUntouched() const { return !saved && keys == given; }
    };

    QWidget *makeForm();
    QWidget *makeEditor(const KeyField &field);
    void add(Row row);
    void removeChosen();
    void setKey(const std::string &key, const QString &text);
    void showChosen();
    void showRemark();
    void showInList(int index);
    int chosenIndex() const;
    Row *chosen();

    EntryForm m_form;
    std::vector<Row> m_rows;
    config::Edits m_removals;
    std::vector<QWidget *> m_editors; ///< One editor for each field.
    QTreeWidget *m_list;
    QLabel *m_empty;
    QPushButton *m_remove;
    QWidget *m_fields = nullptr;
    QLabel *m_remark;
};

} // namespace cpt
