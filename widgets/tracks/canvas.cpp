#include "widgets/tracks/canvas.h"

#include <cmath>

namespace cpt {
namespace {

/// Runs of fewer pixels than this are faster to write one by one than to copy with a call.
constexpr int kShortestCopied = 5;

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
        for (int x = columns.from; x < columns.to; ++x)
            fillColumn(x, rows, colour);
    } else {
        const std::span first(m_pixels + rows.from * m_stride + columns.from,
                              static_cast<std::size_t>(width));
        std::fill(first.begin(), first.end(), colour);
        copyToRows(first, columns.from, {rows.from + 1, rows.to});
    }
}

void Canvas::copyToRows(std::span<const QRgb> colours, int x, Pixels rows)
{
    if (colours.size() < kShortestCopied) {
        for (const QRgb colour : colours)
            fillColumn(x++, rows, colour);
        return;
    }
    for (int y = rows.from; y < rows.to; ++y)
        std::copy(colours.begin(), colours.end(), m_pixels + y * m_stride + x);
}

void Canvas::fill(const QRectF &area, QColor colour)
{
    fill(area.left(), area.top(), area.right(), area.bottom(), colour);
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
