#pragma once

#include "app/session/bookmark_file.h"
#include "app/session/opened_capture.h"
#include "app/session/runner.h"
#include "widgets/navigation/markers.h"

namespace cpt {

/// Reads the bookmarks of one import of a capture, and saves each edit, in the background.
class BookmarkSaver : public QObject {
    Q_OBJECT

public:
    BookmarkSaver(Runner &runner, const OpenedCapture &opened, Markers &markers);
    ~BookmarkSaver() override;

    bool isIdle() const { return m_unanswered == 0; }

signals:
    void failed(const QString &message);

private:
    struct Shared;

    Cancellation synchronise(const std::optional<BookmarkEdit> &edit);

    Runner &m_runner;
    Markers &m_markers;
    std::shared_ptr<Shared> m_shared;
    Cancellation m_firstReading;
    bool m_wasEdited = false;
    int m_unanswered = 0;
};

} // namespace cpt
