#include "app/gui/navigation/bookmark_keeper.h"

#include "app/session/notes.h"
#include "widgets/text/messages.h"

namespace cpt {

BookmarkKeeper::BookmarkKeeper(std::vector<Path> inputs, Markers &markers)
    : m_inputs(std::move(inputs)), m_markers(markers)
{
    m_thread.setMaxThreadCount(1);
    connect(&markers, &Markers::edited, this, &BookmarkKeeper::synchronise);
    synchronise(std::nullopt);
}

void BookmarkKeeper::synchronise(const std::optional<BookmarkEdit> &edit)
{
    ++m_unanswered;
    m_thread.start([this, edit] {
        std::vector<Bookmark> saved;
        QString failure;
        try {
            if (edit)
                m_unsaved.push_back(*edit);
            for (; !m_unsaved.empty(); m_unsaved.pop_front())
                editBookmarks(m_inputs, m_unsaved.front());
            saved = bookmarksOf(m_inputs);
        } catch (...) {
            failure = text::describeCurrentException();
            if (edit)
                failure = tr("The bookmark is not saved. %1").arg(failure);
        }
        QMetaObject::invokeMethod(this, [this, saved, failure] {
            --m_unanswered;
            if (!failure.isEmpty())
                emit failed(failure);
            else if (isIdle()) // or else it lacks a later edit
                m_markers.setBookmarks(saved);
        });
    });
}

} // namespace cpt
