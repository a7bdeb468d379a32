#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"
#include "widgets/tracks/tints.h"

namespace cpt {
namespace {

/// Holds the heights of a level in neighbouring columns of pixels that look alike.
struct LevelRun {
    int from = 0;
    int to = 0;
    double top = std::numeric_limits<double>::infinity();
    double bottom = -std::numeric_limits<double>::infinity();
    double level = 0; ///< The mean, or else the extreme that is nearest to zero.
    bool hasMean = true;

    bool varies() const { return top != bottom; }
};

/// A step narrower than a pixel counts only for its share of it, so that no pulse looks longer.
std::vector<LevelRun> runsOf(std::span<const Step> steps, const Viewport &viewport,
                             const std::function<double(double)> &yOf)
{
    const int width = static_cast<int>(std::max(viewport.width, 0.0)) + 1;
    std::vector<LevelRun> columns(static_cast<std::size_t>(width));
    std::vector<double> covered(columns.size());
    const double zero = yOf(0);
    for (const Step &step : steps) {
        const double from = std::max(viewport.xOf(step.span.start) - viewport.left, 0.0);
        const double to = std::min<double>(viewport.xOf(step.span.end) - viewport.left, width);
        if (to < from || from >= width)
            continue;
        const double top = yOf(static_cast<double>(step.high));
        const double bottom = yOf(static_cast<double>(step.low));
        const double level = step.mean ? yOf(*step.mean) : std::clamp(zero, top, bottom);
        const auto first = static_cast<std::size_t>(from);
        for (std::size_t x = first; x == first || static_cast<double>(x) < to; ++x) {
            const auto edge = static_cast<double>(x);
            const double share = std::max(std::min(to, edge + 1) - std::max(from, edge), 1e-9);
            LevelRun &column = columns[x];
            column.top = std::min(column.top, top);
            column.bottom = std::max(column.bottom, bottom);
            column.level += level * share;
            column.hasMean = column.hasMean && (step.mean || step.low == step.high);
            covered[x] += share;
        }
    }

    std::vector<LevelRun> runs;
    for (std::size_t x = 0; x < columns.size(); ++x) {
        LevelRun &column = columns[x];
        if (covered[x] == 0)
            continue;
        column.from = static_cast<int>(x);
        column.to = column.from + 1;
        column.level = std::clamp(column.level / covered[x], column.top, column.bottom);
        LevelRun *last = runs.empty() ? nullptr : &runs.back();
        if (last && last->to == column.from && last->top == column.top
            && last->bottom == column.bottom && last->hasMean == column.hasMean
            && std::abs(last->level - column.level) < 0.25)
            last->to = column.to;
        else
            runs.push_back(column);
    }
    return runs;
}

/// Says how strongly the extremes are drawn. A few bursts stand out, but many must not add up to a
/// level that never was. Peaks above the usual ones are counted apart, so that they still show.
struct BurstStrengths {
    BurstStrengths(std::span<const LevelRun> runs, const QRectF &band) : usualTop(band.top())
    {
        std::vector<double> tops;
        for (const LevelRun &run : runs) {
            if (run.varies())
                tops.insert(tops.end(), static_cast<std::size_t>(run.to - run.from), run.top);
        }
        if (!tops.empty()) {
            std::ranges::nth_element(tops, tops.begin() + std::ssize(tops) / 2);
            usualTop = tops[tops.size() / 2];
        }
        double usualArea = 1;
        double peakArea = 1;
        for (const LevelRun &run : runs) {
            const double split = std::clamp(usualTop, run.top, run.bottom);
            usualArea += (run.bottom - split) * (run.to - run.from);
            peakArea += (split - run.top) * (run.to - run.from);
        }
        const double spare = Occupancy::kSpareInk * band.width() * band.height();
        usual = std::min(spare / usualArea, 1.0);
        peak = std::min(spare / peakArea, 1.0);
    }

    double usualTop;
    double usual = 1;
    double peak = 1;
};

} // namespace

void paintLevelSteps(const LaneContext &context, std::span<const Step> steps, const QRectF &band,
                     const std::function<double(double)> &yOf, QColor colour)
{
    constexpr double withoutMean = 0.25;
    constexpr double faintEdge = 0.35;
    Canvas &canvas = context.canvas;
    const std::vector<LevelRun> runs = runsOf(steps, context.viewport, yOf);
    const BurstStrengths bursts(runs, band);
    const Tints tints(context.theme.canvas.rgb(), colour.rgb());
    const double zero = yOf(0);

    for (const LevelRun &run : runs) {
        const Canvas::Pixels columns =
            canvas.columnsOf(context.viewport.left + run.from, context.viewport.left + run.to);
        const auto fill = [&](double top, double bottom, double strength) {
            if (bottom - top >= 0.5)
                canvas.fill(columns, canvas.rowsOf(top, bottom), tints.at(strength));
        };
        const double upper = std::min(zero, run.level);
        const double lower = std::max(zero, run.level);
        if (!run.varies()) {
            fill(upper, lower, kLevelTint);
            fill(run.level, run.level + 1, run.level == zero ? faintEdge : 1);
            continue;
        }
        const double usual = run.hasMean ? bursts.usual : std::max(bursts.usual, withoutMean);
        const double split = std::clamp(bursts.usualTop, run.top, run.bottom);
        fill(run.top, split, kLevelTint * std::max(bursts.peak, usual));
        fill(split, run.bottom, kLevelTint * usual);
        fill(upper, lower, kLevelTint);
        // A dip is as much paler than the body as a burst is darker than the canvas.
        fill(std::max(run.top, upper), std::min(run.bottom, lower), kLevelTint * (1 - usual / 2));
        fill(run.top, run.top + 1, std::max(split > run.top ? bursts.peak : usual, faintEdge));
        if (run.hasMean)
            fill(run.level, run.level + 1, 1);
    }
}

} // namespace cpt
