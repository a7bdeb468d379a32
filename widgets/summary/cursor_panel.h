#pragma once

#include "widgets/panels/panel.h"

namespace cpt {

/// Shows the state of every task, object and signal at the cursor, or else at the selected item.
class CursorPanel final : public Panel {
    Q_OBJECT

public:
    CursorPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Tables = std::array<ResultTable, 3>;

    void followCapture(const CaptureChange &change) override;
    void refresh();
    void present(Tables tables);

    QLabel *m_caption;
    std::array<TableView *, 3> m_tables;
};

} // namespace cpt
