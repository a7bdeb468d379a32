#include "widgets/panels/panel.h"

#include "model/text/numbers.h"

namespace cpt {

Panel::Panel(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent), m_queries(queries), m_selection(selection)
{
}

QString Panel::rangeWords(TimeRange range) const
{
    return text::range(range, capture().span, capture().timeScale());
}

void Panel::followFilter(TableView &table)
{
    table.setFilter([this](const Link &link) { return m_selection.passesFilter(link); });
    connect(&m_selection, &Selection::filterChanged, &table, &TableView::applyFilter);
}

QVBoxLayout *Panel::layOut(const QWidgetList &choices, QLabel &caption)
{
    caption.setWordWrap(true);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 5, 8, 5);
    bar->setSpacing(10);
    for (QWidget *choice : choices)
        bar->addWidget(choice);
    bar->addWidget(&caption, 1);
    QVBoxLayout *column = makeColumn(*this);
    column->addLayout(bar);
    return column;
}

} // namespace cpt
