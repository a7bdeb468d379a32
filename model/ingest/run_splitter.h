#pragma once

#include "model/core/event.h"
#include "model/core/problems.h"

#include <functional>
#include <set>
#include <utility>

namespace cpt {

/// Lays the runs of a target that restarted one after another, so that time never falls between
/// them. Each core gets a RecordingEnd after one run, and a Restart before the next.
///
/// Where the decoder does not say so, a restart is where a core's time falls into the first half
/// of the run and goes on from there.
class RunSplitter {
public:
    using Output = std::function<void(const EventHead &, const Readings &)>;

    RunSplitter(ProblemLog &problems, Output output);

    /// Returns false if the event belongs to the first run and the caller can pass it on unchanged,
    /// which is nearly always the case.
    bool takes(const EventHead &event, const Readings &readings)
    {
        if (event.time < m_end || event.kind == EventKind::Restart || m_diverts) {
            add(event, readings);
            return true;
        }
        note(event);
        return false;
    }

    void endInput();

    /// Returns whether any time was moved, so that the times of the decoders' problems are stale.
    bool hasShifted() const { return m_hasShifted; }

private:
    struct Held {
        EventHead event;
        Readings readings;
    };

    void note(const EventHead &event)
    {
        if (event.kind == EventKind::Tick && event.core == CoreId::None)
            m_start = std::min(m_start, event.time);
        else
            noteRow(event);
    }

    void noteRow(const EventHead &event)
    {
        m_start = std::min(m_start, event.time);
        if (event.time > m_end)
            m_beforeEnd = std::exchange(m_end, event.time);
        if (event.core != CoreId::None)
            m_latest.ensure(event.core) = event.time;
    }

    void add(const EventHead &event, const Readings &readings);
    bool isEarly(Time time) const;
    bool falls(const EventHead &event) const;
    void release(std::optional<Time> next);
    void restart(Time start);
    void pass(EventHead event, const Readings &readings);

    static constexpr std::size_t kMostHeld = 256;

    ProblemLog &m_problems;
    Output m_output;
    std::vector<Held> m_held; ///< Early events, which may be the start of a run.
    bool m_diverts = false;
    bool m_restarted = false;
    bool m_hasShifted = false;
    Duration m_offset{};

    // These are on the present run's own clock.
    Time m_start = Time::max();
    Time m_end = Time::min();
    Time m_beforeEnd = Time::min();
    IdVector<CoreId, std::optional<Time>> m_latest;
    std::set<CoreId> m_cores; ///< The cores of this input's earlier runs.
};

} // namespace cpt
