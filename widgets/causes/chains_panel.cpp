#include "widgets/causes/chains_panel.h"

#include "model/analysis/checks/statistics.h"
#include "model/analysis/tables/chain_tables.h"
#include "model/text/causes/chain_words.h"
#include "model/text/numbers.h"
#include "widgets/causes/chain_chart.h"
#include "widgets/causes/chain_suggestions.h"
#include "widgets/causes/trails.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/picker.h"
#include "widgets/panels/prose_label.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

#include <cmath>

namespace cpt {

ChainsPanel::ChainsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_chain(new Picker(tr("Chain"))),
      m_metric(new Picker(tr("Figure"))),
      m_draw(new QPushButton(tr("Show on the Timeline"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_suggestions(new ChainSuggestions),
      m_body(new QWidget),
      m_chart(new ChartView),
      m_figures(makeTable(tr("Figures of the chain"))),
      m_longest(makeTable(tr("Longest instances"))),
      m_headline(new ProseLabel([this](const Link &link) { follow(link); })),
      m_cause(new ProseLabel([this](const Link &link) { follow(link); })),
      m_hops(makeTable(tr("Hops of the instance"))),
      m_way(makeParagraph(Tone::Muted))
{
    arrange();
    for (Picker *picker : {m_chain, m_metric}) {
        connect(picker, &QComboBox::activated, this, [this, picker] {
            m_draws = true;
            presentChain(picker == m_chain);
        });
    }
    connect(m_suggestions, &ChainSuggestions::chosen, this, [this](const ChainRule &rule) {
        m_wanted = text::from(rule.name);
        m_draws = true;
        setFocus(); // The card is about to go, and would hand the focus to the next field.
        emit chainRequested(rule);
    });
    connect(m_suggestions, &ChainSuggestions::otherRequested, this,
            [this] { emit chainRequested({}); });
    connect(m_draw, &QPushButton::clicked, this, &ChainsPanel::draw);
    connect(m_chart, &ChartView::linkActivated, this, &ChainsPanel::follow);
    connect(m_longest->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                m_draws |= index.isValid();
                if (index.isValid())
                    chooseInstance(m_longest->tableModel().sourceRow(index.row()));
            });
    connect(m_figures, &QTableView::clicked, this, [this](const QModelIndex &index) {
        m_metric->setCurrentIndex(static_cast<int>(m_figures->tableModel().sourceRow(index.row())));
        m_draws = true;
        presentChain(false);
    });
    connect(m_hops, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (const std::optional<Link> link = m_hops->linkAt(index, true))
            follow(*link);
        else
            draw();
    });
    connect(&selection, &Selection::rangeChanged, this, &ChainsPanel::invalidate);
    connect(&queries, &Queries::statisticsChanged, this, &ChainsPanel::invalidate);
    followCapture({});
}

void ChainsPanel::arrange()
{
    auto *pages = new QTabWidget;
    pages->addTab(m_chart, tr("Distribution"));
    pages->addTab(m_figures, tr("Figures"));
    pages->addTab(m_longest, tr("Longest"));
    pages->setTabPosition(QTabWidget::South);
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);

    m_headline->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_hops->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *card = new QWidget;
    auto *story = new QVBoxLayout(card);
    story->setContentsMargins(0, 0, 8, 4);
    story->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{m_headline, m_cause, m_hops, m_way})
        story->addWidget(part);
    story->addStretch(1);
    auto *scroller = new QScrollArea;
    scroller->setWidget(card);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto *row = new QHBoxLayout(m_body);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(12);
    row->addWidget(pages, 1);
    row->addWidget(scroller, 2);
    QVBoxLayout *column = layOut({m_chain, m_metric, m_draw}, *m_caption);
    column->addWidget(m_suggestions, 1);
    column->addWidget(m_body, 1);
    column->addStretch(0);
}

void ChainsPanel::followCapture(const CaptureChange &)
{
    m_chains.reset();
    m_trail.reset();
    m_body->hide();
    m_suggestions->hide();
    invalidate();
}

void ChainsPanel::invalidate()
{
    m_isStale = true;
    m_queries.cancel({this, Measuring});
    if (isVisible())
        refresh();
}

void ChainsPanel::showEvent(QShowEvent *)
{
    if (m_isStale)
        refresh();
}

void ChainsPanel::showWorst(const Check &check)
{
    m_wanted = text::from(check.name);
    m_wantedMetric = chainMetricNamed(check.metricName);
    m_draws = true;
    invalidate();
}

void ChainsPanel::refresh()
{
    m_caption->setText(tr("Computing…"));
    const std::shared_ptr<const Statistics> &statistics = m_queries.statistics();
    if (!statistics)
        return;
    m_isStale = false;
    if (!m_selection.hasRange())
        return presentChains({statistics, &statistics->chains});
    m_queries.ask(
        {this, Measuring, Queries::Pace::Slow},
        [range = m_selection.range()](ConfiguredStore &store) {
            return std::make_shared<const std::vector<ChainResult>>(
                measureChains(store, settingsOf(store.capture()).chains, range));
        },
        [this](Chains chains) { presentChains(std::move(chains)); });
}

const ChainResult *ChainsPanel::chain() const
{
    const auto index = static_cast<std::size_t>(m_chain->currentIndex());
    return m_chains && index < m_chains->size() ? &(*m_chains)[index] : nullptr;
}

ChainMetric ChainsPanel::metric() const
{
    return kChainMetrics[static_cast<std::size_t>(std::max(m_metric->currentIndex(), 0))];
}

void ChainsPanel::presentChains(Chains chains)
{
    m_chains = std::move(chains);
    QList<Picker::Item> items;
    for (const ChainResult &each : *m_chains)
        items << Picker::Item{text::from(each.rule.name), text::from(each.rule.name),
                              text::from(joinSteps(each.rule.steps))};
    items << Picker::Item{tr("Add a chain…"), 0};
    const QVariant before = m_chain->count() > 1 ? m_chain->currentData() : QVariant();
    m_chain->setItems(items, m_wanted.isEmpty() ? before : std::exchange(m_wanted, {}));
    m_chain->setVisible(!m_chains->empty());
    presentChain(m_chain->currentData() != before);
}

void ChainsPanel::presentChain(bool choosesMetric)
{
    m_queries.cancel({this, Explaining});
    m_queries.cancel({this, Suggesting});
    const ChainResult *shown = chain();
    const bool hasFigures = shown && shown->instances() > 0;
    m_metric->setVisible(hasFigures);
    m_draw->setVisible(hasFigures);
    m_body->setVisible(hasFigures);
    m_suggestions->hide();
    if (!shown)
        return presentSuggestions();
    m_caption->setText(m_selection.hasRange()
                           ? tr("Over %1. %2")
                                 .arg(rangeWords(m_selection.range()),
                                      text::chainCounts(*shown, capture().timeScale()))
                           : text::chainCounts(*shown, capture().timeScale()));
    if (!hasFigures)
        return;

    QList<Picker::Item> items;
    for (const ChainMetric each : kChainMetrics) {
        const SummaryStats &stats = (*shown)[each].stats;
        const QString greatest = stats.count == 0
            ? text::unknown()
            : text::duration(Duration(std::llround(stats.greatest)), capture().timeBase);
        items << Picker::Item{tr("%1: up to %2").arg(text::chainMetricName(each), greatest),
                              Picker::keyOf(each), text::chainMetricDefinition(each)};
    }
    m_metric->setItems(
        items,
        Picker::keyOf(std::exchange(m_wantedMetric, {})
                          .value_or(choosesMetric ? foremostMetric(*shown) : metric())));
    m_chart->setContent(chainChart(*shown, metric(), capture()));
    m_figures->setTable(chainFigureTable(*shown), capture().timeScale());
    m_longest->setTable(longestTable(*shown, metric()), capture().timeScale());
    m_way->setText(text::chainWay(*shown, capture()));
    chooseInstance(0);
}

void ChainsPanel::presentSuggestions()
{
    m_caption->setText(tr("Computing…"));
    m_queries.ask({this, Suggesting, Queries::Pace::Slow}, suggestChains,
                  [this](const std::vector<ChainSuggestion> &suggestions) {
                      m_caption->setText(
                          suggestions.empty()
                              ? tr("A chain measures the time from a sensor to an actuator. "
                                   "This capture suggests no further chain.")
                              : tr("A chain measures the time from a sensor to an actuator. "
                                   "Click one to define it."));
                      m_suggestions->setSuggestions(suggestions, capture());
                      m_suggestions->show();
                  });
}

void ChainsPanel::chooseInstance(std::size_t place)
{
    const ChainResult *shown = chain();
    if (!shown || place >= (*shown)[metric()].longest.size()) {
        m_trail.reset();
        m_headline->setProse({});
        m_cause->setProse({});
        return m_hops->hide();
    }
    m_queries.ask(
        {this, Explaining, Queries::Pace::Slow},
        [chains = m_chains, shown, metric = metric(), place,
         range = m_selection.range()](ConfiguredStore &store) {
            return explainInstance(store, *shown, metric, (*shown)[metric].longest[place], range);
        },
        [this](const ChainExplanation &explanation) { present(explanation); });
}

void ChainsPanel::present(const ChainExplanation &explanation)
{
    const text::InstanceText words = text::tell(explanation, capture());
    const bool isLate = explanation.limit && explanation.span.length() > *explanation.limit;
    setTone(*m_headline, isLate ? Tone::Violation : Tone::Normal);
    m_headline->setProse(words.headline);
    m_cause->setProse(words.cause);
    m_hops->setTable(hopTableForPeople(explanation, capture()), capture().timeScale());
    m_hops->setFixedHeight(m_hops->horizontalHeader()->sizeHint().height()
                           + m_hops->verticalHeader()->length()
                           + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    m_hops->show();
    m_trail = trailOf(explanation, m_chain->currentText().toStdString());
    if (std::exchange(m_draws, false))
        draw();
}

void ChainsPanel::draw()
{
    if (m_trail)
        m_selection.showTrail(m_trail);
}

/// A link to a bare stretch of time stands for an instance.
void ChainsPanel::follow(const Link &link)
{
    const ChainResult *shown = chain();
    if (link.entity != EntityId::None || link.object != ObjectId::None)
        return m_selection.follow(link);
    if (!shown || !link.span)
        return;
    const std::vector<ChainInstance> &longest = (*shown)[metric()].longest;
    m_draws = true;
    chooseInstance(static_cast<std::size_t>(
        std::ranges::find(longest, *link.span, &ChainInstance::span) - longest.begin()));
}

} // namespace cpt
