#include "widgets/timeline/import_overview_view.h"

#include "model/analysis/query/presentation.h"
#include "model/text/numbers.h"

#include <QEvent>

#include <cassert>

namespace cpt {
namespace {

/// The caption is as high as the minimap, whose place it takes.
constexpr int kCaptionHeight = 38;

} // namespace

ImportOverviewView::ImportOverviewView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Timeline, still loading"));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ImportOverviewView::setOverview(std::shared_ptr<const ImportOverview> overview)
{
    m_overview = std::move(overview);
    if (m_overview) {
        m_capture = {m_overview->capture};
        setOrigin(m_capture, TimeOrigin::Start);
        m_theme = Theme::matching(palette()).in(m_capture);
        m_rows = layOutRows(m_capture, m_settings);
        // Lanes that the overview lacks are left out, since an empty lane implies that nothing ran.
        std::erase_if(m_rows, [&](const Row &row) {
            return row.lane ? !m_overview->cells.contains(*row.lane)
                            : row.section >= Section::Objects;
        });
        int top = 0;
        for (Row &row : m_rows)
            row.top = std::exchange(top, top + row.height);
        m_frame = Frame::of(m_overview->cells);
        makeRoom();
        setAccessibleDescription(caption());
    } else {
        m_capture = {};
        m_rows = {};
        m_frame = {};
        m_fraction = 0;
        m_room = {};
    }
    update();
}

/// Changes the ruler's length only when it is far off, so that the picture grows without shifting.
void ImportOverviewView::makeRoom()
{
    constexpr double leastShare = 0.125;
    const TimeRange span = m_overview->capture.span;
    const Duration read = std::max(span.length(), Viewport::kShortest);
    const Duration expected =
        read + (padded(span, 1.05 / std::clamp(m_fraction, leastShare, 1.0) - 1).end - span.end);
    if (m_room < read || m_room < expected / 4 * 3 || m_room / 4 * 3 > expected)
        m_room = expected;
}

Scene ImportOverviewView::scene() const
{
    assert(m_overview);
    const Capture &capture = m_capture;
    const double left = std::min(m_settings.headerWidth, width() / 2);
    return {
        capture,
        m_theme,
        m_settings,
        m_rows,
        m_frame,
        nullptr,
        {{capture.span.start, capture.span.start + m_room}, left, std::max(width() - left, 1.0)},
        font(),
        std::max(height() - kCaptionHeight, 1)};
}

QString ImportOverviewView::caption() const
{
    assert(m_overview);
    return tr("Still loading. This is a rough picture of the events read so far: %1.")
        .arg(text::amount(m_overview->capture.events));
}

void ImportOverviewView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    if (!m_overview)
        return;
    const Scene current = scene();
    QImage image(QSize(width(), current.height) * devicePixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    {
        Canvas canvas(image, m_labels);
        paintScene(canvas, current);
        paintUnread(canvas, current);
    }
    painter.drawImage(0, kCaptionHeight, image);
    painter.fillRect(0, kCaptionHeight - 1, width(), 1, m_theme.border);
    painter.setPen(m_theme.text);
    painter.drawText(QRect(14, 0, width() - 28, kCaptionHeight), Qt::AlignVCenter, caption());
}

void ImportOverviewView::paintUnread(Canvas &canvas, const Scene &scene) const
{
    const QRectF unread(QPointF(scene.viewport.xOf(scene.capture.span.end), kRulerHeight),
                        QPointF(scene.viewport.right(), scene.height));
    for (const Row &row : scene.visibleRows()) {
        const QRectF area = scene.laneArea(row) & unread;
        if (!row.lane || area.isEmpty()) // A heading keeps its legend.
            continue;
        canvas.fill(area, m_theme.panel);
        canvas.fill(area.left(), area.top(), area.left() + 2, area.bottom(), m_theme.accent);
    }
    canvas.painter().setFont(font());
    canvas.labelIfItFits(unread.adjusted(8, 0, -8, 0), tr("Not read yet"), m_theme.mutedText);
}

void ImportOverviewView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_overview)
        m_theme = Theme::matching(palette()).in(m_overview->capture);
    QWidget::changeEvent(event);
}

} // namespace cpt
