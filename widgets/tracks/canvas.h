#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <QStaticText>

#include <span>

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
    /// A run of the device's columns or rows that lies inside the clip. It may be empty.
    struct Pixels {
        int from = 0;
        int to = 0;
    };

    Canvas(QPaintDevice &device, LabelCache &labels);

    QPainter &painter() { return m_painter; }

    void clipTo(const QRectF &area);

    /// Snaps to device pixels, and is never less than one wide or high. `colour` must be opaque.
    void fill(double left, double top, double right, double bottom, QColor colour);
    void fill(const QRectF &area, QColor colour);

    /// The same in steps, for loops over thousands of cells.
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

    /// Gives each unit of x from the left of `band` a colour of its own; 0 leaves it as it is.
    void fillStripes(const QRectF &band, std::span<const QRgb> colours);

    void hatch(const QRectF &area, QColor colour);

    /// Draws `text` only if it fits in `area`, and says whether it did.
    bool labelIfItFits(const QRectF &area, const QString &text, QColor colour,
                       Qt::Alignment alignment = Qt::AlignHCenter);

    /// Shortens `text` as needed.
    void label(const QRectF &area, const QString &text, QColor colour,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    int snapped(double value) const
    {
        constexpr int bias = 1 << 24; // makes the cast round down, at less cost than floor()
        return static_cast<int>(value * m_scale + (bias + 0.5)) - bias;
    }
    Pixels snapped(double from, double to, int least, int most) const
    {
        const int first = snapped(from);
        return {std::max(first, least), std::min(std::max(snapped(to), first + 1), most)};
    }
    void fillColumn(int x, Pixels rows, QRgb colour)
    {
        for (int y = rows.from; y < rows.to; ++y)
            m_pixels[y * m_stride + x] = colour;
    }
    void fillBlock(Pixels columns, Pixels rows, QRgb colour);
    void copyToRows(std::span<const QRgb> colours, int x, Pixels rows);

    QImage *m_image;
    QRgb *m_pixels;     ///< null unless they can be written directly
    qsizetype m_stride; ///< in pixels
    QPainter m_painter;
    LabelCache &m_labels;
    double m_scale;
    QRect m_clip; ///< in device pixels
};

} // namespace cpt
