#include "widgets/timeline/snap.h"

namespace cpt {
namespace {

constexpr double kSnapPixels = 6;
constexpr double kReachPixels = 4;

class NearestEdge {
public:
    NearestEdge(const Scene &scene, Time time)
        : m_scene(scene), m_time(time), m_reach(scene.viewport.durationOf(kSnapPixels))
    {
    }

    std::optional<Time> found() const { return m_found; }

    void searchIn(const Row &row)
    {
        for (const Lane lane : row.drawnLanes())
            searchIn(lane);
    }

private:
    void searchIn(Lane lane)
    {
        for (const Cell &cell : m_scene.frame.cells(lane)) {
            consider(cell.span.start);
            consider(cell.span.end);
            if (lane.kind == LaneKind::Jobs && cell.rows == 1 && cell.lead > Duration::zero())
                consider(cell.span.start - cell.lead);
        }
    }

    void consider(Time edge)
    {
        if (abs(edge - m_time) <= m_reach) {
            m_reach = abs(edge - m_time);
            m_found = edge;
        }
    }

    const Scene &m_scene;
    Time m_time;
    Duration m_reach;
    std::optional<Time> m_found;
};

} // namespace

Time snappedTime(const Scene &scene, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const Viewport &plot = scene.viewport;
    const Time time = plot.timeAtX(std::clamp(position.x(), plot.left, plot.right()));
    if (modifiers & Qt::ControlModifier)
        return time;

    NearestEdge under(scene, time);
    NearestEdge anywhere(scene, time);
    for (const Row &row : scene.visibleRows()) {
        const QRectF area = scene.laneArea(row);
        (area.top() <= position.y() && position.y() < area.bottom() ? under : anywhere)
            .searchIn(row);
    }
    return under.found().value_or(anywhere.found().value_or(time));
}

bool isWithinReach(const Viewport &plot, Time time, double x)
{
    return x >= plot.left && std::abs(plot.xOf(time) - x) <= kReachPixels;
}

} // namespace cpt
