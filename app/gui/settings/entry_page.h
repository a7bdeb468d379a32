#pragma once

#include "app/gui/settings/entry_validator.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace cpt {

/// The entries of one array: a list, and a form for the chosen one.
class EntryPage : public QWidget {
    Q_OBJECT

public:
    EntryPage(EntryForm form, const std::vector<config::Keys> &entries, QWidget *parent = nullptr);

    /// Judges each entry in turn, and shows the remarks. Returns whether none is wrong.
    bool review(EntryValidator &judge);

    void setCompletions(const EntryForm &form);

    /// Chooses the last entry with this name, or else starts one, and puts the cursor in `key`.
    void edit(const std::string &name, std::string_view key);

    config::Edits edits() const;

signals:
    void changed();

private:
    struct Row {
        std::optional<config::Keys> saved;
        config::Keys keys;
        config::Keys given; ///< what a new one began with
        ValidationMessage remark;

        /// An entry that was started and then left alone is not saved.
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
    std::vector<QWidget *> m_editors; ///< one for each field
    QTreeWidget *m_list;
    QLabel *m_empty;
    QPushButton *m_remove;
    QWidget *m_fields = nullptr;
    QLabel *m_remark;
};

} // namespace cpt
