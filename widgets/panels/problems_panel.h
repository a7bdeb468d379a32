#pragma once

#include "widgets/panels/panel.h"

namespace cpt {

/// Lists the capture's problems, each with its remedy.
class ProblemsPanel final : public Panel {
    Q_OBJECT

public:
    ProblemsPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

private:
    void followCapture(const CaptureChange &change) override;
    void follow(const QModelIndex &index);

    QLabel *m_empty;
    TableView *m_table;
};

} // namespace cpt
