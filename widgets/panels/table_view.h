#pragma once

#include "widgets/panels/row_view.h"
#include "widgets/panels/table_model.h"

namespace cpt {

/// Shows a ResultTable that the user can sort.
class TableView : public RowView {
    Q_OBJECT

public:
    explicit TableView(const QString &accessibleName, QWidget *parent = nullptr);

    /// A column in which nothing is known is hidden, unless it is the user's own.
    void setTable(ResultTable table, TimeScale scale);

    /// A row is hidden unless what it first links to passes.
    void setFilter(std::function<bool(const Link &)> passes) { m_passes = std::move(passes); }
    void applyFilter();
    TableModel &tableModel() { return m_model; }
    /// Returns a source with a copy of the table as it is sorted and filtered now.
    TableSource shownRows() const;

    /// Returns a cell's link, or else its row's. A row links first to what it is about, and last to
    /// its worst case, which `orBestInRow` prefers to any link without a time.
    std::optional<Link> linkAt(const QModelIndex &index, bool orBestInRow) const;

    /// Lets the last column take the remaining width, and wrap.
    void wrapLastColumn();

private:
    TableModel m_model;
    std::function<bool(const Link &)> m_passes;
};

} // namespace cpt
