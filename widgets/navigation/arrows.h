#pragma once

#include "model/analysis/listing/flows.h"
#include "model/analysis/listing/wakeups.h"
#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// Draws arrows from where a task was woken to where it ran, and from a send to its receive. It
/// does so for the selection, and on request for the whole view.
class Arrows : public QObject {
    Q_OBJECT

public:
    struct Found {
        std::vector<Wakeup> wakeups;
        std::vector<Flow> flows;
    };

    Arrows(Queries &queries, Selection &selection, TimelineView &view);

    void setShowingAll(bool showing);
    void paint(QPainter &painter, const Scene &scene) const;

    const Found &ofSelection() const { return m_ofSelection; }
    const Found &inView() const { return m_inView; }

private:
    enum Topic { OfSelection, InView };

    std::vector<EntityId> watchedEntities() const;
    std::vector<ObjectId> watchedObjects() const;
    void followSelection();
    void askForSelection();
    void followView();

    Queries &m_queries;
    Selection &m_selection;
    TimelineView &m_view;
    bool m_showingAll = false;
    bool m_crowded = false;
    Found m_ofSelection;
    Found m_inView;
};

} // namespace cpt
