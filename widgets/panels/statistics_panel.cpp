#include "widgets/panels/statistics_panel.h"

#include "model/text/analysis_titles.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"

namespace cpt {

StatisticsPanel::StatisticsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_choice(new Picker(tr("Analysis"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_empty(makeParagraph(Tone::Muted, {}, Qt::AlignCenter)),
      m_table(makeTable(tr("Statistics")))
{
    m_empty->hide();
    followFilter(*m_table);

    QVBoxLayout *layout = layOut({m_choice}, *m_caption);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);

    connect(&selection, &Selection::rangeChanged, this, &StatisticsPanel::refresh);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &StatisticsPanel::refresh);
    connect(m_table, &QTableView::clicked, this,
            [this](const QModelIndex &index) { follow(index, false); });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { follow(index, true); });
    connect(&queries, &Queries::statisticsChanged, this, &StatisticsPanel::refresh);
    followCapture({});
}

void StatisticsPanel::followCapture(const CaptureChange &change)
{
    QList<Picker::Item> items;
    for (const Analysis &analysis : analyses()) {
        if (!analysis.applies(capture()))
            continue;
        const text::AnalysisWords words = text::wordsFor(analysis, capture());
        items << Picker::Item{words.title, text::from(analysis.key), words.note};
    }
    m_choice->setItems(items);
    m_choice->setVisible(!items.isEmpty());
    m_latest = {};
    if (change.hasNewRows() || items.isEmpty())
        m_table->setTable({}, capture().timeScale());
    refresh();
}

void StatisticsPanel::showAnalysis(std::string_view key)
{
    if (const int index = m_choice->findData(text::from(key)); index >= 0)
        m_choice->setCurrentIndex(index);
}

void StatisticsPanel::refresh()
{
    const Analysis *analysis = analysisNamed(m_choice->currentData().toString().toStdString());
    m_caption->setText(analysis ? tr("Computing…") : tr("This capture has no tasks."));
    if (!analysis || !m_queries.statistics())
        return;
    const TimeRange range = m_selection.range();
    auto known = m_selection.hasRange() ? nullptr : m_queries.statistics();
    known = m_latest.second && m_latest.first == range ? m_latest.second : known;
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [=](ConfiguredStore &store) {
            AnalysisContext context(store, range, known);
            ResultTable table = analysis->compute(context);
            return Result{range, analysis, context.sharedSummary(), std::move(table)};
        },
        [this](Result result) { present(std::move(result)); });
}

void StatisticsPanel::present(Result result)
{
    m_latest = {result.range, result.statistics};
    m_caption->setText(
        tr("Over %1. %2")
            .arg(rangeWords(result.range), text::verdict(*result.statistics, capture())));
    m_empty->setText(text::wordsFor(*result.analysis, capture()).whenEmpty);
    m_empty->setVisible(result.table.rows.empty());
    m_table->setVisible(!result.table.rows.empty());
    m_table->setTable(std::move(result.table), capture().timeScale());
}

void StatisticsPanel::follow(const QModelIndex &index, bool orBestInRow)
{
    if (const std::optional<Link> link = m_table->linkAt(index, orBestInRow))
        m_selection.follow(*link);
}

} // namespace cpt
