#include "app/gui/navigation/bookmark_saver.h"

#include "model/text/messages.h"

namespace cpt {

BookmarkSaver::BookmarkSaver(const OpenedCapture &opened, Markers &markers)
    : m_inputs(opened.request().import.inputs), m_piped(opened.piped()), m_markers(markers)
{
    m_thread.setMaxThreadCount(1);
    connect(&markers, &Markers::edited, this, &BookmarkSaver::synchronise);
    synchronise(std::nullopt);
}

BookmarkSaver::~BookmarkSaver()
{
    if (!m_wasEdited) // or else there may be something to save
        m_closed.cancel();
}

void BookmarkSaver::synchronise(const std::optional<BookmarkEdit> &edit)
{
    ++m_unanswered;
    m_wasEdited |= edit.has_value();
    m_thread.start([this, edit] {
        std::vector<Bookmark> saved;
        QString failure;
        try {
            if (edit)
                m_unsaved.push_back(*edit);
            const BookmarkFile &notes =
                m_notes ? *m_notes : m_notes.emplace(m_inputs, m_piped, m_closed);
            for (; !m_unsaved.empty(); m_unsaved.pop_front())
                notes.edit(m_unsaved.front());
            saved = notes.bookmarks();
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
