#pragma once

#include <QImage>

#include <functional>

// Pictures as bitmaps and as the bytes of files.
namespace cpt {

/// Paints all of a device.
using Painting = std::function<void(QPaintDevice &)>;

/// With `scale` pixels to each unit of `size`. Throws std::bad_alloc if that is too many.
QImage imageOf(QSize size, double scale, const Painting &paint);

QByteArray pngOf(const QImage &image);
QByteArray svgOf(QSize size, const Painting &paint, int dotsPerInch = 96);

} // namespace cpt
