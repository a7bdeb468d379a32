#pragma once

#include "model/core/files.h"
#include "widgets/navigation/markers.h"

#include <QThreadPool>

#include <deque>

namespace cpt {

/// Reads a capture's bookmarks and saves each edit. It has a thread of its own, since the session
/// drops work that is superseded or that a closing capture leaves.
class BookmarkKeeper : public QObject {
    Q_OBJECT

public:
    BookmarkKeeper(std::vector<Path> inputs, Markers &markers);

    bool isIdle() const { return m_unanswered == 0; }

signals:
    void failed(const QString &message);

private:
    void synchronise(const std::optional<BookmarkEdit> &edit);

    const std::vector<Path> m_inputs;
    Markers &m_markers;
    int m_unanswered = 0;
    /// The thread's own. An edit that could not be saved is tried again with the next.
    std::deque<BookmarkEdit> m_unsaved;
    QThreadPool m_thread; ///< last, so that it finishes while the rest is still there
};

} // namespace cpt
