#include "widgets/tracks/canvas.h"

#include "widgets/tracks/tints.h"

#include <cmath>

namespace cpt {
namespace {

/// Runs of fewer pixels than this are faster to write one by one than to copy with a call.
constexpr int kShortestCopied = 8;

} // namespace

const QStaticText &LabelCache::label(const QString &text, const QFont &font)
{
    constexpr qsizetype most = 4096;
    if (m_labels.size() > most)
        m_labels.clear();
    QStaticText &label = m_labels[{text, font}];
    if (label.text() != text) {
        label.setTextFormat(Qt::PlainText);
        label.setText(text);
        label.prepare({}, font);
    }
    return label;
}

Canvas::Canvas(QPaintDevice &device, LabelCache &labels)
    : m_image(dynamic_cast<QImage *>(&device)),
      m_pixels(m_image && m_image->depth() == 32 ? reinterpret_cast<QRgb *>(m_image->bits())
                                                 : nullptr),
      m_stride(m_pixels ? m_image->bytesPerLine() / 4 : 0),
      m_painter(&device),
      m_labels(labels),
      m_scale(device.devicePixelRatio()),
      m_clip(0, 0, device.width(), device.height())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::clipTo(const QRectF &area)
{
    m_painter.setClipRect(area);
    m_clip = QRectF(area.topLeft() * m_scale, area.size() * m_scale).toRect();
    if (m_image)
        m_clip &= m_image->rect();
}

void Canvas::fill(double left, double top, double right, double bottom, QColor colour)
{
    fill(columnsOf(left, right), rowsOf(top, bottom), colour.rgb());
}

void Canvas::fillBlock(Pixels columns, Pixels rows, QRgb colour)
{
    const int width = columns.to - columns.from;
    if (!m_pixels) {
        m_painter.fillRect(QRectF(QPointF(columns.from, rows.from) / m_scale,
                                  QPointF(columns.to, rows.to) / m_scale),
                           QColor(colour));
    } else if (width < kShortestCopied) {
        QRgb *row = m_pixels + rows.from * m_stride + columns.from;
        for (int y = rows.from; y < rows.to; ++y, row += m_stride)
            std::fill_n(row, width, colour);
    } else {
        // Copying is vectorised, where filling is not. So the filled part doubles until it is a
        // row.
        QRgb *first = m_pixels + rows.from * m_stride + columns.from;
        std::fill_n(first, kShortestCopied, colour);
        for (int done = kShortestCopied; done < width; done *= 2)
            std::copy_n(first, std::min(done, width - done), first + done);
        for (int y = 1; y < rows.to - rows.from; ++y)
            std::copy_n(first, width, first + y * m_stride);
    }
}

void Canvas::fill(const QRectF &area, QColor colour)
{
    fill(area.left(), area.top(), area.right(), area.bottom(), colour);
}

void Canvas::veil(const QRectF &area, QColor colour, double opacity)
{
    if (!m_pixels) {
        colour.setAlphaF(static_cast<float>(opacity));
        return m_painter.fillRect(area.toRect(), colour);
    }
    const Pixels columns = columnsOf(area.left(), area.right());
    const Pixels rows = rowsOf(area.top(), area.bottom());
    const QRgb over = colour.rgb();
    QRgb under = over;
    QRgb mixed = over;
    for (int y = rows.from; y < rows.to; ++y) {
        for (int x = columns.from; x < columns.to; ++x) {
            QRgb &pixel = m_pixels[y * m_stride + x];
            if (pixel != under)
                mixed = Tints(under = pixel, over).at(opacity);
            pixel = mixed;
        }
    }
}

void Canvas::arrow(QPointF centre, bool pointsDown, QColor colour)
{
    constexpr int reach = 5;
    const auto stroke = [&](QPainter &painter, QPointF at) {
        const QPointF wing = pointsDown ? QPointF(3.5, 0) : QPointF(0, 3.5);
        const QPointF point = pointsDown ? QPointF(0, 1.75) : QPointF(1.75, 0);
        painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({at - wing - point, at + point, at + wing - point}));
    };
    if (!m_pixels)
        return stroke(m_painter, centre);
    QImage &drawing = m_labels.drawing(std::uint64_t{colour.rgb()} << 1U | (pointsDown ? 1U : 0U));
    if (drawing.isNull() || drawing.devicePixelRatio() != m_scale) {
        drawing =
            QImage(QSize(2 * reach, 2 * reach) * m_scale, QImage::Format_ARGB32_Premultiplied);
        drawing.setDevicePixelRatio(m_scale);
        drawing.fill(Qt::transparent);
        QPainter painter(&drawing);
        painter.setRenderHint(QPainter::Antialiasing);
        stroke(painter, {reach, reach});
    }
    m_painter.drawImage(centre.toPoint() - QPoint(reach, reach), drawing);
}

void Canvas::hatch(const QRectF &area, QColor colour)
{
    constexpr double spacing = 7;
    const double left = std::max(area.left(), m_clip.left() / m_scale);
    const double right = std::min(area.right(), (m_clip.right() + 1) / m_scale);
    fill(area.left(), area.top(), area.left(), area.bottom(), colour);
    fill(area.right(), area.top(), area.right(), area.bottom(), colour);

    // Lines are used because a pattern brush blurs when scaled and is lost in SVG.
    QList<QLineF> lines;
    const auto first = static_cast<int>(std::floor((left - area.height()) / spacing));
    for (int line = first; line * spacing < right; ++line) {
        const double x = line * spacing;
        const double from = std::max(x, left);
        const double to = std::min(x + area.height(), right);
        if (from < to)
            lines.append({from, area.bottom() - (from - x), to, area.bottom() - (to - x)});
    }
    m_painter.setPen(QPen(colour, 1));
    m_painter.drawLines(lines);
}

bool Canvas::labelIfItFits(const QRectF &area, const QString &text, QColor colour,
                           Qt::Alignment alignment)
{
    const QStaticText &label = m_labels.label(text, m_painter.font());
    const double spare = area.width() - label.size().width();
    if (spare < 0)
        return false;

    double x = area.left();
    if (alignment & Qt::AlignHCenter)
        x += spare / 2;
    else if (alignment & Qt::AlignRight)
        x += spare;
    m_painter.setPen(colour);
    m_painter.drawStaticText(
        QPointF(std::round(x), std::round(area.center().y() - label.size().height() / 2)), label);
    return true;
}

void Canvas::label(const QRectF &area, const QString &text, QColor colour, Qt::Alignment alignment)
{
    if (!labelIfItFits(area, text, colour, alignment))
        labelIfItFits(area,
                      m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle,
                                                         static_cast<int>(area.width()) - 2),
                      colour, alignment);
}

} // namespace cpt
