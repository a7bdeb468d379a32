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

void TableView::wrapLastColumn()
{
    setWordWrap(true);
    horizontalHeader()->setStretchLastSection(true);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);
}

} // namespace cpt
