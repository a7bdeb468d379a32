#pragma once

#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// What the mouse, the keys and the menus can do to a TimelineView's lanes. Most of it applies to
/// the current row, and does nothing if there is none.
class LaneEditor : public QObject {
    Q_OBJECT

public:
    LaneEditor(TimelineView &view, Selection &selection);

    const Row *current() const;

    /// Makes the row that is so many further down the current one, and selects its task.
    void step(int rows);

    void togglePin();
    /// Removes a counter's lane altogether.
    void hide();
    /// Folds a section or a task's runnables; failing that, shrinks the lane to a thin strip.
    void collapse();
    void expand();
    void move(bool down);
    void showAll();
    void reset();

    /// Calls `change(settings)`, and applies the result.
    template <typename Change>
    void edit(const Change &change)
    {
        ViewSettings settings = m_view.settings();
        change(settings);
        m_view.setSettings(std::move(settings));
    }

signals:
    /// For the current row's menu, at a place on the screen.
    void menuRequested(QPoint position);

private:
    std::optional<Lane> currentLane();
    void scrollToCurrent();

    TimelineView &m_view;
    Selection &m_selection;
};

} // namespace cpt
