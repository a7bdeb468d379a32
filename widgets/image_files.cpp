#include "widgets/image_files.h"

#include "model/text/markup.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace cpt {

QImage imageOf(QSize size, double scale, const Painting &paint)
{
    QImage image(size * scale, QImage::Format_RGB32);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    image.setDevicePixelRatio(scale);
    paint(image);
    return image;
}

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(QSize size, const Painting &paint, int dotsPerInch)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(dotsPerInch);
    generator.setTitle(QStringLiteral("Counterpoint"));
    generator.setDescription({});
    paint(generator);
    return text::withLegalCharacters(buffer.data());
}

} // namespace cpt
