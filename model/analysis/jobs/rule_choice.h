#pragma once

#include "model/analysis/jobs/loop.h"
#include "model/analysis/settings/capture.h"
#include "model/store/store_reader.h"

namespace cpt::jobs {

/// Chooses each task's job rule, from the settings and from what the capture shows.
class RuleChooser {
public:
    RuleChooser(StoreReader &store, const Capture &capture) : m_store(store), m_capture(capture) {}

    /// A setting that does not fit the task becomes one of `found.problems`.
    Loop choose(EntityId task, TaskJobs &found);

    /// Returns whether any task's wake-ups or activations were recorded.
    bool hasWakeups();

private:
    std::optional<Loop> loopAsSet(const JobSetting &setting);
    Loop chooseFromCapture();
    Loop loopOfMarks();
    Loop loopOfWaits();
    void fitKernelPeriod(Loop &loop);
    std::vector<Burst> sampleOf(const Loop &loop);
    bool marksJobs() const;
    bool runsBetweenJobs() const;
    ObjectId objectNamed(std::string_view name);

    StoreReader &m_store;
    const Capture &m_capture;
    std::optional<bool> m_hasWakeups;
    // These describe the task at hand.
    EntityId m_task = EntityId::None;
    std::optional<Duration> m_period;
    std::vector<Burst> m_sample;
};

} // namespace cpt::jobs
