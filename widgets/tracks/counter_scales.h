#pragma once

#include "widgets/theme.h"
#include "widgets/timeline/frame.h"

namespace cpt {

/// A counter over a stretch of a lane: one value, or the least and the greatest of several.
struct CounterStep {
    TimeRange span;
    double low = 0;
    double high = 0;
    bool doubtful = false;
    const Cell *cell = nullptr; ///< none for a running total
};

/// Turns a frame's counters into heights and colours, for one picture of some rows.
class CounterScales {
public:
    CounterScales(const Capture &capture, const ViewSettings &settings, const Frame &frame,
                  const RowRefs &rows, TimeRange visible);

    /// Those in view, in the counter's mode. A rate is for each second, where time has seconds.
    std::vector<CounterStep> stepsOf(Lane lane, CounterId counter) const;

    /// For a lane with these steps.
    std::optional<Axis> axisOf(CounterId counter, std::span<const CounterStep> steps) const;

    /// The cells that a counter colours; none if that is not meant for this lane.
    std::span<const Cell> colouredCells(Lane lane) const;
    /// The values at the ends of the colours of slices, if a counter gives those.
    const std::optional<Axis> &ramp() const { return m_ramp; }
    /// Where the cell's greatest value lies on the ramp, from 0 to 1.
    std::optional<double> placeOnRamp(const Cell &cell) const;

    /// What the colours of slices stand for: a running total would say nothing of a slice.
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

/// From the least to the greatest. It has neither red nor amber in it.
QColor rampColour(const Theme &theme, double place);

} // namespace cpt
