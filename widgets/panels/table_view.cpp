#include "widgets/panels/table_view.h"

#include <QHeaderView>

namespace cpt {

TableView::TableView(const QString &accessibleName, QWidget *parent)
    : RowView(accessibleName, parent)
{
    setModel(&m_model);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    setSource([this] { return shownRows(); });
}

TableSource TableView::shownRows() const
{
    const auto table = std::make_shared<const ResultTable>(m_model.sortedTable());
    return [table](ConfiguredStore &, TableSink &sink) { table->writeTo(sink); };
}

void TableView::setTable(ResultTable table, TimeBase base)
{
    m_model.setTable(std::move(table), base);
    fitColumns(Fit::Exactly);
}

std::optional<Link> TableView::linkAt(const QModelIndex &index, bool orBestInRow) const
{
    const std::vector<TableValue> &row = m_model.figuresAt(index.row());
    std::optional<Link> link = row[static_cast<std::size_t>(index.column())].link;
    if (link && (link->span || !orBestInRow))
        return link;
    link = row.front().link;
    for (const TableValue &figure : row)
        link = orBestInRow && figure.link && figure.link->span ? figure.link : link;
    return link;
}

void TableView::wrapLastColumn()
{
    setWordWrap(true);
    horizontalHeader()->setStretchLastSection(true);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);
}

} // namespace cpt
