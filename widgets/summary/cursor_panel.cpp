#include "widgets/summary/cursor_panel.h"

#include "model/analysis/tables/instant_tables.h"
#include "model/text/numbers.h"

namespace cpt {

CursorPanel::CursorPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_caption(makePlainLabel(Tone::Muted)),
      m_tables{makeTable(tr("States of the tasks")), makeTable(tr("States of the objects")),
               makeTable(tr("Values of the signals"))}
{
    auto *tables = new QHBoxLayout;
    tables->setSpacing(16);
    for (TableView *table : m_tables) {
        tables->addWidget(table, table == m_tables.front() ? 5 : 3);
        followFilter(*table);
        connect(table, &QTableView::clicked, this, [this, table](const QModelIndex &index) {
            if (const std::optional<Link> link = table->linkAt(index, false);
                link && m_selection.cursor())
                m_selection.follow(*link);
        });
    }
    layOut({}, *m_caption)->addLayout(tables, 1);
    connect(&selection, &Selection::cursorChanged, this, &CursorPanel::refresh);
    connect(&selection, &Selection::itemChanged, this, [this] {
        if (!m_selection.cursor())
            refresh();
    });
    followCapture({});
}

void CursorPanel::followCapture(const CaptureChange &)
{
    present({});
    refresh();
}

void CursorPanel::showEvent(QShowEvent *)
{
    refresh();
}

void CursorPanel::refresh()
{
    m_queries.cancel({this});
    const std::optional<TimeRange> selected = m_selection.item().span();
    const std::optional<Time> time =
        m_selection.cursor() || !selected ? m_selection.cursor() : selected->start;
    if (!time || !isVisible()) {
        m_caption->setText(tr("Point at a time and press 1 to place a cursor."));
        return present({});
    }
    const QString where = m_selection.cursor()
        ? tr("At the cursor, %1.")
        : tr("At the start of the selection, %1. Press 1 to place a cursor.");
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [at = *time](ConfiguredStore &store) {
            return Tables{taskStateTable(store, at), objectStateTable(store, at),
                          signalValueTable(store, at)};
        },
        [this, caption = where.arg(text::instant(*time, capture().timeScale()))](Tables tables) {
            m_caption->setText(caption);
            present(std::move(tables));
        });
}

void CursorPanel::present(Tables tables)
{
    for (std::size_t index = 0; index < tables.size(); ++index) {
        m_tables[index]->setVisible(index == 0 || !tables[index].rows.empty());
        m_tables[index]->setTable(std::move(tables[index]), capture().timeScale());
    }
}

} // namespace cpt
