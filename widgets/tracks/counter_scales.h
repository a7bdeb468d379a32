#pragma once

#include "widgets/theme.h"
#include "widgets/timeline/frame.h"

namespace cpt {

/// Holds a counter over an interval of a lane: one value, or the least and the greatest of several.
struct CounterStep {
    TimeRange span;
    double low = 0;
    double high = 0;
    Quality quality = Quality::Exact;
    EntityId owner = EntityId::None; ///< In a core's lane, what ran most.
    bool isOneRow = false; ///< Whether it is the reading of one job or slice, and not a summary.
};

/// Turns a frame's counters into heights and colours, for one picture of some rows.
class CounterScales {
public:
    CounterScales(const Capture &capture, const ViewSettings &settings, const Frame &frame,
                  const RowRefs &rows, TimeRange visible);

    /// Holds the steps in view of a counter in a lane. Rates are per second if time has seconds.
    struct Series {
        /// The counter's mode, except that it is per slice where jobs are lacking or too dense.
        CounterMode mode = CounterMode::PerJob;
        std::vector<CounterStep> steps;
        std::optional<Axis> axis; ///< Unset if there are no steps.
    };

    /// The lane must be among the rows, and show the counter.
    const Series &seriesOf(Lane lane, CounterId counter) const
    {
        return m_series.at({lane, counter});
    }

    /// Returns the cells that a counter colours, or none if no colouring applies to this lane.
    std::span<const Cell> colouredCells(Lane lane) const;
    /// Returns the values at the ends of the colour ramp, if a counter colours the slices.
    const std::optional<Axis> &ramp() const { return m_ramp; }
    /// Returns where the cell's greatest value lies on the ramp, from 0 to 1.
    std::optional<double> placeOnRamp(const Cell &cell) const;

    /// Returns the mode for colouring slices. It is per slice, or a rate.
    static CounterMode colouringMode(const ViewSettings &settings);

private:
    std::optional<CounterStep> stepOf(const Cell &cell, CounterMode mode) const;
    Series read(Lane lane, CounterId counter) const;
    void fitRamp(const RowRefs &rows);

    const Capture &m_capture;
    const ViewSettings &m_settings;
    const Frame &m_frame;
    TimeRange m_visible;
    std::map<FrameRequest::Series, Series> m_series;
    std::optional<Axis> m_ramp;
};

/// Widens an axis to round values, of which the half is round too.
Axis roundedAxis(Axis axis);

/// Returns the colour at `place`, from 0 (least) to 1 (greatest). It is never red or amber.
QColor rampColour(const Theme &theme, double place);

} // namespace cpt
