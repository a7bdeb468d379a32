#pragma once

#include "model/analysis/settings/capture.h"
#include "model/store/store_reader.h"

#include <atomic>

namespace cpt {

/// Applies the job rules to a capture's tasks, in as many parts as there are threads to do it.
class JobRuleRun {
public:
    /// `capture` has the settings applied. Tasks whose settings are as in `earlier` keep their
    /// jobs.
    JobRuleRun(const Capture &capture, const RuledJobs *earlier);

    /// Takes tasks until none is left, chooses each one's rule, and works out its jobs unless the
    /// stored ones follow that rule. Several threads may call this at once, each with a store of
    /// its own, which is left reading the stored jobs.
    DerivedLanes work(StoreReader &store);

    /// Takes what all calls of work() have returned.
    std::shared_ptr<const RuledJobs> finish(std::vector<DerivedLanes> parts);

private:
    const Capture &m_capture;
    RuledJobs m_result;
    DerivedLanes m_lanes;
    std::vector<EntityId> m_tasks;
    std::atomic<std::size_t> m_next = 0;
};

/// Returns whether a new run would give the same jobs for `capture`.
bool stillHold(const RuledJobs &jobs, const Capture &capture);

} // namespace cpt
