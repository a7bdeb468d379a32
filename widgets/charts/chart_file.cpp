#include "widgets/charts/chart_file.h"

#include "widgets/charts/chart_painter.h"
#include "widgets/image_files.h"

#include <QGuiApplication>
#include <QPainter>

#include <cassert>

namespace cpt {
namespace {

constexpr int kWidth = 720;
constexpr int kLeastHeight = 340;
constexpr int kRowHeight = 18;
constexpr int kCaptionHeight = 56;
constexpr int kFileMargin = 8;
constexpr int kPngScale = 2;

void paintPicture(QPaintDevice &device, QSize each, std::span<const ChartContent> charts,
                  const Theme &theme)
{
    QPainter painter(&device);
    QFont font = QGuiApplication::font();
    font.setPixelSize(14);
    QRectF place(QPointF(), each);
    for (ChartContent chart : charts) {
        if (!chart.y.rows.empty())
            chart.y.range.low = 0;
        painter.fillRect(place, theme.canvas);
        painter.setFont(font);
        paintChart(painter, place.adjusted(kFileMargin, kFileMargin, -kFileMargin, -kCaptionHeight),
                   chart, theme);
        painter.setFont(scaledFont(font, 0.8));
        painter.setPen(theme.mutedText);
        painter.drawText(
            place.adjusted(2 * kFileMargin, each.height() - kCaptionHeight + 6, -kFileMargin, 0),
            Qt::TextWordWrap, chart.caption + u'\n' + chart.source);
        place.translate(each.width(), 0);
    }
}

} // namespace

QByteArray chartFile(std::span<const ChartContent> charts, ChartFormat format, const Theme &theme)
{
    assert(!charts.empty());
    if (format == ChartFormat::Csv) {
        QByteArray bytes;
        for (const ChartContent &chart : charts)
            bytes += (bytes.isEmpty() ? chart.csvHeader : QByteArray()) + chart.csvRows;
        return bytes;
    }

    const int rows = static_cast<int>(charts.front().y.rows.size());
    const QSize each(kWidth, std::max(kLeastHeight, (rows + 5) * kRowHeight) + kCaptionHeight);
    const QSize size(each.width() * static_cast<int>(charts.size()), each.height());
    const auto paint = [&](QPaintDevice &device) { paintPicture(device, each, charts, theme); };
    return format == ChartFormat::Png ? pngOf(imageOf(size, kPngScale, paint)) : svgOf(size, paint);
}

} // namespace cpt
