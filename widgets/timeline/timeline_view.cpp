#include "widgets/timeline/timeline_view.h"

#include "model/analysis/checks/violations.h"
#include "model/analysis/query/display_order.h"
#include "widgets/timeline/header_input.h"
#include "widgets/timeline/marks.h"
#include "widgets/timeline/timeline_input.h"
#include "widgets/tracks/readout.h"

#include <QEvent>
#include <QScrollBar>
#include <QToolTip>

namespace cpt {
namespace {

constexpr double kPickPixels = 3;

TimeRange boundsOf(const Capture &capture)
{
    const TimeRange withMargins = padded(capture.span, 0.005);
    return confined(withMargins, withMargins);
}

} // namespace

TimelineView::TimelineView(Queries &queries, Selection &selection, QWidget *parent)
    : QAbstractScrollArea(parent),
      m_queries(queries),
      m_selection(selection),
      m_capture(queries.capture()),
      m_theme(Theme::matching(palette()).in(*m_capture)),
      m_settings(ViewSettings::initialFor(*m_capture)),
      m_bounds(boundsOf(*m_capture)),
      m_visible(m_bounds),
      m_lanes(new LaneEditor(*this, selection))
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_timelineInput = std::make_unique<TimelineInput>(*this, selection);
    m_headerInput = std::make_unique<HeaderInput>(*this, *m_lanes);

    connect(&queries, &Queries::captureChanged, this, &TimelineView::followCapture);
    connect(&queries, &Queries::statisticsChanged, this, &TimelineView::refresh);
    connect(&selection, &Selection::itemChanged, this, &TimelineView::redraw);
    connect(&selection, &Selection::trailChanged, this, &TimelineView::redraw);
    connect(&selection, &Selection::rangeChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::revealRequested, this, &TimelineView::reveal);
    connect(&selection, &Selection::spanRequested, this,
            [this](TimeRange span) { setVisibleRange(padded(span, 0.1)); });
    layOut();
}

void TimelineView::followCapture(const CaptureChange &change)
{
    const ViewSettings before = m_settings;
    const bool choseNoOverlay = before.overlays.empty() && !m_capture->counters.empty();
    m_capture = m_queries.capture();
    m_theme = Theme::matching(palette()).in(*m_capture);
    m_bounds = boundsOf(*m_capture);
    m_visible = confined(m_visible, m_bounds);

    m_settings.renumber(change);
    if (change.hasNewRows() && m_settings.overlays.empty() && !choseNoOverlay)
        m_settings.overlays = ViewSettings::initialFor(*m_capture).overlays;
    m_steppingLane = m_steppingLane ? change.find(*m_steppingLane) : std::nullopt;
    if (m_currentRow && m_currentRow->lane) {
        const std::optional<Lane> found = change.find(*m_currentRow->lane);
        m_currentRow = found ? std::optional(RowKey{m_currentRow->section, found}) : std::nullopt;
    }
    m_hovered = {};
    m_headerPointer = {};
    if (change.hasNewRows() || m_settings != before) // The frame has stale ids.
        m_frame = {};

    layOut();
    emit captureChanged(change);
    emit settingsChanged();
}

Scene TimelineView::scene() const
{
    const int left = std::min(headerWidth(), viewport()->width() / 2);
    return {*m_capture,
            m_theme,
            m_settings,
            m_rows,
            m_frame,
            m_queries.statistics().get(),
            {m_visible, static_cast<double>(left), std::max(viewport()->width() - left, 1) * 1.0},
            font(),
            viewport()->height(),
            verticalScrollBar()->value(),
            m_selection.item().entity,
            m_currentRow,
            m_headerPointer,
            m_selection.trail().get()};
}

const Row *TimelineView::rowAt(double y) const
{
    return scene().rowAt(y);
}

// --- What is shown ---

void TimelineView::setSettings(ViewSettings settings)
{
    if (settings == m_settings)
        return;
    m_settings = std::move(settings);
    layOut();
    emit settingsChanged();
}

void TimelineView::toggleFold(const Row &row)
{
    const auto toggle = [](auto &set, auto member) {
        if (set.erase(member) == 0)
            set.insert(member);
    };
    ViewSettings settings = m_settings;
    if (row.group)
        settings.openGroups[row.group->key] = !row.open.value_or(false);
    else if (row.section == Section::Raised)
        settings.raised.clear();
    else if (!row.lane)
        toggle(settings.collapsed, row.section);
    else if (settings.shrunk.erase(*row.lane) == 0)
        toggle(settings.unfolded, row.entity());
    setSettings(std::move(settings));
}

void TimelineView::setHeaderWidth(int width)
{
    m_lanes->edit(
        [&](ViewSettings &settings) { settings.headerWidth = std::max(width, kNarrowestHeader); });
}

void TimelineView::setCurrentRow(const Row &row)
{
    m_currentRow = row.key();
    m_steppingLane = row.lane;
    redraw();
}

void TimelineView::scrollTo(const Row &row)
{
    const int frozen = scene().frozenHeight();
    QScrollBar &bar = *verticalScrollBar();
    if (row.top < frozen)
        return;
    int scroll = bar.value();
    if (const int least = row.bottom() + kHeadingHeight - bar.pageStep(); scroll < least) {
        const auto firstWhole = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row &each) {
            return each.top - frozen - kHeadingHeight >= least;
        });
        scroll = firstWhole == m_rows.end() ? least : firstWhole->top - frozen - kHeadingHeight;
    }
    bar.setValue(std::min(scroll, row.top - frozen - (row.isHeading() ? 0 : kHeadingHeight)));
}

void TimelineView::setHeaderPointer(const HeaderPointer &pointer)
{
    if (std::exchange(m_headerPointer, pointer) != pointer)
        redraw();
}

// --- Moving in time ---

void TimelineView::setVisibleRange(TimeRange range)
{
    range = confined(range, m_bounds);
    if (std::exchange(m_visible, range) == range)
        return;
    m_steppedWindow.reset();
    QToolTip::hideText();
    refresh();
    emit visibleRangeChanged();
}

void TimelineView::zoom(double factor, std::optional<double> x)
{
    const Viewport plot = scene().viewport;
    if (!x && m_pointer && m_pointer->x() >= plot.left)
        x = m_pointer->x();
    setVisibleRange(plot.zoomed(factor, x.value_or(plot.left + plot.width / 2)));
}

void TimelineView::pan(double pixels)
{
    Duration shift = scene().viewport.durationOf(pixels);
    if (shift == Duration::zero() && pixels != 0)
        shift = Duration(pixels < 0 ? -1 : 1);
    setVisibleRange({m_visible.start + shift, m_visible.end + shift});
}

void TimelineView::fitAll()
{
    setVisibleRange(m_bounds);
}

void TimelineView::fitSelection()
{
    if (m_selection.hasRange())
        setVisibleRange(padded(m_selection.range(), 0.05));
    else if (const std::optional<TimeRange> span = m_selection.item().span())
        setVisibleRange(padded(*span, 0.5));
}

// --- Selecting ---

template <typename Done>
void TimelineView::inspectAt(Topic topic, const Row &row, double x, const Done &done)
{
    const Viewport plot = scene().viewport;
    m_queries.ask(
        {this, topic, Queries::Pace::Steady},
        [lane = *row.lane, time = plot.timeAtX(x), tolerance = plot.durationOf(kPickPixels)](
            ConfiguredStore &store) { return cpt::inspectAt(store, lane, time, tolerance); },
        done);
}

void TimelineView::selectAt(QPointF position, const std::function<void()> &next)
{
    const Row *row = rowAt(position.y());
    m_steppingLane = row ? row->lane : std::nullopt;
    m_currentRow = row ? std::optional(row->key()) : std::nullopt;
    if (!m_steppingLane)
        m_selection.select({});
    else if (position.x() < scene().viewport.left)
        m_selection.select({.entity = row->entity(), .object = row->object()});
    else
        inspectAt(Selecting, *row, position.x(), [this, next](Inspection item) {
            m_selection.select(std::move(item));
            if (next)
                next();
        });
}

void TimelineView::selectNext(Direction direction)
{
    if (!m_steppingLane) {
        emit message(tr("Select a slice or a lane first."));
        return;
    }
    m_queries.ask(
        {this, Selecting, Queries::Pace::Steady},
        [lane = *m_steppingLane, direction,
         from = m_selection.item().span().value_or(m_visible).start](ConfiguredStore &store) {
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
        {this, Selecting, Queries::Pace::Steady},
        [direction, statistics = m_queries.statistics(),
         from = job ? job->span.start : m_steppedWindow.value_or(edge)](ConfiguredStore &store) {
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
        m_selection.revealPath(std::move(job));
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
    // Over a counter's band, a tooltip would only hide the readout.
    if (row && row->lane && row->footIn(scene().laneArea(*row)).contains(*position))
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

    if (item.empty()
        || (item.slice && m_steppingLane && m_steppingLane->kind == LaneKind::CoreSlices))
        return;
    const ChannelId channel = item.points.empty() ? ChannelId::None : item.points.front().channel;
    ViewSettings settings = m_settings;
    Lane lane = item.points.empty() ? Lane::slicesOf(item.entity) : Lane::pointsOf(channel);
    if (item.isOnObject())
        lane = Lane::eventsOf(item.object);
    if (!settings.isPinned(lane)) {
        settings.collapsed.erase(sectionOf(lane));
        const std::optional<Lane> parent = parentOf(*m_capture, lane);
        if (parent)
            settings.unfolded.insert(static_cast<EntityId>(parent->owner));
        const auto group = ThreadGroups(*m_capture).of(parent.value_or(lane));
        if (group && (!group->opensAtFirst || settings.openGroups.contains(group->key)))
            settings.openGroups[group->key] = true;
    }
    if (settings.hidden.contains(lane) || settings.filter.isSet() || item.isOnObject())
        settings.revealed = lane;
    setSettings(std::move(settings));

    const auto row = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row &each) {
        return item.points.empty() ? each.lane == lane
                                   : carries(*m_capture, channel, each.channel());
    });
    if (row == m_rows.end())
        return;
    setCurrentRow(*row);
    scrollTo(*row);
}

// --- Drawing ---

void TimelineView::previewRange(std::optional<TimeRange> range)
{
    m_preview = range;
    viewport()->update();
}

std::optional<TimeRange> TimelineView::shadedRange() const
{
    return m_preview || !m_selection.hasRange() ? m_preview : m_selection.range();
}

RulerTags TimelineView::rulerTags() const
{
    const Scene current = scene();
    RulerTags tags = m_tagSource ? m_tagSource(current) : RulerTags();
    if (const std::optional<TimeRange> range = shadedRange())
        tags.push_back(tagOf(current, *range));
    return tags;
}

void TimelineView::paintEvent(QPaintEvent *)
{
    const Scene current = scene();
    const QSize pixels = viewport()->size() * devicePixelRatio();
    if (m_image.size() != pixels) {
        m_image = QImage(pixels, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(devicePixelRatio());
        m_imageIsStale = true;
    }
    if (RulerTags tags = rulerTags(); std::exchange(m_imageIsStale, false) || tags != m_imageTags) {
        m_imageTags = std::move(tags);
        Canvas canvas(m_image, m_labels);
        paintScene(canvas, current, m_imageTags);
    }

    QPainter painter(viewport());
    painter.drawImage(0, 0, m_image);
    if (const std::optional<TimeRange> range = shadedRange())
        shadeRange(painter, current, *range);
    outlineItem(painter, current, m_hovered, QPen(m_theme.mutedText, 1));
    outlineItem(painter, current, m_selection.item(), QPen(m_theme.text, 1.6));
    if (m_pointer)
        paintReadouts(painter, current, *m_pointer);
}

void TimelineView::resizeEvent(QResizeEvent *)
{
    layOut();
}

void TimelineView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_theme = Theme::matching(palette()).in(*m_capture);
        redraw();
    }
    QAbstractScrollArea::changeEvent(event);
}

void TimelineView::scrollContentsBy(int, int)
{
    refresh();
}

void TimelineView::layOut()
{
    m_rows = layOutRows(*m_capture, m_settings);
    const int page = viewport()->height() - kRulerHeight;
    verticalScrollBar()->setRange(0, std::max(heightOf(m_rows) - page, 0));
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setSingleStep(24);
    refresh();

    const Viewport plot = scene().viewport;
    emit plotMoved(static_cast<int>(plot.left), static_cast<int>(plot.width));
}

void TimelineView::refresh()
{
    constexpr int marginForScrolling = 96;
    const Scene current = scene();
    const RowRefs rows = current.visibleRows(marginForScrolling);
    m_queries.ask(
        {this, Frames, Queries::Pace::Steady},
        [request = FrameRequest::forRows(rows, current.viewport, m_settings),
         statistics = m_queries.statistics()](ConfiguredStore &store) {
            return Frame::read(store, request, statistics.get());
        },
        [this](Frame frame) {
            m_frame = std::move(frame);
            redraw();
            emit frameArrived();
        });
    redraw();
}

void TimelineView::redraw()
{
    m_imageIsStale = true;
    viewport()->update();
}

} // namespace cpt
