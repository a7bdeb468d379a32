#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QAbstractTableModel>

namespace cpt {

/// Presents a ResultTable. It sorts by the figures themselves, not by their text.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(ResultTable table, TimeScale scale);

    const std::vector<Column> &columns() const { return m_table.columns; }
    /// Returns the index in the ResultTable of the row that is shown at `row`.
    std::size_t sourceRow(int row) const { return m_order[static_cast<std::size_t>(row)]; }
    const std::vector<TableValue> &figuresAt(int row) const { return m_table.rows[sourceRow(row)]; }
    const Column &column(int index) const
    {
        return m_table.columns[static_cast<std::size_t>(index)];
    }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Column -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    Qt::Alignment alignmentOf(int column) const;

    ResultTable m_table;
    TimeScale m_scale;
    std::vector<std::size_t> m_order;
    std::vector<bool> m_holdsText; ///< Cached, since an empty column needs a full scan.
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace cpt
