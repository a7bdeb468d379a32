#include "widgets/charts/charts_panel.h"

#include "widgets/charts/history_chart.h"
#include "widgets/panels/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace cpt {
namespace {

/// Qt Charts uses up a frame at some 4,000 points in all.
constexpr std::size_t kStretches = 250;

} // namespace

ChartsPanel::ChartsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_capture(queries.capture()),
      m_caption(makePlainLabel(Tone::Muted)),
      m_charts(new QScrollArea)
{
    m_caption->setContentsMargins(8, 6, 8, 2);
    m_caption->setWordWrap(true);
    m_charts->setFrameShape(QFrame::NoFrame);
    m_charts->setWidgetResizable(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_charts, 1);

    connect(&selection, &Selection::itemChanged, this, &ChartsPanel::refresh);
    connect(&selection, &Selection::rangeChanged, this, &ChartsPanel::refresh);
}

void ChartsPanel::showEvent(QShowEvent *)
{
    refresh();
}

void ChartsPanel::refresh()
{
    const EntityId entity = m_selection.item().entity;
    const TimeRange range = m_selection.range();
    if (!isVisible() || (entity == m_entity && range == m_range))
        return;
    m_entity = entity;
    m_range = range;
    if (entity == EntityId::None) {
        m_caption->setText(tr("Select a task to chart its counters, job by job."));
        m_charts->setWidget(new QWidget);
        return;
    }
    m_queries.ask(
        {this, Histories, Queries::Pace::Slow},
        [=](Store &store) { return computeHistory(store, entity, range, kStretches); },
        [this, entity](const History &history) {
            if (entity == m_entity)
                present(history);
        });
}

void ChartsPanel::present(const History &history)
{
    const Entity &entity = m_capture->entities[m_entity];
    const int count = static_cast<int>(history.count);
    const QString caption = history.bySlice
        ? tr("%1: %Ln slice(s) over %2. Click a point to go there.", nullptr, count)
        : tr("%1: %Ln job(s) over %2. Late jobs are red; click a point to go there.", nullptr,
             count);
    m_caption->setText(caption.arg(text::from(entity.name),
                                   text::range(m_range, m_capture->span, m_capture->timeBase)));

    auto *strip = new QWidget;
    auto *layout = new QHBoxLayout(strip);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    const auto add = [&](const QString &title, const std::vector<Sample> &samples,
                         bool isDuration) {
        if (samples.empty())
            return;
        auto *chart = new HistoryChart({title, samples, isDuration,
                                        Theme::matching(palette()).colourOf(entity),
                                        m_range.clampedTo(m_capture->span), m_capture->timeBase});
        connect(chart, &HistoryChart::sampleClicked, this, &ChartsPanel::goToJob);
        layout->addWidget(chart, 1);
    };
    add(history.bySlice ? tr("Length") : tr("Execution time (CET)"), history.time, true);
    for (const CounterId counter : m_capture->allCounters())
        add(text::from(m_capture->counterName(counter)), history.counters[counter], false);
    m_charts->setWidget(strip);
}

void ChartsPanel::goToJob(Time start)
{
    m_queries.ask(
        {this, Jobs},
        [entity = m_entity, start](Store &store) { return inspectJob(store, entity, start); },
        [this](Inspection item) { m_selection.reveal(std::move(item)); });
}

} // namespace cpt
