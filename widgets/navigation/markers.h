#pragma once

#include "widgets/bookmark.h"

#include <QObject>

#include <array>

namespace cpt {

/// Holds the cursors, bookmarks and destination that the user has put on the time axis.
class Markers : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    using Cursors = std::array<std::optional<Time>, 2>;

    const Cursors &cursors() const { return m_cursors; }
    void setCursors(const Cursors &cursors)
    {
        m_cursors = cursors;
        emit changed();
    }
    void setCursor(std::size_t index, std::optional<Time> time)
    {
        m_cursors.at(index) = time;
        emit changed();
    }

    std::optional<TimeRange> betweenCursors() const
    {
        const auto [first, second] = m_cursors;
        if (!first || !second)
            return std::nullopt;
        return TimeRange{std::min(*first, *second), std::max(*first, *second)};
    }

    /// Returns the instant that the user last went to.
    std::optional<Time> destination() const { return m_destination; }
    void setDestination(std::optional<Time> time)
    {
        if (std::exchange(m_destination, time) != time)
            emit changed();
    }

    /// Returns the bookmarks in time order.
    const std::vector<Bookmark> &bookmarks() const { return m_bookmarks; }
    void setBookmarks(std::vector<Bookmark> bookmarks)
    {
        if (bookmarks == m_bookmarks)
            return;
        m_bookmarks = std::move(bookmarks);
        emit bookmarksChanged();
        emit changed();
    }

    void edit(const BookmarkEdit &change)
    {
        std::vector<Bookmark> bookmarks = m_bookmarks;
        applyEdit(bookmarks, change);
        emit edited(change);
        setBookmarks(std::move(bookmarks));
    }

signals:
    void changed();
    void bookmarksChanged();
    void edited(const cpt::BookmarkEdit &change);

    // Views emit these signals to ask for a jump to a bookmark, or for its note to be edited.
    void visitRequested(const cpt::Bookmark &bookmark);
    void noteRequested(const cpt::Bookmark &bookmark);

private:
    Cursors m_cursors;
    std::optional<Time> m_destination;
    std::vector<Bookmark> m_bookmarks;
};

} // namespace cpt
