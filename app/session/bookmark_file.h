#pragma once

#include "app/session/content.h"
#include "widgets/bookmark.h"

namespace cpt {

/// Keeps the user's bookmarks on one capture. They cannot be rebuilt, so they lie in the user's
/// data folder and not in the cache. They are found by the capture's content.
class BookmarkFile {
public:
    /// Reads all files of the inputs, and remembers their current content. `inputs` come from an
    /// ImportRequest, and `piped` from its OpenedCapture. Throws Failure.
    explicit BookmarkFile(const std::vector<Path> &inputs, Content piped = {},
                          const Cancellation &cancellation = {});

    const Path &file() const { return m_file; }

    /// Returns them in order of time. Throws Failure if the file is damaged or of a newer version.
    std::vector<Bookmark> bookmarks() const;

    /// Edits what is in the file now, which another window may have changed. Throws Failure,
    /// leaving the file as it was, if it cannot be read or written.
    void edit(const BookmarkEdit &edit) const;

private:
    std::vector<Bookmark> read() const;
    std::vector<Bookmark> fromBeforeItGrew() const;

    Content m_content;
    Path m_file;
    Path m_fileOfVersion1;
    Cancellation m_cancellation;
};

} // namespace cpt
