#pragma once

#include "widgets/navigation/markers.h"
#include "widgets/timeline/scene.h"

namespace cpt {

/// A bookmark in the ruler.
struct BookmarkFlag {
    const Bookmark *bookmark;
    QRectF area;
    QString label; ///< as much of the note as fits
};

/// Those in view, from left to right.
std::vector<BookmarkFlag> flagsOf(const Scene &scene, const Markers &markers);

/// Where the flags and the cursors' numbers lie.
RulerTags tagsOf(const Scene &scene, const Markers &markers);

void paintMarkers(QPainter &painter, const Scene &scene, const Markers &markers);
void paintMarkersOnMinimap(QPainter &painter, const Viewport &whole, int height, const Theme &theme,
                           const Markers &markers);

} // namespace cpt
