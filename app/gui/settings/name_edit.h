#pragma once

#include "app/gui/settings/entry_forms.h"

#include <QLineEdit>
#include <QStringListModel>

namespace cpt {

/// Edits a line and completes names: the whole text or, in a formula, the word before the cursor.
/// The Down key lists the names. A choice also has a button for that, and then lists all of them.
class NameEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NameEdit(const KeyField &field, QWidget *parent = nullptr);

    void setCompletions(const QStringList &names);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    int wordStart() const;
    void suggest(bool evenIfEmpty);
    void take(const QString &name);

    bool m_byWord;
    bool m_isChoice;
    QStringListModel *m_names;
    QCompleter *m_completer;
};

} // namespace cpt
