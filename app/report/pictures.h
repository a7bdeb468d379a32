#pragma once

#include "app/report/draft.h"
#include "widgets/charts/chart_content.h"
#include "widgets/timeline/picture.h"

namespace cpt::report {

struct LaneLimits {
    std::size_t cores = 0;
    std::size_t tasks = 0;
    std::size_t channels = 0;
};

/// The late tasks, and the cores, tasks and channels that are most active in `range`.
std::set<Lane> foremostLanes(Draft &draft, TimeRange range, LaneLimits most);

/// The job's own, those of its cores, and those of whoever delayed it most.
std::set<Lane> lanesAround(Store &store, const Explanation &explanation, TimeRange span);

/// `marked`, if given, is drawn over the lanes.
doc::Picture timelinePicture(Draft &draft, TimelinePicture::Options options, const QString &caption,
                             std::optional<TimeRange> marked = {});

/// Side by side.
doc::Picture chartPicture(const std::vector<ChartContent> &charts, const QString &caption);

} // namespace cpt::report
