#pragma once

#include "model/analysis/timing/metric_reader.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

// These value types describe what a chart shows. All of their text is plain text.
namespace cpt {

enum class ChartKind : std::uint8_t { JobStrip, Histogram, OverTime, Scatter, AcrossTasks };
inline constexpr std::array kChartKinds{ChartKind::JobStrip, ChartKind::Histogram,
                                        ChartKind::OverTime, ChartKind::Scatter,
                                        ChartKind::AcrossTasks};

/// Holds a region of a chart, in the units of its axes.
struct ChartWindow {
    Interval x;
    Interval y;

    bool operator==(const ChartWindow &) const = default;
};

struct ChartRequest {
    ChartKind kind = ChartKind::JobStrip;
    EntityId entity = EntityId::None; ///< Optional for AcrossTasks, which highlights it.
    /// The default is RT, or CET for a scatter and where there are no activations.
    std::optional<Metric> metric;
    Metric against = Parameter::Cet; ///< The metric on a scatter's x axis.
    TimeRange range = TimeRange::all();
    std::optional<ChartWindow> zoom; ///< Only a scatter uses the zoom's `y`.
    // Only OverTime uses these.
    std::vector<EntityId> others;       ///< These tasks are drawn too, on the same axis.
    ChannelId signal = ChannelId::None; ///< This is drawn in place of any task.

    bool operator==(const ChartRequest &) const = default;
};

struct ChartAxis {
    Interval range{0, 1};
    Unit unit = Unit::Amount;
    TimeScale scale;
    Time origin; ///< The time that 0 stands for, if the unit is Instant.
    /// If there are rows, the axis runs downwards, and row n spans the values from n to n + 1.
    QStringList rows;
};

/// Names a colour that is chosen only once the theme is known.
enum class ThemedColour : std::uint8_t { Own, Text, Violation, Doubt };

struct ChartItem {
    QPointF at;
    Interval extent; ///< The x extent of a bar, or of a row's whisker.
    QString tip;
    Link link;
};

struct ChartSeries {
    enum Shape : std::uint8_t { Bars, Line, Dots, Rings, Rows };

    Shape shape = Bars;
    ThemedColour ink = ThemedColour::Own;
    QColor own;
    QString label; ///< The legend's text, or empty for no entry.
    std::vector<ChartItem> items;
};

/// Describes a line across the whole plot, such as the deadline.
struct ChartMark {
    Qt::Orientation orientation = Qt::Horizontal;
    double value = 0;
    ThemedColour ink = ThemedColour::Text;
    Qt::PenStyle style = Qt::SolidLine;
    QString label;
};

struct ChartContent {
    ChartRequest request; ///< The request, with its metric filled in.
    QString title;
    QString note;     ///< A few words beside the legend.
    QString caption;  ///< The task, the range, and what was left out.
    QString source;   ///< The capture's name, and whether it is simulated.
    QString whyEmpty; ///< Set only if there is nothing to draw.
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series; ///< Later series are drawn on top.
    std::vector<ChartMark> marks;
    std::optional<int> stressedRow;
    std::optional<QPointF> selected;
    QByteArray csvHeader;
    QByteArray csvRows; ///< The data that is drawn, which may be thinned.

    ChartWindow window() const { return {x.range, y.range}; }
};

} // namespace cpt
