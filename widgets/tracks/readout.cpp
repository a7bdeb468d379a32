#include "widgets/tracks/readout.h"

#include "model/text/numbers.h"
#include "widgets/tracks/counter_words.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct Readouts {
    Q_DECLARE_TR_FUNCTIONS(Readouts)
};

/// Returns the step at `x`, or else the nearest within a few pixels.
template <typename Steps>
auto *stepAt(const Steps &steps, const Viewport &viewport, double x)
{
    double reach = 3;
    decltype(&*steps.begin()) nearest = nullptr;
    for (const auto &step : steps) {
        const double distance =
            std::max({viewport.xOf(step.span.start) - x, x - viewport.xOf(step.span.end), 0.0});
        if (distance <= reach) {
            reach = distance;
            nearest = &step;
        }
    }
    return nearest;
}

QString levelWords(const Step &step)
{
    if (step.low == step.high)
        return text::word(step.high);
    const QString extremes =
        Readouts::tr("%1 to %2").arg(text::amount(step.low), text::amount(step.high));
    return step.mean ? Readouts::tr("%1, mean %2").arg(extremes, text::brief(*step.mean))
                     : extremes;
}

} // namespace

std::vector<Readout> readoutsAt(const Scene &scene, QPointF pointer)
{
    const Row *row = scene.rowAt(pointer.y());
    if (!row || !row->lane || pointer.x() < scene.viewport.left)
        return {};
    const QRectF area = scene.laneArea(*row);
    if (const Step *step = stepAt(scene.frame.steps(*row->lane), scene.viewport, pointer.x()))
        return {{area, levelWords(*step)}};

    std::vector<Readout> readouts;
    const CounterScales scales(scene.capture, scene.settings, scene.frame, {*row},
                               scene.viewport.visible);
    for (std::size_t index = 0; index < row->counters.size(); ++index) {
        const CounterId counter = row->counters[index];
        if (const CounterStep *step =
                stepAt(scales.seriesOf(*row->lane, counter).steps, scene.viewport, pointer.x()))
            readouts.push_back({row->bandIn(area, index),
                                text::from(scene.capture.counterName(counter)) + u' '
                                    + stepWords(scene.capture, counter, *step)});
    }
    return readouts;
}

void paintReadouts(QPainter &painter, const Scene &scene, QPointF pointer)
{
    constexpr double gap = 8;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(scene.font, 0.88, QFont::DemiBold));
    for (const auto &[band, words] : readoutsAt(scene, pointer)) {
        painter.setClipRect(scene.clipOf(*scene.rowAt(pointer.y())));
        const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, words) + QSizeF(10, 2);
        const bool fitsRight = pointer.x() + gap + size.width() <= band.right();
        const QRectF pill(
            {fitsRight ? pointer.x() + gap : pointer.x() - gap - size.width(), band.top() + 2},
            size);
        painter.fillRect(QRectF(std::floor(pointer.x()), band.top(), 1, band.height()),
                         scene.theme.text);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scene.theme.text);
        painter.drawRoundedRect(pill, 3, 3);
        painter.setPen(scene.theme.canvas);
        painter.drawText(pill, Qt::AlignCenter, words);
    }
    painter.restore();
}

} // namespace cpt
