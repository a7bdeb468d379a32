#include "widgets/charts/history_chart.h"

#include "widgets/theme.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>

namespace cpt {
namespace {

constexpr std::size_t kMostDots = 150;

/// A round step that cuts `extent` into about three.
double roundStep(double extent)
{
    const double decade = std::pow(10, std::floor(std::log10(extent / 3)));
    for (const double multiple : {1, 2, 5}) {
        if (decade * multiple * 4 >= extent)
            return decade * multiple;
    }
    return decade * 10;
}

QCategoryAxis *makeAxis(double extent, const std::function<QString(double)> &label,
                        const Theme &theme, const QFont &font)
{
    auto *axis = new QCategoryAxis;
    axis->setRange(0, extent);
    axis->setStartValue(-extent);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    const double step = std::max(roundStep(extent), 1.0);
    for (int tick = 0; tick * step <= extent; ++tick)
        axis->append(label(tick * step), tick * step);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(font);
    axis->setLabelsColor(theme.mutedText);
    axis->setGridLineColor(theme.grid);
    axis->setLinePenColor(theme.border);
    return axis;
}

} // namespace

HistoryChart::HistoryChart(Content content, QWidget *parent)
    : QChartView(parent),
      m_content(std::move(content)),
      m_timeUnit(text::unitFor(m_content.window.length(), m_content.base))
{
    const Theme theme = Theme::matching(palette());
    setAccessibleName(m_content.title);
    setRenderHint(QPainter::Antialiasing);
    setMinimumWidth(250);
    chart()->setTitle(QStringLiteral("<span>%1</span>").arg(m_content.title.toHtmlEscaped()));
    chart()->setTitleFont(scaledFont(font(), 1, QFont::DemiBold));
    chart()->setTitleBrush(theme.text);
    chart()->legend()->hide();
    chart()->setBackgroundBrush(theme.canvas);
    chart()->setBackgroundRoundness(0);
    chart()->setMargins({6, 2, 12, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);

    auto *line = new QLineSeries;
    QList<QPointF> points;
    for (const Sample &sample : m_content.samples)
        points << pointOf(sample);
    line->replace(points);
    line->setPen(QPen(m_content.colour, 1.3));
    chart()->addSeries(line);
    if (m_content.samples.size() <= kMostDots)
        addDots(m_content.colour, 4, [](const Sample &) { return true; });
    addDots(theme.doubt, 6, [](const Sample &sample) { return sample.doubtful; });
    addDots(theme.violation, 8, [](const Sample &sample) { return sample.missed; });
    addAxes();
}

void HistoryChart::addAxes()
{
    const Theme theme = Theme::matching(palette());
    const QFont small = scaledFont(font(), 0.85);
    double highest = 1;
    for (const Sample &sample : m_content.samples)
        highest = std::max(highest, sample.value);

    const auto brief = [&](double value) {
        return m_content.isDuration
            ? text::exactIn(Duration(std::llround(value)),
                            text::unitFor(Duration(std::llround(highest)), m_content.base))
            : text::brief(value);
    };
    const auto elapsed = [&](double ns) {
        return text::exactIn(Duration(std::llround(ns)), m_timeUnit);
    };
    const double length = std::max(static_cast<double>(toNs(m_content.window.length())), 1.0);
    chart()->addAxis(makeAxis(length, elapsed, theme, small), Qt::AlignBottom);
    chart()->addAxis(makeAxis(highest * 1.1, brief, theme, small), Qt::AlignLeft);
    for (QAbstractSeries *series : chart()->series()) {
        for (QAbstractAxis *axis : chart()->axes())
            series->attachAxis(axis);
    }
}

void HistoryChart::addDots(QColor colour, double size,
                           const std::function<bool(const Sample &)> &wanted)
{
    QList<QPointF> points;
    for (const Sample &sample : m_content.samples) {
        if (wanted(sample))
            points << pointOf(sample);
    }
    auto *dots = new QScatterSeries;
    dots->replace(points);
    dots->setMarkerSize(size);
    dots->setColor(colour);
    dots->setBorderColor(Qt::transparent);
    chart()->addSeries(dots);
}

void HistoryChart::mouseMoveEvent(QMouseEvent *event)
{
    const Sample *sample = sampleNear(event->position());
    viewport()->setCursor(sample ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(
        event->globalPosition().toPoint(),
        sample ? tr("%1 at %2")
                     .arg(valueText(sample->value), text::instant(sample->start, m_content.base))
               : QString(),
        this);
}

void HistoryChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (const Sample *sample = sampleNear(event->position()))
        emit sampleClicked(sample->start);
}

QPointF HistoryChart::pointOf(const Sample &sample) const
{
    return {static_cast<double>(toNs(sample.start - m_content.window.start)), sample.value};
}

const Sample *HistoryChart::sampleNear(QPointF position) const
{
    const Sample *nearest = nullptr;
    double least = 14;
    for (const Sample &sample : m_content.samples) {
        const double distance = QLineF(chart()->mapToPosition(pointOf(sample)), position).length();
        if (distance < least) {
            least = distance;
            nearest = &sample;
        }
    }
    return nearest;
}

QString HistoryChart::valueText(double value) const
{
    return m_content.isDuration
        ? text::exactDuration(Duration(std::llround(value)), m_content.base)
        : (value == std::floor(value) ? text::amount(std::llround(value)) : text::ratio(value));
}

} // namespace cpt
