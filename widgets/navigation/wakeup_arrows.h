#pragma once

#include "model/analysis/listing/wakeups.h"
#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// Draws arrows from where a task was woken to where it ran, for the selection or the whole view.
class WakeupArrows : public QObject {
    Q_OBJECT

public:
    WakeupArrows(Queries &queries, Selection &selection, TimelineView &view);

    void setShowingAll(bool showing);
    void paint(QPainter &painter, const Scene &scene) const;

    const std::vector<Wakeup> &ofSelection() const { return m_ofSelection; }
    const std::vector<Wakeup> &inView() const { return m_inView; }

private:
    enum Topic { OfSelection, InView };

    std::vector<EntityId> watched() const;
    void followSelection();
    void followView();

    Queries &m_queries;
    Selection &m_selection;
    TimelineView &m_view;
    bool m_showingAll = false;
    bool m_crowded = false;
    std::vector<Wakeup> m_ofSelection;
    std::vector<Wakeup> m_inView;
};

} // namespace cpt
