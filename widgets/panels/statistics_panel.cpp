#include "widgets/panels/statistics_panel.h"

#include "model/analysis/lineup.h"
#include "model/analysis/tables.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"

#include <QBoxLayout>

namespace cpt {
namespace {

auto statisticsOver(TimeRange range)
{
    return [range](Store &store) {
        return std::make_shared<const Statistics>(computeStatistics(store, range));
    };
}

} // namespace

StatisticsPanel::StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_capture(queries.capture()),
      m_lineup(entityLineup(*m_capture)),
      m_caption(makePlainLabel(Tone::Muted, tr("Computing…"))),
      m_table(new TableView(tr("Statistics by task")))
{
    m_caption->setContentsMargins(8, 6, 8, 6);
    m_caption->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_table);

    connect(&selection, &Selection::rangeChanged, this, &StatisticsPanel::refresh);
    connect(m_table, &QTableView::activated, this, &StatisticsPanel::goToWorstJob);
    connect(m_table, &QTableView::clicked, this,
            [this](const QModelIndex &index) { m_selection.reveal({.entity = entityAt(index)}); });

    m_queries.ask({this, Whole, Queries::Pace::Slow}, statisticsOver(TimeRange::all()),
                  [this](std::shared_ptr<const Statistics> statistics) {
                      m_whole = std::move(statistics);
                      refresh();
                      emit wholeCaptureComputed(m_whole);
                  });
}

void StatisticsPanel::refresh()
{
    if (!m_selection.hasRange()) {
        present(m_whole);
        return;
    }
    m_queries.ask({this, Range, Queries::Pace::Slow}, statisticsOver(m_selection.range()),
                  [this](std::shared_ptr<const Statistics> statistics) {
                      if (m_selection.hasRange())
                          present(std::move(statistics));
                  });
}

void StatisticsPanel::present(std::shared_ptr<const Statistics> statistics)
{
    m_shown = std::move(statistics);
    if (!m_shown)
        return;
    if (m_lineup.empty()) {
        m_caption->setText(tr("This capture has no tasks."));
        return;
    }
    m_caption->setText(tr("Over %1. %2 Double-click a row for its worst job.")
                           .arg(text::range(m_shown->window, m_capture->span, m_capture->timeBase),
                                text::verdict(*m_shown, *m_capture)));
    m_table->setTable(entityTable(*m_capture, *m_shown, StatisticsPart::All), m_capture->timeBase);
}

EntityId StatisticsPanel::entityAt(const QModelIndex &index) const
{
    return m_lineup[m_table->tableModel().sourceRow(index.row())];
}

void StatisticsPanel::goToWorstJob(const QModelIndex &index)
{
    const EntityId entity = entityAt(index);
    const EntityStatistics &own = m_shown->entities[entity];
    const bool byCet =
        own.rt.count == 0 || m_table->tableModel().column(index.column()).key.starts_with("cet");
    const Time start =
        own.jobs == 0 ? m_shown->window.start : (byCet ? own.cet : own.rt).greatestAt;
    m_queries.ask(
        {this, WorstJob}, [=](Store &store) { return inspectJob(store, entity, start); },
        [this](Inspection item) { m_selection.reveal(std::move(item)); });
}

} // namespace cpt
