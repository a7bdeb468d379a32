#include "widgets/charts/chart_pane.h"

#include "widgets/charts/chart_builder.h"
#include "widgets/charts/chart_comparison.h"
#include "widgets/charts/chart_view.h"

#include <QBoxLayout>

namespace cpt {
namespace {

/// Returns `wanted`, moved and cut to lie in `whole`, and no narrower than the axis can label.
Interval confinedTo(Interval wanted, Interval whole, Unit unit)
{
    const bool fractional = unit == Unit::Share || unit == Unit::Ratio;
    const double least = fractional ? whole.length() * 1e-6 : std::max(4.0, whole.length() * 1e-12);
    const double length = std::max(wanted.length(), least);
    if (length >= whole.length() * 0.999)
        return whole;
    const double low = std::clamp(wanted.low, whole.low, whole.high - length);
    return {low, low + length};
}

std::optional<Time> startOf(const Inspection &item)
{
    if (item.job && (item.job->complete() || !item.slice))
        return item.job->span.start;
    return item.slice ? std::optional(item.slice->span.start) : std::nullopt;
}

} // namespace

ChartPane::ChartPane(ChartKind kind, Queries &queries, Selection &selection, QWidget *parent)
    : QWidget(parent),
      m_kind(kind),
      m_queries(queries),
      m_selection(selection),
      m_view(new ChartView),
      m_otherView(new ChartView)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (ChartView *view : {m_view, m_otherView}) {
        layout->addWidget(view, 1);
        connect(view, &ChartView::zoomRequested, this, &ChartPane::zoomTo);
        connect(view, &ChartView::resetRequested, this, &ChartPane::resetZoom);
        connect(view, &ChartView::rowsScrolled, this, &ChartPane::setWindow);
    }
    m_otherView->setLinked(false);
    m_otherView->hide();
    connect(m_view, &ChartView::linkActivated, &selection, &Selection::follow);
    connect(&selection, &Selection::itemChanged, this, &ChartPane::markSelection);
}

void ChartPane::setRequest(const std::optional<ChartRequest> &request)
{
    const std::optional<ChartRequest> before = std::exchange(m_request, request);
    if (before == request && !m_stale)
        return;
    // Reading every task again is slow, and only the highlighted row changes.
    if (m_kind == ChartKind::AcrossTasks && before && request && m_whole
        && before->metric == request->metric && before->range == request->range && stressRow())
        return markSelection();
    if (before != request)
        m_zoom.reset();
    refresh();
}

void ChartPane::setBaseline(Queries *other)
{
    m_other = other;
    m_otherView->setVisible(other != nullptr);
    m_zoom.reset();
    refresh();
}

void ChartPane::invalidate(const CaptureChange &change)
{
    m_stale = true;
    m_whole.reset();
    if (!change.hasNewRows())
        return;
    for (ChartView *view : {m_view, m_otherView}) // Their links have stale ids.
        view->setContent({.title = chartName(m_kind), .whyEmpty = tr("Computing…")});
}

std::vector<ChartContent> ChartPane::charts() const
{
    if (!m_whole)
        return {};
    return m_other ? std::vector{m_view->content(), m_otherView->content()}
                   : std::vector{m_view->content()};
}

void ChartPane::resetZoom()
{
    if (!std::exchange(m_zoom, std::nullopt))
        return;
    fetch(std::nullopt);
    emit zoomed();
}

void ChartPane::followZoom(const ChartPane &leader)
{
    if (!leader.m_zoom)
        resetZoom();
    else if (m_whole && (!m_zoom || m_zoom->x != leader.m_zoom->x))
        zoomTo({leader.m_zoom->x, m_view->content().y.range});
}

void ChartPane::showEvent(QShowEvent *)
{
    if (m_stale)
        refresh();
    else
        markSelection();
}

void ChartPane::refresh()
{
    m_queries.cancel({this, Content});
    m_queries.cancel({this, Place});
    m_whole.reset();
    m_caption = tr("Computing…");
    m_stale = !isVisible();
    if (!m_stale)
        fetch(std::nullopt);
    emit changed();
}

void ChartPane::fetch(std::optional<ChartWindow> zoom)
{
    if (!m_request)
        return;
    ChartRequest request = *m_request;
    request.zoom = zoom;
    m_queries.ask(
        {this, Content, Queries::Pace::Slow},
        [request](ConfiguredStore &store) { return buildChart(store, request); },
        [this](ChartContent own) {
            if (m_other)
                fetchCounterpart(own);
            else
                present(std::move(own), std::nullopt);
        });
}

void ChartPane::fetchCounterpart(const ChartContent &own)
{
    const auto counterpart = counterpartOf(own, *m_queries.capture(), *m_other->capture());
    if (const auto *lacking = std::get_if<ChartContent>(&counterpart))
        return present(own, *lacking);
    m_other->ask(
        {this, Content, Queries::Pace::Slow},
        [request = std::get<ChartRequest>(counterpart)](ConfiguredStore &store) {
            return buildChart(store, request);
        },
        [this, own](ChartContent other) {
            if (const std::optional<ChartWindow> bins = commonBins(own, other))
                fetch(bins);
            else
                present(own, std::move(other));
        });
}

void ChartPane::present(ChartContent own, std::optional<ChartContent> other)
{
    if (other) {
        shareAxes(own, *other);
        nameCaptures(own, *other);
    }
    const bool isWhole = !m_whole || !m_zoom;
    if (isWhole) {
        m_whole = own.window();
        m_caption = other
            ? tr("Left: %1 Right: %2")
                  .arg(own.caption, other->caption.isEmpty() ? other->whyEmpty : other->caption)
            : own.caption;
    }
    m_view->setContent(std::move(own));
    if (other)
        m_otherView->setContent(std::move(*other));
    if (m_kind == ChartKind::AcrossTasks)
        stressRow();
    if (isWhole && m_zoom)
        zoomTo(ChartWindow(*m_zoom));
    markSelection();
    emit changed();
}

void ChartPane::zoomTo(const ChartWindow &wanted)
{
    if (!m_whole)
        return;
    const ChartContent &shown = m_view->content();
    const bool bothWays = m_kind == ChartKind::Scatter;
    const ChartWindow window{confinedTo(wanted.x, m_whole->x, shown.x.unit),
                             bothWays ? confinedTo(wanted.y, m_whole->y, shown.y.unit) : wanted.y};
    if (window.x == m_whole->x && (!bothWays || window.y == m_whole->y))
        return resetZoom();
    m_zoom = window;
    setWindow(window);
    if (m_kind != ChartKind::AcrossTasks)
        fetch(window);
    emit changed();
    emit zoomed();
}

void ChartPane::setWindow(const ChartWindow &window)
{
    m_view->setWindow(window);
    if (m_other)
        m_otherView->setWindow(window);
}

bool ChartPane::stressRow()
{
    std::optional<int> row;
    for (const ChartSeries &series : m_view->content().series) {
        if (m_request && series.items.front().link.entity == m_request->entity)
            row = static_cast<int>(series.items.front().at.y());
    }
    m_view->setStressedRow(row);
    if (m_other && !m_otherView->content().y.rows.empty())
        m_otherView->setStressedRow(row);
    return row.has_value();
}

void ChartPane::markSelection()
{
    m_queries.cancel({this, Place});
    m_view->setSelected(std::nullopt);
    const std::optional<Time> start = startOf(m_selection.item());
    if (!isVisible() || !m_whole || !m_request || !start
        || m_selection.item().entity != m_request->entity)
        return;
    ChartRequest request = m_view->content().request;
    request.entity = m_request->entity;
    m_queries.ask(
        {this, Place},
        [request, start](ConfiguredStore &store) { return placeOfJob(store, request, *start); },
        [this](std::optional<QPointF> place) { m_view->setSelected(place); });
}

} // namespace cpt
