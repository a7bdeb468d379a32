#pragma once

#include "app/session/import_question.h"
#include "app/session/runner.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;

namespace cpt {

class OptionForm;
class PortTable;
class TableView;

/// Asks for what a capture does not state, and previews its start after each answer.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Runner &runner, ResolvedRequest request, ImportQuestion question,
                 QWidget *parent = nullptr);

    ImportAnswers answers() const;

    /// Returns whether the preview reflects the current answers.
    bool isSettled() const { return m_settled; }

private:
    void arrange(QWidget *buttons);
    void onChange();
    void startPreview();
    void present(const Preview &preview);

    Runner &m_runner;
    ResolvedRequest m_request; ///< Its options track the dialog's fields.
    bool m_inTicks;
    bool m_settled = false;
    QTimer m_pause;

    QLabel *m_headline;
    QLabel *m_advice;
    OptionForm *m_form;
    QLabel *m_findings;
    QLabel *m_problems;
    PortTable *m_ports;
    TableView *m_rows;
    QCheckBox *m_remember;
    QPushButton *m_open = nullptr;
};

} // namespace cpt
