#include "app/gui/navigation/bookmark_saver.h"

namespace cpt {

/// Holds the state that only the background jobs use.
struct BookmarkSaver::Shared {
    std::vector<Path> inputs;
    Content piped;
    std::optional<BookmarkFile> file;
    std::deque<BookmarkEdit> unsaved; ///< A failed edit is retried with the next edit.
};

BookmarkSaver::BookmarkSaver(Runner &runner, const OpenedCapture &opened, Markers &markers)
    : m_runner(runner),
      m_markers(markers),
      m_shared(std::make_shared<Shared>(Shared{opened.request().import.inputs, opened.piped()}))
{
    connect(&markers, &Markers::edited, this, &BookmarkSaver::synchronise);
    m_firstReading = synchronise(std::nullopt);
}

BookmarkSaver::~BookmarkSaver()
{
    if (!m_wasEdited) // After an edit, the job must run on, since there is something to save.
        m_firstReading.cancel();
}

Cancellation BookmarkSaver::synchronise(const std::optional<BookmarkEdit> &edit)
{
    ++m_unanswered;
    m_wasEdited |= edit.has_value();
    // All captures share the queue, so that a reopened capture waits for its last edits.
    return m_runner.job(
        this, std::string("bookmarks"),
        [this, shared = m_shared, edit](const Runner::Task &task) {
            if (edit)
                shared->unsaved.push_back(*edit);
            if (!shared->file)
                shared->file.emplace(shared->inputs, shared->piped, task.cancellation());
            for (; !shared->unsaved.empty(); shared->unsaved.pop_front())
                shared->file->edit(shared->unsaved.front());
            return [this, saved = shared->file->bookmarks()] {
                if (--m_unanswered == 0) // Otherwise the saved bookmarks lack a later edit.
                    m_markers.setBookmarks(saved);
            };
        },
        [this, edit](const QString &message) {
            --m_unanswered;
            emit failed(edit ? tr("The bookmark is not saved. %1").arg(message) : message);
        });
}

} // namespace cpt
