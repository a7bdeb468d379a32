#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

struct Bookmark {
    TimeRange span;   ///< Empty for an instant.
    std::string note; ///< Plain text in UTF-8, which may be empty.

    bool operator==(const Bookmark &) const = default;
};

/// Adds the bookmark `after`, deletes `before` or, if both are set, replaces one with the other.
struct BookmarkEdit {
    std::optional<Bookmark> before;
    std::optional<Bookmark> after;
};

/// Applies `edit`, and keeps `bookmarks` in time order and free of duplicates.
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
