#pragma once

#include "widgets/panels/table_model.h"

#include <QTableView>

namespace cpt {

/// A sortable, copyable view of a ResultTable.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(const QString &accessibleName, QWidget *parent = nullptr);

    void setTable(ResultTable table, TimeBase base);
    TableModel &tableModel() { return m_model; }

    /// Lets the last column take the remaining width, and wrap.
    void wrapLastColumn();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void copySelectedRows() const;

    TableModel m_model;
};

} // namespace cpt
