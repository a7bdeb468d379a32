#pragma once

#include "widgets/navigation/markers.h"
#include "widgets/timeline/scene.h"

namespace cpt {

/// Describes how a bookmark is shown in the ruler.
struct BookmarkFlag {
    const Bookmark *bookmark;
    QRectF area;
    QString label; ///< As much of the note as fits.
};

/// Returns the flags that are in view, from left to right.
std::vector<BookmarkFlag> flagsOf(const Scene &scene, const Markers &markers);

/// Returns the areas of the flags and of the cursors' numbers.
RulerTags tagsOf(const Scene &scene, const Markers &markers);

void paintMarkers(QPainter &painter, const Scene &scene, const Markers &markers);
void paintMarkersOnMinimap(QPainter &painter, const Viewport &whole, int height, const Theme &theme,
                           const Markers &markers);

} // namespace cpt
