#include "widgets/causes/lane_raiser.h"

#include <QScrollBar>

#include <utility>

namespace cpt {

LaneRaiser::LaneRaiser(Selection &selection, TimelineView &view) : QObject(&view), m_view(view)
{
    connect(&selection, &Selection::itemChosen, this, [this, &selection] {
        m_raisesNext = false;
        if (selection.item().empty())
            raise({});
    });
    connect(&selection, &Selection::revealRequested, this,
            [this] { m_raisesNext = !m_view.settings().raised.empty(); });
    connect(&selection, &Selection::raiseRequested, this, [this] { m_raisesNext = true; });
    connect(&selection, &Selection::trailChanged, this, [this, &selection] {
        if (selection.trail() && std::exchange(m_raisesNext, false)) {
            raise(*selection.trail());
            m_view.verticalScrollBar()->setValue(0);
        }
    });
}

void LaneRaiser::raise(const Trail &trail)
{
    ViewSettings settings = m_view.settings();
    settings.raised = trail.lanes;
    settings.raisedTitle = trail.title;
    m_view.setSettings(std::move(settings));
}

} // namespace cpt
