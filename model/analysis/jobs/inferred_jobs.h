#pragma once

#include "model/analysis/jobs/burst.h"
#include "model/store/store_reader.h"

namespace cpt::jobs {

/// Infers a task's jobs from switches alone: a task has blocked if its core then idles or, with
/// `byPriority`, runs something less urgent. Returns false, and adds nothing, if it never does.
bool inferJobs(StoreReader &store, const Catalog &catalog, EntityId task, bool byPriority,
               JobSink &sink);

} // namespace cpt::jobs
