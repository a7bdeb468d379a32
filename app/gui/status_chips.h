#pragma once

#include <QWidget>

class QToolButton;

namespace cpt {

class Workbench;

/// Shows in the toolbar whether the rules were kept, and whether the capture can be trusted. A
/// click on either chip leads to the evidence.
class StatusChips : public QWidget {
    Q_OBJECT

public:
    explicit StatusChips(QWidget *parent = nullptr);

    /// Follows `workbench` until the workbench is destroyed.
    void follow(Workbench &workbench);

signals:
    /// The verdict was clicked, but the capture has no rules.
    void rulesWanted();

private:
    void refresh();
    void showVerdict();
    void openVerdict();

    Workbench *m_workbench = nullptr;
    QToolButton *m_verdict;
    QToolButton *m_health;
};

} // namespace cpt
