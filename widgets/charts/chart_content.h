#pragma once

#include "model/analysis/timing/metric_reader.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

// What a chart shows, as a plain value. All of its text is plain text.
namespace cpt {

enum class ChartKind : std::uint8_t { JobStrip, Histogram, OverTime, Scatter, AcrossTasks };
inline constexpr std::array kChartKinds{ChartKind::JobStrip, ChartKind::Histogram,
                                        ChartKind::OverTime, ChartKind::Scatter,
                                        ChartKind::AcrossTasks};

/// A part of a chart, in the units of its axes.
struct ChartWindow {
    Interval x;
    Interval y;

    bool operator==(const ChartWindow &) const = default;
};

struct ChartRequest {
    ChartKind kind = ChartKind::JobStrip;
    EntityId entity = EntityId::None; ///< AcrossTasks needs none, but stresses it
    /// By default RT, or CET for a scatter and where there are no activations.
    std::optional<Metric> metric;
    Metric against = Parameter::Cet; ///< along the bottom of a scatter
    TimeRange range = TimeRange::all();
    std::optional<ChartWindow> zoom; ///< only a scatter heeds its `y`

    bool operator==(const ChartRequest &) const = default;
};

struct ChartAxis {
    Interval range{0, 1};
    Unit unit = Unit::Amount;
    TimeBase base = TimeBase::Nanoseconds;
    Time origin; ///< what 0 stands for, if the unit is Instant
    /// If there are any, the axis runs downwards, and the nth is the row from n to n + 1.
    QStringList rows;
};

/// A colour that is settled only once the theme is known.
enum class ThemedColour : std::uint8_t { Own, Text, Violation, Doubt };

struct ChartItem {
    QPointF at;
    Interval extent; ///< along x: a bar's two sides, or the ends of a row's whisker
    QString tip;
    Link link;
};

struct ChartSeries {
    enum Shape : std::uint8_t { Bars, Line, Dots, Rings, Rows };

    Shape shape = Bars;
    ThemedColour ink = ThemedColour::Own;
    QColor own;
    QString label; ///< for the legend, if it is to be in it
    std::vector<ChartItem> items;
};

/// A line right across the plot, such as the deadline.
struct ChartMark {
    Qt::Orientation orientation = Qt::Horizontal;
    double value = 0;
    ThemedColour ink = ThemedColour::Text;
    Qt::PenStyle style = Qt::SolidLine;
    QString label;
};

struct ChartContent {
    ChartRequest request; ///< with its metric settled
    QString title;
    QString note;     ///< a few words beside the legend
    QString caption;  ///< the task, the range, and what was left out
    QString source;   ///< the capture's name, and whether it is simulated
    QString whyEmpty; ///< set if there is nothing to draw
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series; ///< later ones lie on top
    std::vector<ChartMark> marks;
    std::optional<int> stressedRow;
    std::optional<QPointF> selected;
    QByteArray csvHeader;
    QByteArray csvRows; ///< of what is drawn, which may be thinned

    ChartWindow window() const { return {x.range, y.range}; }
};

} // namespace cpt
