#include "widgets/panels/table_view.h"

#include <QHeaderView>

namespace cpt {
namespace {

/// Writes the sort arrow as part of the title. Under a style sheet, Qt would draw it over a title
/// that is aligned right.
class SortingHeader : public QHeaderView {
public:
    SortingHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        setSortIndicator(-1, Qt::AscendingOrder);
        setSortIndicatorClearable(true);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader *option, int column) const override
    {
        QHeaderView::initStyleOptionForIndex(option, column);
        if (std::exchange(option->sortIndicator, QStyleOptionHeader::None)
            == QStyleOptionHeader::None)
            return;
        const QString arrow(sortIndicatorOrder() == Qt::AscendingOrder ? u'▴' : u'▾');
        option->text = option->textAlignment & Qt::AlignRight ? arrow + u' ' + option->text
                                                              : option->text + u' ' + arrow;
    }
};

} // namespace

TableView::TableView(const QString &accessibleName, QWidget *parent)
    : RowView(accessibleName, parent)
{
    auto *header = new SortingHeader;
    header->setResizeContentsPrecision(horizontalHeader()->resizeContentsPrecision());
    setHorizontalHeader(header);
    setModel(&m_model);
    setSortingEnabled(true);
    setSource([this] { return shownRows(); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, &TableView::applyFilter);
}

TableSource TableView::shownRows() const
{
    const auto table = std::make_shared<ResultTable>();
    table->begin(m_model.columns());
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (!isRowHidden(row))
            table->addRow(m_model.figuresAt(row));
    }
    return [table](ConfiguredStore &, TableSink &sink) { table->writeTo(sink); };
}

void TableView::setTable(ResultTable table, TimeScale scale)
{
    m_model.setTable(std::move(table), scale);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        bool isEmpty = m_model.rowCount() > 0 && !m_model.column(column).verbatim;
        for (int row = 0; isEmpty && row < m_model.rowCount(); ++row)
            isEmpty = !m_model.figuresAt(row)[static_cast<std::size_t>(column)].known();
        setColumnHidden(column, isEmpty);
    }
    fitColumns(Fit::Exactly);
}

void TableView::applyFilter()
{
    for (int row = 0; m_passes && row < m_model.rowCount(); ++row) {
        const std::vector<TableValue> &figures = m_model.figuresAt(row);
        const auto linked = std::ranges::find_if(
            figures, [](const TableValue &each) { return each.link.has_value(); });
        setRowHidden(row, linked != figures.end() && !m_passes(linked->link.value_or(Link{})));
    }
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
