#include "widgets/panels/comparison_panel.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/tables/check_tables.h"
#include "model/text/check_words.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"

#include <cassert>

namespace cpt {

ComparisonPanel::ComparisonPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_choice(new Picker(tr("Part of the comparison"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_table(makeTable(tr("Comparison")))
{
    m_choice->setItems({{tr("Changes"), int{Changes}}});
    m_choice->setToolTip(asToolTip(text::rankingNote()));

    layOut({m_choice}, *m_caption)->addWidget(m_table, 1);

    connect(&selection, &Selection::rangeChanged, this, &ComparisonPanel::refresh);
    connect(&queries, &Queries::statisticsChanged, this, &ComparisonPanel::refresh);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ComparisonPanel::showTable);
    connect(m_table, &QTableView::clicked, this, &ComparisonPanel::follow);
    connect(m_table, &QTableView::activated, this, &ComparisonPanel::follow);
}

void ComparisonPanel::setBaseline(Queries *baseline)
{
    assert(baseline);
    connect(baseline, &Queries::captureChanged, this,
            [this, baseline] { readBaseline(*baseline); });
    readBaseline(*baseline);
}

void ComparisonPanel::followCapture(const CaptureChange &)
{
    m_queries.cancel({this, Comparing});
    m_caption->setText(tr("Computing…"));
    m_comparison.reset();
    showTable();
}

void ComparisonPanel::readBaseline(Queries &baseline)
{
    m_before = {baseline.capture()};
    followCapture({});
    baseline.ask(
        {this, Baseline, Queries::Pace::Slow},
        [](ConfiguredStore &store) {
            return AnalysisContext(store, TimeRange::all()).sharedStatistics();
        },
        [this](std::shared_ptr<const Statistics> statistics) {
            m_before.statistics = std::move(statistics);
            refresh();
        });
}

void ComparisonPanel::refresh()
{
    if (!m_before.statistics || !m_queries.statistics())
        return;
    m_caption->setText(tr("Computing…"));
    m_queries.ask(
        {this, Comparing, Queries::Pace::Slow},
        [before = m_before, range = m_selection.range(),
         known = m_selection.hasRange() ? nullptr : m_queries.statistics()](
            ConfiguredStore &store) -> Result {
            const ComparedRun after{store.sharedCapture(),
                                    AnalysisContext(store, range, known).sharedStatistics()};
            try {
                const Comparison comparison = compare(before, after);
                return {
                    comparison,
                    tr("From %1 to this capture, over %2. %3 %4")
                        .arg(text::from(before.capture->source),
                             text::range(range, after.capture->span, after.capture->timeScale()),
                             text::comparisonSummary(comparison, before, after),
                             text::unmatchedSentence(comparison))};
            } catch (const Failure &failure) {
                return {.caption = text::describe(failure)};
            }
        },
        [this](Result result) { present(std::move(result)); });
}

void ComparisonPanel::present(Result result)
{
    m_comparison = std::move(result.comparison);
    m_caption->setText(result.caption);

    QList<Picker::Item> items{{tr("Changes"), int{Changes}}};
    if (m_comparison && !m_comparison->limits.empty())
        items << Picker::Item{tr("Limits"), int{Limits}};
    if (m_comparison && !unmatchedTable(*m_comparison).rows.empty())
        items << Picker::Item{tr("On one side only"), int{Unmatched}};
    m_choice->setItems(items);
    showTable();
}

void ComparisonPanel::showTable()
{
    ResultTable table;
    if (const int chosen = m_choice->currentData().toInt(); m_comparison && chosen == Limits)
        table = checkTable(m_comparison->limits);
    else if (m_comparison)
        table = chosen == Changes ? changeTable(*m_comparison) : unmatchedTable(*m_comparison);
    m_table->setTable(std::move(table), capture().timeScale());
}

void ComparisonPanel::follow(const QModelIndex &index)
{
    const std::vector<TableValue> &row = m_table->tableModel().figuresAt(index.row());
    const std::optional<Link> &own = row[static_cast<std::size_t>(index.column())].link;
    if (const std::optional<Link> link = own ? own : row.front().link)
        m_selection.follow(*link);
}

} // namespace cpt
