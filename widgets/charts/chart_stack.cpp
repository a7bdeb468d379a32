#include "widgets/charts/chart_stack.h"

#include "model/analysis/query/display_order.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QMenu>

namespace cpt {
namespace {

/// A longer menu would not fit on a screen. Late and busy tasks come first.
constexpr qsizetype kMostChoices = 60;

} // namespace

ChartStack::ChartStack(Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent), m_queries(queries), m_selection(selection)
{
    makeColumn(*this);
    addPane();
}

void ChartStack::addPane()
{
    ChartPane *pane =
        m_panes.emplace_back(new ChartPane(ChartKind::OverTime, m_queries, m_selection));
    static_cast<QBoxLayout *>(layout())->addWidget(pane, 1);
    if (m_baseline)
        pane->setBaseline(m_baseline);
    connect(pane, &ChartPane::zoomed, this, [this, pane] {
        for (ChartPane *other : m_panes) {
            if (other != pane)
                other->followZoom(*pane);
        }
    });
    emit paneAdded(pane);
}

void ChartStack::setRequest(const std::optional<ChartRequest> &request)
{
    std::vector<std::optional<ChartRequest>> requests{request};
    if (request) {
        ChartRequest own = *request;
        own.others = m_tasks;
        requests = {own};
        for (const Metric metric : m_metrics) {
            own.metric = metric;
            requests.emplace_back(own);
        }
        for (const ChannelId id : m_signals)
            requests.emplace_back(ChartRequest{.kind = own.kind, .range = own.range, .signal = id});
    }
    while (m_panes.size() < requests.size())
        addPane();
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        m_panes[index]->setVisible(index < requests.size());
        m_panes[index]->setRequest(index < requests.size() ? requests[index] : std::nullopt);
    }
}

void ChartStack::followCapture(const CaptureChange &change)
{
    for (EntityId &id : m_tasks)
        id = change.find(id);
    for (ChannelId &id : m_signals)
        id = change.find(id);
    std::erase(m_tasks, EntityId::None);
    std::erase(m_signals, ChannelId::None);
    for (const Metric metric : std::exchange(m_metrics, {})) {
        if (metric.isTiming() || change.find(metric.counter()) != CounterId::None)
            m_metrics.push_back(metric.isTiming() ? metric : change.find(metric.counter()));
    }
}

template <typename Item>
void ChartStack::addChoice(QMenu &menu, const QString &title, std::vector<Item> &chosen, Item item)
{
    if (menu.actions().size() == kMostChoices)
        return;
    QAction *action = menu.addAction(menuText(title), this, [this, &chosen, item] {
        if (std::erase(chosen, item) == 0)
            chosen.push_back(item);
        emit choiceChanged();
    });
    action->setCheckable(true);
    action->setChecked(std::ranges::count(chosen, item) > 0);
    connect(&m_queries, &Queries::captureChanged, action, &QObject::deleteLater);
}

void ChartStack::fillMenu(QMenu &menu)
{
    const Capture &capture = *m_queries.capture();
    const auto labels = shortEntityLabels(capture);
    QMenu *tasks = menu.addMenu(tr("&Tasks"));
    std::vector<EntityId> ranked = entitiesByConcern(capture);
    std::stable_partition(ranked.begin(), ranked.end(), [&](EntityId id) {
        return capture.entities[id].kind != EntityKind::Runnable;
    });
    for (const EntityId id : ranked)
        addChoice(*tasks, text::from(labels[id]), m_tasks, id);

    QMenu *metrics = menu.addMenu(tr("&Counters and Times"));
    for (const Metric metric : Metric::allOf(capture))
        addChoice(*metrics, metricTitle(metric, capture), m_metrics, metric);

    QMenu *values = menu.addMenu(tr("&Signals"));
    for (const ChannelId id : channelDisplayOrder(capture)) {
        if (capture.channels[id].kind == ChannelKind::Value)
            addChoice(*values, text::from(capture.channels[id].name), m_signals, id);
    }
    values->setEnabled(!values->isEmpty());

    menu.addSeparator();
    menu.addAction(tr("&Remove All"), this,
                   [this] {
                       m_tasks.clear();
                       m_metrics.clear();
                       m_signals.clear();
                       emit choiceChanged();
                   })
        ->setEnabled(!m_tasks.empty() || !m_metrics.empty() || !m_signals.empty());
}

} // namespace cpt
