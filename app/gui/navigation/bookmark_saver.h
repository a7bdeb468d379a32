#pragma once

#include "app/session/bookmark_file.h"
#include "app/session/opened_capture.h"
#include "widgets/navigation/markers.h"

#include <QThreadPool>

#include <deque>

namespace cpt {

/// Reads a capture's bookmarks and saves each edit. It has a thread of its own, since the session
/// drops work that is superseded or that a closing capture leaves.
class BookmarkSaver : public QObject {
    Q_OBJECT

public:
    BookmarkSaver(const OpenedCapture &opened, Markers &markers);
    ~BookmarkSaver() override;

    bool isIdle() const { return m_unanswered == 0; }

signals:
    void failed(const QString &message);

private:
    void synchronise(const std::optional<BookmarkEdit> &edit);

    const std::vector<Path> m_inputs;
    const Content m_piped;
    Markers &m_markers;
    Cancellation m_closed;
    bool m_wasEdited = false;
    int m_unanswered = 0;
    std::optional<BookmarkFile> m_notes; ///< the thread's own
    /// The thread's own. An edit that could not be saved is tried again with the next.
    std::deque<BookmarkEdit> m_unsaved;
    QThreadPool m_thread; ///< last, so that it finishes while the rest is still there
};

} // namespace cpt
