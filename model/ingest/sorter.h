#pragma once

#include "model/core/event.h"
#include "model/core/progress.h"
#include "model/ingest/plan.h"
#include "model/platform/files.h"

namespace cpt {

/// Puts events in order of time, in bounded memory. Events with equal times keep their order.
///
/// It streams through a window, and throws ImportRestart at an event that comes too late for that.
/// With `sortOnDisk` it writes sorted runs to `scratchFolder` and merges them in finish().
class Sorter final : public EventSink {
public:
    Sorter(EventSink &next, IngestPlan plan, const Path &scratchFolder);

    void add(const EventHead &event, const Readings &readings) override;
    void finish(const Progress &progress);

    static constexpr std::size_t kWindowEvents = 16'384;
    static constexpr std::size_t kRunEvents = 262'144;

private:
    struct Key {
        Time time;
        std::uint32_t offset;
        std::uint32_t size;
    };

    void release(std::size_t count);
    void spillRun();
    void mergeRuns(const Progress &progress);

    EventSink &m_next;
    IngestPlan m_plan;
    std::vector<Key> m_keys;
    std::vector<std::uint8_t> m_packed;
    std::vector<std::uint8_t> m_spare;
    std::size_t m_used = 0;
    bool m_inOrder = true; ///< Whether the keys are sorted by time.
    Time m_released = Time::min();
    TemporaryPath m_spillPath;
    std::optional<File> m_spill;
    std::vector<std::uint64_t> m_runEnds;
};

} // namespace cpt
