#pragma once

#include "model/analysis/jobs/lookahead.h"
#include "model/analysis/jobs/loop.h"

#include <span>

// A program on Linux keeps its own period and runs on after its loop, and no adapter says how.
namespace cpt::jobs {

/// Returns whether the task is a thread in a kernel's trace.
bool isThread(const StoredCapture &capture, EntityId task);

/// Reads the calls that one task makes of a runnable, which others may call too.
class OwnCalls {
public:
    OwnCalls(StoreReader &store, EntityId task, EntityId runnable);

    /// Returns the next call if it starts before `time`. It lasts until pop().
    const Job *before(Time time);
    void pop();

private:
    Lookahead<Job> m_calls;
    Scan<Slice> m_slices;
    Time m_end = Time::min();
    bool m_isChecked = false;
};

/// Returns the runnable that holds the work of each of the loop's cycles, such as a trace marker.
EntityId findCycleRunnable(StoreReader &store, EntityId task, const Loop &loop,
                           std::span<const Burst> sample);

/// Corrects which of the timed waits open a job, by where their due times lie on the period's
/// grid. `last` is when the job before the bursts was due.
void followDueTimes(const Loop &loop, std::span<Burst> bursts, std::optional<Time> last);

} // namespace cpt::jobs
