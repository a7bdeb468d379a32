#include "model/text/numbers.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/symbols.h"

namespace cpt {
namespace {

constexpr double kObjectMargin = 3;
constexpr double kOperationsHeight = 11;

class ObjectLane {
public:
    ObjectLane(const LaneContext &context, ObjectId id)
        : m_context(context),
          m_canvas(context.canvas),
          m_theme(context.theme),
          m_id(id),
          m_object(context.capture.objects[id])
    {
    }

    std::optional<LaneAxis> paintLevel(const QRectF &band)
    {
        const std::span steps = m_context.frame.steps(Lane::eventsOf(m_id));
        const bool hasBits = m_object.kind == ObjectKind::EventGroup;
        const std::int64_t top = hasBits ? 1 : topOfAxis(steps);
        const LaneAxis axis{band, {0, static_cast<double>(top)}};
        const auto yOf = [&](double level) {
            constexpr double lowest = 2; // Even the least level must stand clear of zero.
            return level >= 1 ? std::min(axis.yOf(level), band.bottom() - lowest) : axis.yOf(level);
        };
        if (!hasBits && !steps.empty() && axis.parts() > 1)
            paintGridlines(m_context, axis);
        if (const auto capacity = m_object.capacity; !hasBits && capacity > 0 && capacity <= top)
            paintDashes(m_canvas, band.left(), band.right(), yOf(static_cast<double>(*capacity)), 3,
                        m_theme.tint(m_theme.mutedText, 0.45));
        paintLevelSteps(m_context, steps, band, yOf, m_theme.occupancy);
        for (const Step &step : steps) {
            if (step.low == step.high && step.high > 0 && band.height() > kOperationsHeight)
                labelLevel(step, band, yOf(static_cast<double>(step.high)));
        }
        if (hasBits || steps.empty())
            return std::nullopt;
        return axis;
    }

    /// Holds that overlap, as those of a counting semaphore can, share the bar's height.
    void paintHolds(const QRectF &bar)
    {
        constexpr std::size_t mostLayers = 4;
        std::vector<std::vector<const Cell *>> layers(1);
        for (const Cell &cell : m_context.frame.cells(Lane::holdsOf(m_id))) {
            if (!m_context.shows(cell))
                continue;
            if (!layers.back().empty() && cell.span.start < layers.back().back()->span.end
                && layers.size() < mostLayers)
                layers.emplace_back();
            layers.back().push_back(&cell);
        }
        QRectF part = bar;
        part.setHeight(bar.height() / static_cast<double>(layers.size()));
        for (const std::vector<const Cell *> &layer : layers) {
            paintOwnedCells(m_context, layer, part);
            part.translate(0, part.height());
        }
    }

    /// Paints a symbol for each operation that has room for one, and a tick for the others.
    void paintOperations(double y)
    {
        const std::span cells = m_context.frame.cells(Lane::eventsOf(m_id));
        const QColor crowd = m_theme.tint(m_theme.occupancy, 0.55);
        const Duration room = m_context.viewport.durationOf(kSymbolSize / 2);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Cell &cell = cells[index];
            if (!m_context.shows(cell)
                || (cell.rows == 1 && cell.has(Cell::TimedOut | Cell::Failed)))
                continue;
            const bool standsAlone = cell.rows == 1
                && (index == 0 || cell.span.start - cells[index - 1].span.end >= room)
                && (index + 1 == cells.size()
                    || cells[index + 1].span.start - cell.span.end >= room);
            const QRectF box = m_context.boxOf(cell.span, {0, y - 2, 0, 4});
            if (standsAlone)
                paintSymbol(m_canvas, m_theme, symbolOf(cell), box.center(),
                            colourOf(cell.dominant));
            else
                m_canvas.fill(box.adjusted(0, 0, cell.rows == 1 ? 2 : 0, 0),
                              cell.rows == 1 ? colourOf(cell.dominant) : crowd);
        }
    }

    /// These show at any zoom. A failure moves up if it would cover a timeout.
    void paintTimeoutsAndFailures(double y)
    {
        const std::vector<double> timeouts = placesOf(Cell::TimedOut);
        for (const double x : timeouts)
            paintOnPlate(Symbol::TimedOut, {x, y});
        for (const double x : placesOf(Cell::Failed)) {
            const auto next = std::ranges::upper_bound(timeouts, x - kSymbolSize);
            const bool collides = next != timeouts.end() && *next < x + kSymbolSize;
            paintOnPlate(Symbol::Failed, {x, collides ? y - kSymbolSize - 1 : y});
        }
    }

private:
    static Symbol symbolOf(const Cell &cell)
    {
        if (cell.has(Cell::Supplied | Cell::Consumed))
            return cell.has(Cell::Supplied) ? Symbol::Supplied : Symbol::Consumed;
        return cell.has(Cell::Blocked) ? Symbol::Blocked : Symbol::OtherOperation;
    }

    /// The axis ends at the capacity, unless the levels in view would then be too low to read.
    std::int64_t topOfAxis(std::span<const Step> steps) const
    {
        constexpr std::int64_t mostTimesThePeak = 16;
        std::int64_t peak = 1;
        for (const Step &step : steps) {
            if (m_context.viewport.visible.overlaps(step.span))
                peak = std::max(peak, step.high);
        }
        const std::int64_t capacity = m_object.capacity.value_or(0);
        return capacity / mostTimesThePeak <= peak ? std::max(capacity, peak) : peak;
    }

    /// Writes above the step's line if there is room, and else below it.
    void labelLevel(const Step &step, const QRectF &band, double y)
    {
        constexpr double height = 11;
        QRectF room = (m_context.boxOf(step.span, band) & band).adjusted(3, 0, -2, 0);
        if (room.width() < height)
            return;
        room.setTop(y - band.top() + kObjectMargin >= height ? y - height : y + 1);
        room.setHeight(height);
        const Unit unit =
            m_object.kind == ObjectKind::EventGroup ? Unit::Hexadecimal : Unit::Amount;
        m_canvas.labelIfItFits(
            room, text::tableValue({step.high}, {.unit = unit}, m_context.capture.timeScale()),
            m_theme.text, Qt::AlignLeft);
    }

    QColor colourOf(EntityId entity) const
    {
        return m_context.capture.entities.contains(entity) ? QColor(m_context.colourOf(entity))
                                                           : m_theme.mutedText;
    }

    /// Returns the x of each cell that has `mark`, less those that the symbol before would touch.
    std::vector<double> placesOf(Cell::Mark mark) const
    {
        std::vector<double> places;
        for (const Cell &cell : m_context.frame.cells(Lane::eventsOf(m_id))) {
            if (!cell.has(mark) || !m_context.shows(cell))
                continue;
            const double x = m_context.boxOf(cell.span, {}).center().x();
            if (places.empty() || x >= places.back() + kSymbolSize)
                places.push_back(x);
        }
        return places;
    }

    void paintOnPlate(Symbol symbol, QPointF centre)
    {
        const QPointF half(kSymbolSize / 2, kSymbolSize / 2);
        m_canvas.fill({centre - half, centre + half}, m_theme.canvas);
        paintSymbol(m_canvas, m_theme, symbol, centre, m_theme.text);
    }

    const LaneContext &m_context;
    Canvas &m_canvas;
    const Theme &m_theme;
    ObjectId m_id;
    const KernelObject &m_object;
};

} // namespace

std::optional<LaneAxis> paintObjectLane(const LaneContext &context, const Row &row,
                                        const QRectF &area)
{
    const KernelObject &object = context.capture.objects[row.object()];
    const QRectF band =
        area.adjusted(0, kObjectMargin, 0, row.shrunk ? -kObjectMargin : 1 - kOperationsHeight);
    ObjectLane lane(context, row.object());
    std::optional<LaneAxis> axis;
    if (object.isLock())
        lane.paintHolds(band);
    else if (showsLevel(object))
        axis = lane.paintLevel(band.adjusted(0, 1, 0, -1));

    const bool hasBand = object.isLock() || showsLevel(object);
    const double y =
        hasBand && !row.shrunk ? area.bottom() - kOperationsHeight / 2 : area.center().y();
    if (!hasBand || !row.shrunk)
        lane.paintOperations(y);
    lane.paintTimeoutsAndFailures(y);
    return axis;
}

} // namespace cpt
