#pragma once

#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// Gathers a trail's lanes at the top of the timeline when the user is led to it. Lanes never move
/// for a click in the timeline, and they go back once nothing is selected.
class LaneRaiser : public QObject {
    Q_OBJECT

public:
    LaneRaiser(Selection &selection, TimelineView &view);

private:
    void follow(const Trail &trail, bool raises);

    TimelineView &m_view;
    bool m_raisesNext = false;
};

} // namespace cpt
