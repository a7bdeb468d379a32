#include "widgets/tracks/counter_scales.h"

namespace cpt {
namespace {

void widen(std::optional<Axis> &axis, Axis more)
{
    axis = axis ? Axis{std::min(axis->low, more.low), std::max(axis->high, more.high)} : more;
}

double roundedUp(double value)
{
    if (value <= 0)
        return 0;
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double multiple : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (multiple * decade >= value * (1 - 1e-9))
            return multiple * decade;
    }
    return 10 * decade;
}

std::optional<Axis> fitted(const CounterScales::Series &series)
{
    if (series.steps.empty())
        return std::nullopt;
    // A total's axis does not start at zero, or a total late in a capture would look flat.
    const bool isTotal = series.mode == CounterMode::Total;
    Axis axis = isTotal ? Axis{series.steps.front().low, series.steps.front().high} : Axis();
    for (const CounterStep &step : series.steps)
        axis = {std::min(axis.low, step.low), std::max(axis.high, step.high)};
    return isTotal ? axis : roundedAxis(axis);
}

} // namespace

Axis roundedAxis(Axis axis)
{
    return {axis.low < 0 ? -roundedUp(-axis.low) : 0, roundedUp(axis.high)};
}

CounterScales::CounterScales(const Capture &capture, const ViewSettings &settings,
                             const Frame &frame, const RowRefs &rows, TimeRange visible)
    : m_capture(capture), m_settings(settings), m_frame(frame), m_visible(visible)
{
    std::map<CounterId, std::optional<Axis>> shared;
    for (const Row &row : rows) {
        for (const CounterId counter : row.counters) {
            Series &series = m_series[{*row.lane, counter}] = read(*row.lane, counter);
            if ((series.axis = fitted(series)))
                widen(shared[counter], *series.axis);
        }
    }
    for (auto &[key, series] : m_series) {
        const CounterStyle style = settings.styleOf(key.second);
        if (series.axis && style.axis != AxisMode::Fitted)
            series.axis = style.axis == AxisMode::Fixed ? style.fixed : shared[key.second];
    }
    if (settings.colouring != CounterId::None)
        fitRamp(rows);
}

CounterScales::Series CounterScales::read(Lane lane, CounterId counter) const
{
    Series series{m_settings.styleOf(counter).mode};
    if (series.mode == CounterMode::Total) {
        const std::span totals = m_frame.totals(lane, counter);
        for (std::size_t index = 1; index < totals.size(); ++index) {
            const RunningTotal &from = totals[index - 1];
            const RunningTotal &to = totals[index];
            if (to.time > m_visible.start && from.time < m_visible.end)
                series.steps.push_back({{from.time, to.time},
                                        static_cast<double>(from.value),
                                        static_cast<double>(to.value),
                                        to.doubtful ? Quality::Inferred : Quality::Exact});
        }
        return series;
    }

    const auto &exact = m_frame.closeUp(lane).readings;
    if (const auto found = exact.find(counter);
        found != exact.end() && series.mode != CounterMode::Rate) {
        series.mode = found->second.mode;
        series.steps.reserve(found->second.values.size());
        for (const auto &[span, measured] : found->second.values) {
            if (span.end >= m_visible.start && span.start <= m_visible.end)
                series.steps.push_back(
                    {span, measured.value, measured.value, measured.quality, EntityId::None, true});
        }
        return series;
    }

    const std::span cells = m_frame.cells(lane, counter);
    series.steps.reserve(cells.size());
    for (const Cell &cell : cells) {
        if (const std::optional<CounterStep> step = stepOf(cell, series.mode))
            series.steps.push_back(*step);
    }
    if (series.mode == CounterMode::PerJob
        && (!series.steps.empty() || lane.kind == LaneKind::CoreSlices))
        series.mode = CounterMode::PerSlice;
    return series;
}

inline std::optional<CounterStep> CounterScales::stepOf(const Cell &cell, CounterMode mode) const
{
    const bool asRate = mode == CounterMode::Rate;
    const Extent extent = asRate ? cell.rate : cell.delta;
    if (!extent.known() || cell.span.end < m_visible.start || cell.span.start > m_visible.end)
        return std::nullopt;
    const double scale = asRate && m_capture.timeBase == TimeBase::Nanoseconds ? kNsPerSecond : 1;
    return CounterStep{cell.span, extent.low * scale, extent.high * scale,
                       cell.doubtful ? Quality::Inferred : Quality::Exact, cell.dominant};
}

CounterMode CounterScales::colouringMode(const ViewSettings &settings)
{
    const CounterMode mode = settings.styleOf(settings.colouring).mode;
    return mode == CounterMode::Rate ? mode : CounterMode::PerSlice;
}

std::span<const Cell> CounterScales::colouredCells(Lane lane) const
{
    const CounterId counter = m_settings.colouring;
    const bool onlyForCores = isDerived(counter) && !m_capture.derivedCounter(counter).perEntity;
    if (counter == CounterId::None || (onlyForCores && lane.kind != LaneKind::CoreSlices))
        return {};
    return m_frame.cells(lane, counter);
}

void CounterScales::fitRamp(const RowRefs &rows)
{
    const CounterMode mode = colouringMode(m_settings);
    if (const CounterStyle style = m_settings.styleOf(m_settings.colouring);
        style.axis == AxisMode::Fixed && style.mode != CounterMode::Total) {
        m_ramp = style.fixed;
        return;
    }
    for (const Row &row : rows) {
        if (!row.lane)
            continue;
        for (const Cell &cell : colouredCells(*row.lane)) {
            if (const auto step = stepOf(cell, mode); step && cell.busy > Duration::zero())
                widen(m_ramp, {step->low, step->high});
        }
    }
}

std::optional<double> CounterScales::placeOnRamp(const Cell &cell) const
{
    const std::optional<CounterStep> step = stepOf(cell, colouringMode(m_settings));
    if (!step || !m_ramp)
        return std::nullopt;
    const double length = m_ramp->high - m_ramp->low;
    return length > 0 ? std::clamp((step->high - m_ramp->low) / length, 0.0, 1.0) : 0.5;
}

QColor rampColour(const Theme &theme, double place)
{
    // The colour of the greatest value contrasts most with the canvas.
    constexpr std::array<QRgb, 4> onLight{0xB4E2CB, 0x4FB3BF, 0x3569B3, 0x2B1D66};
    constexpr std::array<QRgb, 4> onDark{0x413A85, 0x3A76C0, 0x4FBFC4, 0xD5F7DF};
    const auto &stops = theme.canvas.lightness() < 128 ? onDark : onLight;
    const double along = place * static_cast<double>(stops.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[index]), part(stops[index + 1]),
                                along - static_cast<double>(index)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace cpt
