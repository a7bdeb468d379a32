#pragma once

#include "model/core/files.h"
#include "widgets/bookmark.h"

// The user's bookmarks. They cannot be rebuilt, so they are kept in the user's data folder and not
// in the cache. `inputs` are an ImportRequest's, without the config and the symbol files.
namespace cpt {

/// Depends only on where the inputs are, so that notes outlast a new import. Nothing for an input
/// that can be read only once.
std::optional<Path> notesFileOf(const std::vector<Path> &inputs);

/// In the order of time. Throws Failure if the file is damaged or from a newer version.
std::vector<Bookmark> bookmarksOf(const std::vector<Path> &inputs);

/// Edits what is in the file now, which another window may have changed. Throws Failure, leaving
/// the file as it was, if it cannot be read or written.
void editBookmarks(const std::vector<Path> &inputs, const BookmarkEdit &edit);

} // namespace cpt
