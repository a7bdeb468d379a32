#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QStaticText>

namespace cpt {

/// Laid-out labels, kept from frame to frame. They are always plain text.
class LabelCache {
public:
    const QStaticText &label(const QString &text, const QFont &font);

private:
    QHash<std::pair<QString, QFont>, QStaticText> m_labels;
};

/// What lanes are drawn on. On an image it writes rectangles straight into the scanlines, which is
/// some twenty times faster than QPainter; on other devices, such as SVG, it uses the painter.
class Canvas {
public:
    Canvas(QPaintDevice &device, LabelCache &labels);

    QPainter &painter() { return m_painter; }

    void clipTo(const QRectF &area);

    /// Snaps to device pixels, and is never less than one wide or high. `colour` must be opaque.
    void fill(double left, double top, double right, double bottom, QColor colour);
    void fill(const QRectF &area, QColor colour);

    void hatch(const QRectF &area, QColor colour);

    /// Draws `text` only if it fits in `area`, and says whether it did.
    bool labelIfItFits(const QRectF &area, const QString &text, QColor colour,
                       Qt::Alignment alignment = Qt::AlignHCenter);

    /// Shortens `text` as needed.
    void label(const QRectF &area, const QString &text, QColor colour,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    QImage *m_image;
    uchar *m_pixels;
    QPainter m_painter;
    LabelCache &m_labels;
    double m_scale;
    QRect m_clip; ///< in device pixels
};

} // namespace cpt
