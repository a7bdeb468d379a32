#pragma once

#include <QWidget>

class QToolButton;

namespace cpt {

class Workbench;

/// The toolbar's two answers: were the rules kept, and can the capture be trusted. A click on
/// either leads to the evidence.
class StatusChips : public QWidget {
    Q_OBJECT

public:
    explicit StatusChips(QWidget *parent = nullptr);

    /// Follows `workbench` for as long as that lives.
    void follow(Workbench &workbench);

signals:
    /// The verdict was clicked, and there is nothing to judge the capture by.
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
