#pragma once

#include "widgets/timeline/view_settings.h"

// The timeline's layouts, in a file for each system, in the user's config folder. A system is known
// by the names of its tasks. These read and write files, so they are not for the UI thread.
namespace cpt {

QString layoutFolder();

/// That of the most similar system, if at least half of all their names are common to both.
std::optional<ViewSettings> loadLayout(const Capture &capture);

/// Never replaces a file that it cannot read. Throws Failure.
void saveLayout(const Capture &capture, const ViewSettings &settings);

} // namespace cpt
