#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

struct Bookmark {
    TimeRange span;   ///< empty for an instant
    std::string note; ///< plain text in UTF-8; may be empty

    bool operator==(const Bookmark &) const = default;
};

/// Adds a bookmark, deletes one or, with both, replaces one.
struct BookmarkEdit {
    std::optional<Bookmark> before;
    std::optional<Bookmark> after;
};

/// Keeps `bookmarks` in the order of time, and free of duplicates.
inline void applyEdit(std::vector<Bookmark> &bookmarks, const BookmarkEdit &edit)
{
    std::erase_if(bookmarks,
                  [&](const Bookmark &each) { return each == edit.before || each == edit.after; });
    if (edit.after)
        bookmarks.insert(std::partition_point(bookmarks.begin(), bookmarks.end(),
                                              [&](const Bookmark &each) {
                                                  return each.span.start <= edit.after->span.start;
                                              }),
                         *edit.after);
}

} // namespace cpt
