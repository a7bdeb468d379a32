#pragma once

#include "model/analysis/jobs/loop.h"
#include "model/store/store_reader.h"

namespace cpt::jobs {

/// Copies a task's marked jobs and its waits, and gives each job the time at which it was due where
/// the capture or the loop's period shows that.
void activateMarkedJobs(StoreReader &store, EntityId task, const Loop &loop, JobSink &sink);

} // namespace cpt::jobs
