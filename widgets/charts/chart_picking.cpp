#include "widgets/charts/chart_picking.h"

#include <QLineF>

#include <cmath>

namespace cpt {
namespace {

constexpr double kReach = 12;
/// A late job is preferred to another item that is up to this many pixels nearer.
constexpr double kSlack = 2;

double distanceTo(const ChartItem &item, ChartSeries::Shape shape, const ChartLayout &layout,
                  QPointF position)
{
    const QPointF at = layout.positionOf(item.at);
    if (shape == ChartSeries::Rows)
        return std::abs(at.y() - position.y()) <= layout.rowHeight() / 2 ? 0 : kReach + 1;
    if (shape != ChartSeries::Bars)
        return QLineF(at, position).length();
    const QRectF bar = layout.barOf(item);
    return std::max({bar.left() - position.x(), position.x() + 1 - bar.right(), 0.0});
}

} // namespace

const ChartItem *pickedItem(const ChartContent &content, const ChartLayout &layout,
                            QPointF position)
{
    const double left = layout.hasRows ? layout.area.left() - layout.plot.left() : -kSlack;
    const double edge = layout.hasRows ? 0 : kSlack;
    if (!layout.plot.adjusted(left, -edge, kSlack, edge).contains(position))
        return nullptr;

    const ChartItem *best = nullptr;
    std::pair<double, double> least{kReach, 0};
    for (const ChartSeries &series : content.series) {
        for (const ChartItem &item : series.items) {
            const bool thin = series.shape != ChartSeries::Bars || layout.barOf(item).width() < 3;
            const double favour = series.ink == ThemedColour::Violation && thin ? kSlack : 0;
            const std::pair rank{distanceTo(item, series.shape, layout, position) - favour,
                                 -std::abs(item.at.y())};
            if (rank < least) {
                least = rank;
                best = &item;
            }
        }
    }
    return best;
}

std::vector<const ChartItem *> itemsInOrder(const ChartContent &content)
{
    std::vector<const ChartItem *> items;
    for (const ChartSeries &series : content.series) {
        for (const ChartItem &item : series.items) {
            if (!content.y.rows.empty() || content.x.range.contains(item.at.x()))
                items.push_back(&item);
        }
    }
    const auto key = [&](const ChartItem *item) {
        return std::pair(content.y.rows.empty() ? item->at.x() : item->at.y(),
                         item->link.span.value_or(TimeRange()).start);
    };
    std::stable_sort(items.begin(), items.end(),
                     [&](const auto *left, const auto *right) { return key(left) < key(right); });
    items.erase(
        std::unique(items.begin(), items.end(),
                    [&](const auto *left, const auto *right) { return key(left) == key(right); }),
        items.end());
    return items;
}

} // namespace cpt
