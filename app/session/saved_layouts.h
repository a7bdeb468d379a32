#pragma once

#include "widgets/timeline/view_settings.h"

// The user's config folder has a timeline layout for each system, which is identified by the names
// of its tasks. These functions read and write files, so they are not for the UI thread.
namespace cpt {

QString layoutFolder();

/// Returns the layout of the most similar system, if the two share at least half of all names.
std::optional<ViewSettings> loadLayout(const Capture &capture);

/// Never replaces a file that it cannot read. Throws Failure.
void saveLayout(const Capture &capture, const ViewSettings &settings);

} // namespace cpt
