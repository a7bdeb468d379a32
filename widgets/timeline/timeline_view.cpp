#include "widgets/timeline/timeline_view.h"

#include "widgets/timeline/header_input.h"
#include "widgets/timeline/marks.h"
#include "widgets/timeline/timeline_input.h"

#include <QEvent>
#include <QScrollBar>
#include <QToolTip>

namespace cpt {
namespace {

constexpr double kEdgeMargin = 0.005;

} // namespace

TimelineView::TimelineView(Queries &queries, Selection &selection, QWidget *parent)
    : QAbstractScrollArea(parent),
      m_queries(queries),
      m_selection(selection),
      m_capture(queries.capture()),
      m_theme(Theme::matching(palette()).in(*m_capture)),
      m_settings(ViewSettings::initialFor(*m_capture)),
      m_bounds(padded(m_capture->span, kEdgeMargin)),
      m_visible(confined(m_bounds, m_bounds)),
      m_lanes(new LaneEditor(*this, selection))
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    new TimelineInput(*this, selection);
    new HeaderInput(*this, *m_lanes);

    connect(&selection, &Selection::itemChanged, this, &TimelineView::redraw);
    connect(&selection, &Selection::rangeChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::revealRequested, this, &TimelineView::reveal);
    connect(&selection, &Selection::spanRequested, this,
            [this](TimeRange span) { setVisibleRange(padded(span, 0.1)); });
    layOut();
}

Scene TimelineView::scene() const
{
    const int left = std::min(headerWidth(), viewport()->width() / 2);
    return {*m_capture,
            m_theme,
            m_settings,
            m_rows,
            m_frame,
            m_statistics.get(),
            {m_visible, static_cast<double>(left), std::max(viewport()->width() - left, 1) * 1.0},
            font(),
            viewport()->height(),
            verticalScrollBar()->value(),
            m_selection.item().entity,
            m_currentRow,
            m_headerPointer};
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
    if (!row.lane)
        toggle(settings.collapsed, row.section);
    else if (settings.shrunk.erase(*row.lane) == 0)
        toggle(settings.unfolded, row.entity());
    setSettings(std::move(settings));
}

void TimelineView::setStatistics(std::shared_ptr<const Statistics> statistics)
{
    m_statistics = std::move(statistics);
    refresh();
    emit statisticsChanged();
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
    if (const int least = row.bottom() + row.height - bar.pageStep(); scroll < least) {
        const auto firstWhole = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row &each) {
            return each.top - frozen >= least;
        });
        scroll = firstWhole == m_rows.end() ? least : firstWhole->top - frozen;
    }
    bar.setValue(std::min(scroll, row.top - frozen));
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
        {this, Frames},
        [request = FrameRequest::forRows(rows, current.viewport, m_settings),
         statistics = m_statistics](Store &store) {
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
