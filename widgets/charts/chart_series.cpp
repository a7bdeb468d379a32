#include "widgets/charts/chart_series.h"

#include "widgets/charts/chart_painter.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QScatterSeries>

#include <map>

namespace cpt {
namespace {

/// The time to fill an outline grows with the square of its corners.
constexpr qsizetype kMostCornersInArea = 96;

QAbstractSeries *makeArea(const QList<QPointF> &upper, const QList<QPointF> &lower, QColor colour)
{
    auto *area = new QAreaSeries;
    area->setUpperSeries(new QLineSeries(area));
    area->setLowerSeries(new QLineSeries(area));
    area->upperSeries()->replace(upper);
    area->lowerSeries()->replace(lower);
    area->setPen(Qt::NoPen);
    area->setBrush(colour);
    return area;
}

/// Builds bars from area series, since Qt's bar series take categories and not places on an axis.
QList<QAbstractSeries *> makeBars(const ChartSeries &series, const ChartLayout &layout,
                                  QColor colour)
{
    const bool rows = series.shape == ChartSeries::Rows;
    std::map<int, Interval> columns;
    for (const ChartItem &item : series.items) {
        const QRectF bar = (rows ? layout.rowBarOf(item) : layout.barOf(item)) & layout.plot;
        const Interval own{bar.top(), bar.bottom()};
        for (int x = qRound(bar.left()); x < qRound(bar.right()); ++x) {
            Interval &column = columns.try_emplace(x, own).first->second;
            column = column.united(own);
        }
    }

    QList<QAbstractSeries *> areas;
    QList<QPointF> upper;
    QList<QPointF> lower;
    for (auto column = columns.begin(); column != columns.end();) {
        const auto [left, height] = *column;
        int right = left;
        for (; column != columns.end() && column->first == right && column->second == height;
             ++column)
            ++right;
        const double foot = rows ? height.high : layout.positionOf({0, 0}).y();
        for (const auto &[edge, y] : {std::pair(&upper, height.low), {&lower, height.high}}) {
            *edge << layout.valueAt(QPointF(left, foot)) << layout.valueAt(QPointF(left, y))
                  << layout.valueAt(QPointF(right, y)) << layout.valueAt(QPointF(right, foot));
        }
        if (upper.size() >= kMostCornersInArea || column == columns.end())
            areas << makeArea(std::exchange(upper, {}), std::exchange(lower, {}), colour);
    }
    return areas;
}

} // namespace

QList<QAbstractSeries *> makeQtSeries(const ChartSeries &series, const ChartLayout &layout,
                                      const Theme &theme)
{
    const QColor colour = colourOf(series, theme);
    if (series.shape == ChartSeries::Bars || series.shape == ChartSeries::Rows)
        return makeBars(series, layout, colour);

    QList<QPointF> points;
    for (const ChartItem &item : series.items)
        points << item.at;
    if (series.shape == ChartSeries::Line) {
        auto *line = new QLineSeries;
        line->replace(points);
        line->setPen(QPen(colour, 1));
        return {line};
    }
    const bool rings = series.shape == ChartSeries::Rings;
    auto *dots = new QScatterSeries;
    dots->setMarkerSize(dotSizeOf(series));
    dots->setPen(QPen(rings ? colour : QColor(Qt::transparent), 1.1));
    dots->setBrush(rings ? QColor(Qt::transparent) : colour);
    dots->replace(points);
    return {dots};
}

} // namespace cpt
