#include "widgets/causes/lane_raiser.h"

#include "widgets/causes/trails.h"

#include <QScrollBar>

#include <utility>

namespace cpt {

LaneRaiser::LaneRaiser(Selection &selection, TimelineView &view) : QObject(&view), m_view(view)
{
    connect(&selection, &Selection::itemChosen, this, [this, &selection] {
        m_raisesNext = false;
        if (selection.item().empty())
            follow({}, true);
    });
    connect(&selection, &Selection::revealRequested, this,
            [this] { m_raisesNext = !m_view.settings().raised.empty(); });
    connect(&selection, &Selection::raiseRequested, this, [this] { m_raisesNext = true; });
    connect(&selection, &Selection::trailChanged, this, [this, &selection] {
        const std::shared_ptr<const Trail> &trail = selection.trail();
        const bool raises = trail && std::exchange(m_raisesNext, false);
        if (raises || m_view.settings().raised.empty())
            follow(trail ? *trail : Trail(), raises);
        if (raises)
            m_view.verticalScrollBar()->setValue(0);
        if (raises && trail->job)
            m_view.setVisibleRange(padded(trail->setting(), 0.08));
    });
}

void LaneRaiser::follow(const Trail &trail, bool raises)
{
    ViewSettings settings = m_view.settings();
    settings.cited = trail.cited;
    if (raises)
        raiseTrail(settings, trail, m_view.scene().capture);
    m_view.setSettings(std::move(settings));
}

} // namespace cpt
