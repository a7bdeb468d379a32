#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QStaticText>

namespace cpt {

/// Keeps laid-out labels and small drawings from frame to frame. Labels are always plain text.
class LabelCache {
public:
    const QStaticText &label(const QString &text, const QFont &font);

    /// Returns the drawing with this key, which is null at first.
    QImage &drawing(std::uint64_t key) { return m_drawings[key]; }

private:
    QHash<std::pair<QString, QFont>, QStaticText> m_labels;
    QHash<std::uint64_t, QImage> m_drawings;
};

/// Draws lanes on a device. On an image it writes rectangles straight into the scanlines, which is
/// some twenty times faster than QPainter. On other devices, such as SVG, it uses the painter.
class Canvas {
public:
    /// Holds a run of the device's columns or rows that lies inside the clip. It may be empty.
    struct Pixels {
        int from = 0;
        int to = 0;
    };

    Canvas(QPaintDevice &device, LabelCache &labels);

    QPainter &painter() { return m_painter; }

    void clipTo(const QRectF &area);

    /// Fills an area snapped to device pixels, at least one wide and high. `colour` must be opaque.
    void fill(double left, double top, double right, double bottom, QColor colour);
    void fill(const QRectF &area, QColor colour);

    /// These functions split fill() into steps, for loops over thousands of cells.
    Pixels columnsOf(double left, double right) const
    {
        return snapped(left, right, m_clip.left(), m_clip.right() + 1);
    }
    Pixels rowsOf(double top, double bottom) const
    {
        return snapped(top, bottom, m_clip.top(), m_clip.bottom() + 1);
    }
    void fill(Pixels columns, Pixels rows, QRgb colour)
    {
        if (m_pixels && columns.to - columns.from == 1)
            fillColumn(columns.from, rows, colour);
        else if (columns.from < columns.to && rows.from < rows.to)
            fillBlock(columns, rows, colour);
    }

    /// Lays `colour` over an area, so that what is there shows through.
    void veil(const QRectF &area, QColor colour, double opacity);
    void hatch(const QRectF &area, QColor colour);

    /// Draws a fold arrow around `centre`. On an image it is copied from an earlier one, since
    /// stroking it takes as long as the rest of a header.
    void arrow(QPointF centre, bool pointsDown, QColor colour);

    /// Draws `text` only if it fits in `area`, and returns whether it did.
    bool labelIfItFits(const QRectF &area, const QString &text, QColor colour,
                       Qt::Alignment alignment = Qt::AlignHCenter);

    /// Draws `text`, shortened as needed to fit in `area`.
    void label(const QRectF &area, const QString &text, QColor colour,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    int snapped(double value) const
    {
        constexpr int bias = 1 << 24; // The bias makes the cast round down, faster than floor().
        return static_cast<int>(value * m_scale + (bias + 0.5)) - bias;
    }
    Pixels snapped(double from, double to, int least, int most) const
    {
        const int first = snapped(from);
        return {std::max(first, least), std::min(std::max(snapped(to), first + 1), most)};
    }
    void fillColumn(int x, Pixels rows, QRgb colour)
    {
        const qsizetype stride = m_stride;
        QRgb *const column = m_pixels + x;
        for (int y = rows.from; y < rows.to; ++y)
            column[y * stride] = colour;
    }
    void fillBlock(Pixels columns, Pixels rows, QRgb colour);

    QImage *m_image;
    QRgb *m_pixels;     ///< Null unless the pixels can be written directly.
    qsizetype m_stride; ///< In pixels.
    QPainter m_painter;
    LabelCache &m_labels;
    double m_scale;
    QRect m_clip; ///< In device pixels.
};

} // namespace cpt
