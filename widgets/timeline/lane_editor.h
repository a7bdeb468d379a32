#pragma once

#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// Edits a TimelineView's lanes for the mouse, the keys and the menus. Most functions apply to the
/// current row, and do nothing if there is none.
class LaneEditor : public QObject {
    Q_OBJECT

public:
    LaneEditor(TimelineView &view, Selection &selection);

    const Row *current() const;

    /// Moves the current row down by `rows`, and selects the new row's task or object.
    void step(int rows);

    void togglePin();

    void hide();
    /// Folds a section or a task's runnables; failing that, shrinks the lane to a thin strip.
    void collapse();
    void expand();
    void move(bool down);

    /// Scales the height of the current lane or, on a heading, of each lane under it.
    void resize(double factor);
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
    /// Asks for the current row's menu at `position`, in screen coordinates.
    void menuRequested(QPoint position);
    /// Asks for the menu of the selected item.
    void itemMenuRequested(QPoint position);

private:
    std::optional<Lane> currentLane();
    void scrollToCurrent();

    TimelineView &m_view;
    Selection &m_selection;
};

} // namespace cpt
