#pragma once

#include "widgets/timeline/timeline_view.h"

#include <QJsonObject>

namespace cpt {

/// Saves a timeline's layout whenever it changes, in the background. It goes with the timeline.
class LayoutSaver : public QObject {
    Q_OBJECT

public:
    LayoutSaver(Queries &queries, TimelineView &view);
    ~LayoutSaver() override;

    /// Gives the timeline the layout that was saved for its system, if there is one.
    void restore();

private:
    void save();

    Queries &m_queries;
    TimelineView &m_view;
    std::shared_ptr<const Capture> m_capture;
    QJsonObject m_saved;
};

} // namespace cpt
