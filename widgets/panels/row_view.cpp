#include "widgets/panels/row_view.h"

#include "widgets/text/csv.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace cpt {

RowView::RowView(const QString &accessibleName, QWidget *parent) : QTableView(parent)
{
    setAccessibleName(accessibleName);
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
}

void RowView::fitColumns(Fit fit)
{
    constexpr int widest = 360;
    const int padding = fit == Fit::Exactly ? 4 : 16;
    const int stretched = horizontalHeader()->stretchLastSection() ? 1 : 0;
    for (int column = 0; column < model()->columnCount() - stretched; ++column) {
        const int needed = std::min(std::max(sizeHintForColumn(column) + padding,
                                             horizontalHeader()->sectionSizeHint(column)),
                                    widest);
        if (fit == Fit::Exactly || needed > columnWidth(column))
            setColumnWidth(column, needed);
    }
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelectedRows();
    else
        QTableView::keyPressEvent(event);
}

void RowView::copySelectedRows() const
{
    const auto line = [&](const auto &textOf) {
        QStringList cells;
        for (int column = 0; column < model()->columnCount(); ++column)
            cells << QString::fromStdString(
                text::csvField(textOf(column).toString().toStdString(), '\t'));
        return cells.join(u'\t') + u'\n';
    };
    QString copied =
        line([&](int at) { return model()->headerData(at, Qt::Horizontal, Qt::DisplayRole); });
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (selectionModel()->isRowSelected(row))
            copied += line([&](int at) { return model()->index(row, at).data(); });
    }
    QGuiApplication::clipboard()->setText(copied);
}

} // namespace cpt
