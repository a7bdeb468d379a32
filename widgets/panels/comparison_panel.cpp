#include "widgets/panels/comparison_panel.h"

#include "model/analysis/checks/checks.h"
#include "model/text/check_words.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"
#include "widgets/links.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/panel_layout.h"
#include "widgets/panels/table_view.h"

#include <QComboBox>

namespace cpt {

ComparisonPanel::ComparisonPanel(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_choice(new QComboBox),
      m_caption(makePlainLabel(Tone::Muted)),
      m_table(new TableView(tr("Comparison")))
{
    m_choice->setAccessibleName(tr("Part of the comparison"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_choice->setToolTip(QStringLiteral("<p>%1</p>").arg(text::rankingNote().toHtmlEscaped()));

    layOutPanel(*this, {m_choice}, *m_caption)->addWidget(m_table, 1);

    connect(&selection, &Selection::rangeChanged, this, &ComparisonPanel::refresh);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ComparisonPanel::showTable);
    connect(m_table, &QTableView::clicked, this, &ComparisonPanel::follow);
    connect(m_table, &QTableView::activated, this, &ComparisonPanel::follow);
}

void ComparisonPanel::setBaseline(Queries &baseline)
{
    m_before = {baseline.capture()};
    present({.caption = tr("Computing…")});
    baseline.ask(
        {this, Baseline, Queries::Pace::Slow},
        [](Store &store) { return AnalysisContext(store, TimeRange::all()).sharedStatistics(); },
        [this](std::shared_ptr<const Statistics> statistics) {
            m_before.statistics = std::move(statistics);
            refresh();
        });
}

void ComparisonPanel::setWholeStatistics(std::shared_ptr<const Statistics> statistics)
{
    m_whole = std::move(statistics);
    refresh();
}

void ComparisonPanel::refresh()
{
    if (!m_before.statistics || !m_whole)
        return;
    m_caption->setText(tr("Computing…"));
    m_queries.ask(
        {this, Comparing, Queries::Pace::Slow},
        [before = m_before, range = m_selection.range(),
         known = m_selection.hasRange() ? nullptr : m_whole](Store &store) -> Result {
            const ComparedRun after{store.sharedCapture(),
                                    AnalysisContext(store, range, known).sharedStatistics()};
            try {
                const Comparison comparison = compare(before, after);
                return {comparison,
                        tr("From %1 to this capture, over %2. %3 %4")
                            .arg(text::from(before.capture->source),
                                 text::range(range, after.capture->span, after.capture->timeBase),
                                 text::comparisonSummary(comparison, before, after),
                                 text::unmatchedSentence(comparison))};
            } catch (const Failure &failure) {
                return {.caption = text::describe(failure)};
            }
        },
        [this, baseline = m_before.capture](Result result) {
            if (baseline == m_before.capture)
                present(std::move(result));
        });
}

void ComparisonPanel::present(Result result)
{
    m_comparison = std::move(result.comparison);
    m_caption->setText(result.caption);

    const QSignalBlocker quiet(m_choice);
    const QVariant chosen = m_choice->currentData();
    m_choice->clear();
    m_choice->addItem(tr("Changes"), Changes);
    if (m_comparison && !m_comparison->limits.empty())
        m_choice->addItem(tr("Limits"), Limits);
    if (m_comparison && !unmatchedTable(*m_comparison).rows.empty())
        m_choice->addItem(tr("On one side only"), Unmatched);
    m_choice->setCurrentIndex(std::max(m_choice->findData(chosen), 0));
    showTable();
}

void ComparisonPanel::showTable()
{
    ResultTable table;
    if (const int chosen = m_choice->currentData().toInt(); m_comparison && chosen == Limits)
        table = checkTable(m_comparison->limits);
    else if (m_comparison)
        table = chosen == Changes ? changeTable(*m_comparison) : unmatchedTable(*m_comparison);
    m_table->setTable(std::move(table), m_queries.capture()->timeBase);
}

void ComparisonPanel::follow(const QModelIndex &index)
{
    const std::vector<TableValue> &row = m_table->tableModel().figuresAt(index.row());
    const std::optional<Link> &own = row[static_cast<std::size_t>(index.column())].link;
    if (const std::optional<Link> link = own ? own : row.front().link)
        followLink(*link, m_queries, {this, Following}, m_selection);
}

} // namespace cpt
