#include "widgets/panels/statistics_panel.h"

#include "model/text/analysis_titles.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "widgets/links.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/panel_layout.h"
#include "widgets/panels/table_view.h"

#include <QComboBox>

namespace cpt {

StatisticsPanel::StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_capture(queries.capture()),
      m_choice(new QComboBox(this)),
      m_caption(makePlainLabel(Tone::Muted, tr("Computing…"))),
      m_empty(makePlainLabel(Tone::Muted)),
      m_table(new TableView(tr("Statistics")))
{
    m_choice->setAccessibleName(tr("Analysis"));
    m_choice->setMaxVisibleItems(20);
    for (const Analysis &analysis : analyses()) {
        if (!analysis.applies(*m_capture))
            continue;
        const text::AnalysisWords words = text::wordsFor(analysis, *m_capture);
        m_choice->addItem(words.title, text::from(analysis.key));
        m_choice->setItemData(m_choice->count() - 1,
                              QStringLiteral("<p>%1</p>").arg(words.note.toHtmlEscaped()),
                              Qt::ToolTipRole);
    }
    m_choice->setVisible(m_choice->count() > 0);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_empty->hide();

    QVBoxLayout *layout = layOutPanel(*this, {m_choice}, *m_caption);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);

    connect(&selection, &Selection::rangeChanged, this, &StatisticsPanel::refresh);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &StatisticsPanel::refresh);
    connect(m_table, &QTableView::clicked, this,
            [this](const QModelIndex &index) { follow(index, false); });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { follow(index, true); });
    m_queries.ask(
        {this, Whole, Queries::Pace::Slow},
        [](Store &store) { return AnalysisContext(store, TimeRange::all()).sharedSummary(); },
        [this](std::shared_ptr<const Statistics> statistics) {
            m_whole = std::move(statistics);
            refresh();
            emit wholeCaptureComputed(m_whole);
        });
}

void StatisticsPanel::showAnalysis(std::string_view key)
{
    if (const int index = m_choice->findData(text::from(key)); index >= 0)
        m_choice->setCurrentIndex(index);
}

std::string StatisticsPanel::shownAnalysis() const
{
    return m_choice->currentData().toString().toStdString();
}

void StatisticsPanel::refresh()
{
    const Analysis *analysis = analysisNamed(shownAnalysis());
    m_caption->setText(analysis ? tr("Computing…") : tr("This capture has no tasks."));
    if (!analysis || !m_whole)
        return;
    const TimeRange range = m_selection.range();
    auto known = m_selection.hasRange() ? nullptr : m_whole;
    known = m_latest.first == range ? m_latest.second : known;
    m_queries.ask(
        {this, Table, Queries::Pace::Slow},
        [=](Store &store) {
            AnalysisContext context(store, range, known);
            ResultTable table = analysis->compute(context);
            return Result{range, analysis, context.sharedSummary(), std::move(table)};
        },
        [this](Result result) { present(std::move(result)); });
}

void StatisticsPanel::present(Result result)
{
    m_latest = {result.range, result.statistics};
    m_caption->setText(tr("Over %1. %2")
                           .arg(text::range(result.range, m_capture->span, m_capture->timeBase),
                                text::verdict(*result.statistics, *m_capture)));
    m_empty->setText(text::wordsFor(*result.analysis, *m_capture).whenEmpty);
    m_empty->setVisible(result.table.rows.empty());
    m_table->setVisible(!result.table.rows.empty());
    m_table->setTable(std::move(result.table), m_capture->timeBase);
}

/// A row's last link is that to its worst job, and its first that to its task.
void StatisticsPanel::follow(const QModelIndex &index, bool orBestInRow)
{
    const std::vector<TableValue> &row = m_table->tableModel().figuresAt(index.row());
    std::optional<Link> link = row[static_cast<std::size_t>(index.column())].link;
    if (!link || !link->span) {
        link = row.front().link;
        for (const TableValue &figure : row)
            link = orBestInRow && figure.link ? figure.link : link;
    }
    if (link)
        followLink(*link, m_queries, {this, Following}, m_selection);
}

} // namespace cpt
