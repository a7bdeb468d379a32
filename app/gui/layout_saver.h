#pragma once

#include "app/session/runner.h"
#include "widgets/timeline/timeline_view.h"

#include <QJsonObject>

namespace cpt {

/// Gives a timeline the layout that was saved for its system, and saves each change in the
/// background. The timeline owns the saver.
class LayoutSaver : public QObject {
    Q_OBJECT

public:
    LayoutSaver(Runner &runner, Queries &queries, TimelineView &view);

private:
    void load();
    void save();

    Runner &m_runner;
    Queries &m_queries;
    TimelineView &m_view;
    QJsonObject m_saved;
    Cancellation m_saving;
};

} // namespace cpt
