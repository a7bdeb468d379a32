#include "widgets/timeline/minimap.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"
#include "widgets/tracks/occupancy.h"

#include <QMouseEvent>

namespace cpt {
namespace {

constexpr int kHeight = 38;
constexpr double kTickHeight = 6;

/// Load is averaged over this many pixels, so that it reads as a level and not as stripes.
constexpr double kPixelsAveraged = 6;

/// With no cores to show, the strip shows where the packets lie.
std::vector<ChannelId> channelsShown(const Capture &capture)
{
    return capture.cores.empty() ? channelDisplayOrder(capture) : std::vector<ChannelId>();
}

FrameRequest requestFor(const Capture &capture, const Viewport &whole)
{
    FrameRequest request{.range = whole.visible, .resolution = whole.durationOf(1)};
    for (const CoreId core : capture.cores.ids())
        request.lanes.insert(request.lanes.end(), {Lane::slicesOn(core), Lane::lossesOn(core)});
    for (const EntityId entity : capture.entities.ids()) {
        if (capture.entities[entity].deadline)
            request.lanes.push_back(Lane::jobsOf(entity));
    }
    for (const ChannelId channel : channelsShown(capture))
        request.lanes.push_back(Lane::pointsOf(channel));
    for (const ChannelId channel : capture.channels.ids())
        request.lanes.push_back(Lane::lossesOf(channel));
    return request;
}

void paintLoad(Canvas &canvas, const Theme &theme, const Viewport &whole, const Frame &frame,
               const Capture &capture)
{
    const QRectF plot(QPointF(whole.left, kTickHeight), QPointF(whole.right(), kHeight - 1));
    for (const double y : {plot.top(), plot.center().y()})
        canvas.fill(plot.left(), y, plot.right(), y, theme.grid);

    Occupancy occupancy({whole.visible, 0, whole.width / kPixelsAveraged});
    for (const CoreId core : capture.cores.ids()) {
        for (Cell cell : frame.cells(Lane::slicesOn(core))) {
            cell.busy /= std::ssize(capture.cores);
            occupancy.add(cell);
        }
    }
    occupancy.forEachColumn([&](double column, double load) {
        const double x = plot.left() + column * kPixelsAveraged;
        const double y = plot.bottom() - load * plot.height();
        canvas.fill(x, y, x + kPixelsAveraged, plot.bottom(), theme.tint(theme.occupancy, 0.4));
        canvas.fill(x, y, x + kPixelsAveraged, y, theme.occupancy);
    });
    for (const CoreId core : capture.cores.ids()) {
        for (const Cell &loss : frame.cells(Lane::lossesOn(core)))
            canvas.hatch({QPointF(whole.xOf(loss.span.start), plot.top()),
                          QPointF(whole.xOf(loss.span.end), plot.bottom())},
                         theme.doubt);
    }
}

void paintBrokenBudgets(Canvas &canvas, const Viewport &whole, const Checks &budgets, QColor colour)
{
    for (const Check &check : budgets) {
        for (const TimeRange span : check.marks.spans())
            canvas.fill(whole.xOf(span.start) - 1.5, 0, whole.xOf(span.end) + 1.5, kTickHeight,
                        colour);
    }
}

} // namespace

Minimap::Minimap(Queries &queries, TimelineView &view, QWidget *parent)
    : QWidget(parent), m_queries(queries), m_view(view)
{
    setAccessibleName(tr("Overview"));
    setFixedHeight(kHeight);
    setCursor(Qt::PointingHandCursor);
    m_whole.visible = view.wholeRange();
    connect(&view, &TimelineView::visibleRangeChanged, this, qOverload<>(&QWidget::update));
    connect(&queries, &Queries::statisticsChanged, this, &Minimap::redraw);
    connect(&view, &TimelineView::captureChanged, this, [this](const CaptureChange &change) {
        m_whole.visible = m_view.wholeRange();
        if (change.hasNewRows())
            m_frame = {};
        refresh();
        redraw();
    });
    connect(&view, &TimelineView::plotMoved, this, &Minimap::place);
}

void Minimap::place(int left, int width)
{
    if (m_whole.left == left && m_whole.width == width)
        return;
    m_whole.left = left;
    m_whole.width = width;
    refresh();
}

void Minimap::refresh()
{
    m_queries.ask(
        {this, 0, Queries::Pace::Steady},
        [request = requestFor(capture(), m_whole)](ConfiguredStore &store) {
            return Frame::read(store, request);
        },
        [this](Frame frame) {
            m_frame = std::move(frame);
            redraw();
        });
}

void Minimap::redraw()
{
    m_overview = {};
    update();
}

void Minimap::paintEvent(QPaintEvent *)
{
    if (m_overview.size() != size() * devicePixelRatio())
        paintOverview();
    const Theme theme = Theme::matching(palette());
    QPainter painter(this);
    painter.drawImage(0, 0, m_overview);

    const TimeRange visible = m_view.visibleRange();
    if (visible == m_whole.visible)
        return;
    QRectF window(QPointF(m_whole.xOf(visible.start), 1),
                  QPointF(m_whole.xOf(visible.end), kHeight - 2));
    const double widening = std::max(4 - window.width(), 0.0) / 2;
    window.adjust(-widening, 0, widening, 0);

    QColor veil = theme.panel;
    veil.setAlphaF(0.55F);
    painter.fillRect(QRectF(QPointF(m_whole.left, kTickHeight), window.bottomLeft()), veil);
    painter.fillRect(
        QRectF(QPointF(window.right(), kTickHeight), QPointF(m_whole.right(), window.bottom())),
        veil);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 1.5));
    painter.drawRoundedRect(window, 2, 2);
}

void Minimap::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_overview = {};
    QWidget::changeEvent(event);
}

void Minimap::paintOverview()
{
    const Theme theme = Theme::matching(palette());
    m_overview = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
    m_overview.setDevicePixelRatio(devicePixelRatio());
    LabelCache labels;
    Canvas canvas(m_overview, labels);
    canvas.fill(rect(), theme.panel);
    canvas.fill(0, kHeight - 1, width(), kHeight, theme.border);
    canvas.painter().setFont(scaledFont(font(), 0.88));
    QString title = capture().cores.empty() ? tr("Whole capture") : tr("Mean load of all cores");
    if (const auto &statistics = m_queries.statistics();
        statistics && std::ranges::any_of(capture().cores.ids(), [&](CoreId core) {
            return statistics->qualityOfLoad(core) != Quality::Exact;
        }))
        title = tr("Mean load, at least");
    if (capture().timeBase == TimeBase::Order)
        title = tr("Whole capture, in order only");
    const double scaleWidth = capture().cores.empty() ? 0 : 44;
    canvas.label({8, 0, m_whole.left - 16 - scaleWidth, kHeight}, title, theme.mutedText);
    if (!capture().cores.empty()) {
        const QRectF top(m_whole.left - scaleWidth - 5, kTickHeight - 4, scaleWidth, 13);
        canvas.label(top, tr("100%"), theme.mutedText, Qt::AlignRight);
        canvas.label(top.translated(0, kHeight - kTickHeight - 11), text::amount(0),
                     theme.mutedText, Qt::AlignRight);
    }
    canvas.clipTo({m_whole.left, 0, m_whole.width, kHeight - 1});
    canvas.fill(rect(), theme.canvas);

    if (!capture().cores.empty())
        paintLoad(canvas, theme, m_whole, m_frame, capture());
    for (const ChannelId channel : channelsShown(capture())) {
        for (const Cell &points : m_frame.cells(Lane::pointsOf(channel)))
            canvas.fill(m_whole.xOf(points.span.start), kTickHeight, m_whole.xOf(points.span.end),
                        kHeight - kTickHeight, theme.occupancy);
    }
    for (const ChannelId channel : capture().channels.ids()) {
        for (const Cell &loss : m_frame.cells(Lane::lossesOf(channel)))
            canvas.hatch({QPointF(m_whole.xOf(loss.span.start), kTickHeight),
                          QPointF(m_whole.xOf(loss.span.end), kHeight - 3)},
                         theme.doubt);
    }
    for (const EntityId entity : capture().entities.ids()) {
        for (const Cell &job : m_frame.cells(Lane::jobsOf(entity))) {
            const double x = m_whole.xOf(job.span.end);
            if (Duration(job.high) > capture().entities[entity].deadline)
                canvas.fill(x - 1.5, 0, x + 1.5, kTickHeight, theme.violation);
        }
    }
    if (const Statistics *statistics = m_view.scene().statistics)
        paintBrokenBudgets(canvas, m_whole, statistics->budgets, theme.violation);
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    const Time time = m_whole.timeAtX(event->position().x());
    const TimeRange visible = m_view.visibleRange();
    m_grip = visible.contains(time) ? time - visible.start : visible.length() / 2;
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    const Time start = m_whole.timeAtX(event->position().x()) - m_grip;
    m_view.setVisibleRange({start, start + m_view.visibleRange().length()});
}

} // namespace cpt
