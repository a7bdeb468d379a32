#include "widgets/panels/row_view.h"

#include "model/text/csv.h"
#include "widgets/panels/value_roles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QStyledItemDelegate>

namespace cpt {
namespace {

/// Each side of a cell has this many pixels of padding, beyond the style's own margin.
constexpr int kPadding = 4;
constexpr int kRowsMeasured = 200;
constexpr QKeyCombination kSaveKey = Qt::CTRL | Qt::SHIFT | Qt::Key_S;

} // namespace

/// Keeps neighbouring columns apart, and underlines the link under the pointer.
class RowView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(RowView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem cell = option;
        cell.showDecorationSelected = true;
        cell.state &= ~QStyle::State_MouseOver;
        // The selected row shows where the focus is.
        if (cell.state & QStyle::State_Selected)
            cell.state &= ~QStyle::State_HasFocus;
        m_view.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, &m_view);
        cell.rect.adjust(kPadding, 0, -kPadding, 0);
        QStyledItemDelegate::paint(painter, cell, index);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem cell = option;
        if (cell.rect.isValid())
            cell.rect.adjust(kPadding, 0, -kPadding, 0);
        return QStyledItemDelegate::sizeHint(cell, index)
            + QSize(2 * kPadding, m_view.wordWrap() ? 2 * kPadding : 0);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        constexpr qsizetype mostLetters = 2000; // Laying out more would only stall the window.
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.truncate(mostLetters);
        option->font.setUnderline(index == m_view.m_hoveredLink);
    }

private:
    const RowView &m_view;
};

RowView::RowView(const QString &accessibleName, QWidget *parent) : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setItemDelegate(new Delegate(*this));
    setMouseTracking(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 7);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(kRowsMeasured);
}

void RowView::fitColumns(Fit fit)
{
    constexpr int widest = 360;
    const int padding = fit == Fit::Exactly ? 1 : 8;
    const int stretched = horizontalHeader()->stretchLastSection() ? 1 : 0;
    for (int column = 0; column < model()->columnCount() - stretched; ++column) {
        const int needed = std::min(
            std::max(widthNeededBy(column) + padding, horizontalHeader()->sectionSizeHint(column)),
            widest);
        if (fit == Fit::Exactly || needed > columnWidth(column))
            setColumnWidth(column, needed);
    }
}

/// Returns the width that the rows around the view need. Laying out every row would stall the
/// window, so only the rows whose letter widths add up to the most are laid out.
int RowView::widthNeededBy(int column) const
{
    constexpr std::ptrdiff_t mostLaidOut = 2;
    constexpr qsizetype mostLetters = 200;
    const QFontMetricsF metrics(font());
    const int end = std::min(std::max(rowAt(0), 0) + kRowsMeasured, model()->rowCount());
    std::vector<std::pair<double, int>> rows;
    for (int row = std::max(end - kRowsMeasured, 0); row < end; ++row) {
        const QString words = model()->index(row, column).data().toString().left(mostLetters);
        double width = 0;
        for (const QChar letter : words)
            width += metrics.horizontalAdvance(letter);
        rows.emplace_back(width, row);
    }
    const auto last = rows.begin() + std::min(mostLaidOut, std::ssize(rows));
    std::partial_sort(rows.begin(), last, rows.end(), std::greater());
    int needed = 0;
    for (auto each = rows.begin(); each != last; ++each)
        needed = std::max(needed, sizeHintForIndex(model()->index(each->second, column)).width());
    return needed;
}

bool RowView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->keyCombination() == kSaveKey) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

bool RowView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove)
        hover(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()));
    else if (event->type() == QEvent::Leave)
        hover({});
    return QTableView::viewportEvent(event);
}

void RowView::hover(const QModelIndex &index)
{
    const QModelIndex link = index.data(kLinkRole).toBool() ? index : QModelIndex();
    viewport()->setCursor(link.isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (link == m_hoveredLink)
        return;
    update(m_hoveredLink);
    m_hoveredLink = link;
    update(link);
}

void RowView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &RowView::copySelectedRows)
        ->setEnabled(selectionModel()->hasSelection());
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &RowView::selectAll);
    menu->addSeparator();
    menu->addAction(tr("&Save as CSV…"), QKeySequence(kSaveKey), this, &RowView::save)
        ->setEnabled(canSave());
    for (QAction *action : menu->actions())
        action->setShortcutVisibleInContextMenu(true);
    menu->popup(event->globalPos());
}

bool RowView::canSave() const
{
    return m_source && model()->columnCount() > 0
        && isSignalConnected(QMetaMethod::fromSignal(&RowView::csvRequested));
}

void RowView::save()
{
    if (canSave())
        emit csvRequested(accessibleName(), m_source());
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelectedRows();
    else if (event->keyCombination() == kSaveKey)
        save();
    else
        QTableView::keyPressEvent(event);
}

void RowView::copySelectedRows() const
{
    const auto line = [&](const auto &textOf) {
        QStringList cells;
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (!isColumnHidden(column))
                cells << QString::fromStdString(
                    text::csvField(textOf(column).toString().toStdString(), '\t'));
        }
        return cells.join(u'\t') + u'\n';
    };
    QString copied =
        line([&](int at) { return model()->headerData(at, Qt::Horizontal, Qt::DisplayRole); });
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (selectionModel()->isRowSelected(row) && !isRowHidden(row))
            copied += line([&](int at) { return model()->index(row, at).data(); });
    }
    QGuiApplication::clipboard()->setText(copied);
}

} // namespace cpt
