#include "widgets/panels/table_view.h"

#include "widgets/text/csv.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace cpt {

TableView::TableView(const QString &accessibleName, QWidget *parent) : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 7);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(200);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void TableView::setTable(ResultTable table, TimeBase base)
{
    constexpr int widest = 360;
    constexpr int padding = 4;
    m_model.setTable(std::move(table), base);
    const int stretched = horizontalHeader()->stretchLastSection() ? 1 : 0;
    for (int column = 0; column < m_model.columnCount() - stretched; ++column)
        setColumnWidth(column,
                       std::min(std::max(sizeHintForColumn(column) + padding,
                                         horizontalHeader()->sectionSizeHint(column)),
                                widest));
}

void TableView::wrapLastColumn()
{
    setWordWrap(true);
    horizontalHeader()->setStretchLastSection(true);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            &QTableView::resizeRowsToContents, Qt::QueuedConnection);
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelectedRows();
    else
        QTableView::keyPressEvent(event);
}

void TableView::copySelectedRows() const
{
    const auto line = [&](const auto &textOf) {
        QStringList cells;
        for (int column = 0; column < m_model.columnCount(); ++column)
            cells << QString::fromStdString(
                text::csvField(textOf(column).toString().toStdString(), '\t'));
        return cells.join(u'\t') + u'\n';
    };
    QString copied =
        line([&](int at) { return m_model.headerData(at, Qt::Horizontal, Qt::DisplayRole); });
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selectionModel()->isRowSelected(row))
            copied += line([&](int at) { return m_model.index(row, at).data(); });
    }
    QGuiApplication::clipboard()->setText(copied);
}

} // namespace cpt
