#pragma once

#include <QPlainTextEdit>

namespace cpt {

/// Edits one statement, with its keywords, strings, numbers and comments coloured.
class SqlEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SqlEditor(QWidget *parent = nullptr);

    /// Replaces the text in one step, so that Undo brings back the old text.
    void replaceText(const QString &sql);

    /// Underlines a mistake until the next edit, and puts the cursor before it.
    void pointAt(qsizetype position, qsizetype length);

signals:
    void runRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace cpt
