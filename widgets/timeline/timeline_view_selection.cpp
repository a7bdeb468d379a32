// The parts of TimelineView that pick, step and bring the selection into view.
#include "model/analysis/checks/violations.h"
#include "model/analysis/query/display_order.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/timeline/marks.h"
#include "widgets/timeline/timeline_view.h"

#include <QToolTip>

namespace cpt {
namespace {

constexpr double kPickPixels = 3;

} // namespace

template <typename Done>
void TimelineView::inspectAt(Topic topic, const Row &row, double x, Done done)
{
    const Viewport plot = scene().viewport;
    m_queries.ask(
        {this, topic},
        [lane = *row.lane, time = plot.timeAtX(x), tolerance = plot.durationOf(kPickPixels)](
            Store &store) { return cpt::inspectAt(store, lane, time, tolerance); },
        done);
}

void TimelineView::selectAt(QPointF position)
{
    const Row *row = rowAt(position.y());
    m_steppingLane = row ? row->lane : std::nullopt;
    m_currentRow = row ? std::optional(row->key()) : std::nullopt;
    if (!m_steppingLane)
        m_selection.select({});
    else if (position.x() < scene().viewport.left)
        m_selection.select({.entity = row->entity()});
    else
        inspectAt(Selecting, *row, position.x(),
                  [this](Inspection item) { m_selection.select(std::move(item)); });
}

void TimelineView::selectNext(Direction direction)
{
    if (!m_steppingLane) {
        emit message(tr("Select a slice or a lane first."));
        return;
    }
    m_queries.ask(
        {this, Selecting},
        [lane = *m_steppingLane, direction,
         from = m_selection.item().span().value_or(m_visible).start](Store &store) {
            return inspectNext(store, lane, from, direction);
        },
        [this](Inspection item) {
            if (item.empty())
                emit message(tr("There is nothing further in this lane."));
            else
                m_selection.reveal(std::move(item));
        });
}

void TimelineView::selectNextMiss(Direction direction)
{
    const std::optional<Job> &job = m_selection.item().job;
    const Time edge = direction == Direction::Later ? m_visible.start : m_visible.end;
    m_queries.ask(
        {this, Selecting},
        [direction, statistics = m_statistics,
         from = job ? job->span.start : m_steppedWindow.value_or(edge)](Store &store) {
            const Checks none;
            const Link link =
                nextViolation(store, statistics ? statistics->budgets : none, from, direction)
                    .value_or(Link{});
            const bool isJob = link.entity != EntityId::None && link.span;
            return std::pair(
                isJob ? inspectJob(store, link.entity, link.span->start) : Inspection{}, link.span);
        },
        [this](auto found) { showViolation(std::move(found.first), found.second); });
}

void TimelineView::showViolation(Inspection job, std::optional<TimeRange> window)
{
    if (!job.empty()) {
        m_selection.reveal(std::move(job));
    } else if (window) {
        m_selection.select({});
        setVisibleRange(padded(*window, 0.5));
        m_steppedWindow = window->start;
    } else {
        emit message(tr("There is no further missed deadline or broken budget."));
    }
}

void TimelineView::hoverAt(std::optional<QPointF> position)
{
    m_pointer = position;
    const auto show = [this, position](Inspection item) {
        if (m_pointer != position)
            return;
        m_hovered = std::move(item);
        const QPoint at = viewport()->mapToGlobal(position.value_or(QPointF()).toPoint());
        QToolTip::showText(at, toolTipFor(m_hovered, *m_capture), viewport());
        viewport()->update();
    };
    const Row *row = position ? rowAt(position->y()) : nullptr;
    if (row && row->lane && position->x() >= scene().viewport.left)
        inspectAt(Hovering, *row, position->x(), show);
    else
        show({});
}

/// A job is shown with its surroundings; a slice only scrolls into view.
void TimelineView::reveal()
{
    const Inspection &item = m_selection.item();
    const std::optional<TimeRange> span = item.span();
    if (span && item.job && !item.slice && span->length() > Duration::zero()) {
        setVisibleRange(padded(*span, 0.5));
    } else if (span && !m_visible.contains(span->start)) {
        const Time start = span->start - m_visible.length() / 2;
        setVisibleRange({start, start + m_visible.length()});
    }

    if (m_steppingLane && m_steppingLane->kind != LaneKind::EntitySlices && item.slice)
        return;
    if (item.empty())
        return;
    const ChannelId channel = item.points.empty() ? ChannelId::None : item.points.front().channel;
    ViewSettings settings = m_settings;
    const Lane lane = item.points.empty() ? Lane::slicesOf(item.entity) : Lane::pointsOf(channel);
    if (!settings.isPinned(lane)) {
        settings.collapsed.erase(sectionOf(lane));
        if (const std::optional<Lane> parent = parentOf(*m_capture, lane))
            settings.unfolded.insert(static_cast<EntityId>(parent->owner));
    }
    if (settings.hidden.contains(lane) || settings.filter.isSet())
        settings.revealed = lane;
    setSettings(std::move(settings));

    const auto row = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row &each) {
        return item.points.empty() ? each.entity() == item.entity
                                   : carries(*m_capture, channel, each.channel());
    });
    if (row == m_rows.end())
        return;
    setCurrentRow(*row);
    scrollTo(*row);
}

} // namespace cpt
