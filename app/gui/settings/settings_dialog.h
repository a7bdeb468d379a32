#pragma once

#include "app/config/config.h"
#include "app/gui/settings/entry_validator.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabWidget;

namespace cpt {

class EntryPage;
class Session;

/// Edits a config's tasks, budgets, formulas and idle tasks, and validates them against the open
/// capture at each key press. It touches no file: the result is a list of edits.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Config config, Session &session, QWidget *parent = nullptr);

    /// Puts the cursor in this task's deadline.
    void editTask(EntityId task);
    void addChain();

    config::Edits edits() const;

    void accept() override;

private:
    void review();

    Config m_config;
    std::shared_ptr<const StoredCapture> m_stored;
    std::shared_ptr<const Capture> m_shown;
    std::optional<Totals> m_totals;
    std::vector<EntryPage *> m_pages; ///< In the order of FormIndex.
    QTabWidget *m_tabs;
    QLabel *m_footnote;
    QPushButton *m_apply = nullptr;
};

} // namespace cpt
