#pragma once

#include "widgets/timeline/timeline_view.h"

#include <QTimer>

namespace cpt {

/// Steps back and forward through views and selections. A run of zooming and panning is one entry.
class ViewHistory : public QObject {
    Q_OBJECT

public:
    ViewHistory(Selection &selection, TimelineView &view);

    /// Makes the move that comes next an entry of its own.
    void beginJump();

    bool canGo(Direction direction) const;
    void go(Direction direction);

signals:
    void changed();

private:
    struct ViewState {
        TimeRange visible;
        Inspection item;
        std::optional<TimeRange> range;
        int scroll = 0;

        bool shows(const ViewState &other) const;
    };

    ViewState here() const;
    void noteJump();
    void record();

    Selection &m_selection;
    TimelineView &m_view;
    QTimer m_settling; ///< Merges the several changes of one command into one entry.
    std::vector<ViewState> m_places;
    std::size_t m_current = 0;
    bool m_jumping = false;
    bool m_inRun = false;
};

} // namespace cpt
