#pragma once

#include "widgets/theme.h"
#include "widgets/timeline/frame.h"

namespace cpt {

/// Holds a counter over an interval of a lane: one value, or the least and the greatest of several.
struct CounterStep {
    TimeRange span;
    double low = 0;
    double high = 0;
    bool doubtful = false;
    const Cell *cell = nullptr; ///< Null for a running total.
};

/// Turns a frame's counters into heights and colours, for one picture of some rows.
class CounterScales {
public:
    CounterScales(const Capture &capture, const ViewSettings &settings, const Frame &frame,
                  const RowRefs &rows, TimeRange visible);

    /// Returns the steps in view, in the counter's mode. Rates are per second if time has seconds.
    std::vector<CounterStep> stepsOf(Lane lane, CounterId counter) const;

    /// Returns the axis for a lane with these steps, or nothing if there are no steps.
    std::optional<Axis> axisOf(CounterId counter, std::span<const CounterStep> steps) const;

    /// Returns the cells that a counter colours, or none if no colouring applies to this lane.
    std::span<const Cell> colouredCells(Lane lane) const;
    /// Returns the values at the ends of the colour ramp, if a counter colours the slices.
    const std::optional<Axis> &ramp() const { return m_ramp; }
    /// Returns where the cell's greatest value lies on the ramp, from 0 to 1.
    std::optional<double> placeOnRamp(const Cell &cell) const;

    /// Returns the mode for colouring slices. It is never Total, which says nothing of a slice.
    static CounterMode colouringMode(const ViewSettings &settings);

private:
    std::optional<CounterStep> stepOf(const Cell &cell, CounterMode mode) const;
    std::optional<Axis> fitted(CounterId counter, std::span<const CounterStep> steps) const;
    void fitRamp(const RowRefs &rows);

    const Capture &m_capture;
    const ViewSettings &m_settings;
    const Frame &m_frame;
    TimeRange m_visible;
    std::map<CounterId, std::optional<Axis>> m_shared;
    std::optional<Axis> m_ramp;
};

/// Returns the colour at `place`, from 0 (least) to 1 (greatest). It is never red or amber.
QColor rampColour(const Theme &theme, double place);

} // namespace cpt
