#pragma once

#include "app/report/draft.h"
#include "model/analysis/timing/load_by_task.h"
#include "widgets/charts/chart_content.h"
#include "widgets/timeline/picture.h"

namespace cpt::report {

struct LaneLimits {
    std::size_t cores = 0;
    std::size_t tasks = 0;
    std::size_t channels = 0;
    std::size_t objects = 0;
};

/// Returns the lanes of late tasks, and the lanes of each kind that are most active in `range`.
std::set<Lane> foremostLanes(Draft &draft, TimeRange range, LaneLimits most);

/// Returns the lanes of the job, of its cores, and of the entities and objects that delayed it
/// most.
std::set<Lane> lanesAround(ConfiguredStore &store, const Explanation &explanation, TimeRange span);

/// Draws the timeline. If `marked` is given, its edges are drawn over the lanes.
doc::Picture timelinePicture(Draft &draft, TimelinePicture::Options options, const QString &caption,
                             std::optional<TimeRange> marked = {});

doc::Picture loadPicture(const LoadByTask &load, const Capture &capture);

/// Draws the charts side by side.
doc::Picture chartPicture(const std::vector<ChartContent> &charts, const QString &caption);

} // namespace cpt::report
