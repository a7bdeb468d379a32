#pragma once

#include <QImage>

#include <functional>

// These functions render a painting as a bitmap, or as the bytes of a PNG or SVG file.
namespace cpt {

/// Paints all of a device.
using Painting = std::function<void(QPaintDevice &)>;

/// Paints an image with `scale` pixels per unit of `size`. Throws std::bad_alloc if it is too big.
QImage imageOf(QSize size, double scale, const Painting &paint);

QByteArray pngOf(const QImage &image);
QByteArray svgOf(QSize size, const Painting &paint, int dotsPerInch = 96);

} // namespace cpt
