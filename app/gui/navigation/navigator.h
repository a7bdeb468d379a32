#pragma once

#include "app/gui/navigation/bookmark_saver.h"
#include "widgets/navigation/arrows.h"
#include "widgets/navigation/finder.h"
#include "widgets/navigation/view_history.h"

class QDialog;

namespace cpt {

class MarkerInput;
class Minimap;
class Workbench;

/// Manages the cursors, bookmarks, search and history of one workbench.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// The workbench owns the navigator, and must already have its timeline.
    Navigator(Workbench &workbench, Runner &runner, Minimap &minimap);

    Markers &markers() { return m_markers; }
    Finder &finder() { return m_finder; }
    ViewHistory &history() { return m_history; }
    Arrows &arrows() { return *m_arrows; }
    bool isSaving() const { return !m_saver->isIdle(); }

    /// Places a cursor at the pointer, or else at the selection's start (cursor 0) or end (cursor
    /// 1). Removes the cursor if it is already there.
    void placeCursor(std::size_t index);
    void addBookmark();
    void listBookmarks();
    void askForTime();

    /// Earlier goes to the waker or preemptor. Later goes back, or else to the woken or preempted.
    /// From an operation, they go to the send and to the receive.
    void followCause(Direction direction);

    /// Paints the arrows and the markers over the scene.
    void paint(QPainter &painter, const Scene &scene) const;

private:
    void followCapture(const CaptureChange &change);
    /// Tells the selection of the cursor that moved last.
    void shareCursor();
    std::optional<TimeRange> selectedSpan() const;
    Time middleOfView() const;
    void editNote(const std::optional<Bookmark> &before, TimeRange span);
    void visit(TimeRange span);
    void followFlow(const Inspection &from, Direction direction);
    void showCounterpart(const Inspection &from, Counterpart found, Direction direction);

    Workbench &m_workbench;
    Runner &m_runner;
    Markers m_markers;
    Markers::Cursors m_sharedCursors;
    std::optional<BookmarkSaver> m_saver;
    Finder m_finder;
    ViewHistory m_history;
    MarkerInput *m_input;
    Arrows *m_arrows;
    QPointer<QDialog> m_list;
    std::vector<Inspection> m_trail; ///< The item from which each step to a cause started.
};

} // namespace cpt
