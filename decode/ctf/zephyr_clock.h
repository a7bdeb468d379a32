#pragma once

#include "model/core/ids.h"
#include "model/core/problems.h"

#include <set>

namespace cpt::ctf {

/// Reports where a Zephyr capture's times cannot be trusted.
///
/// Any silence may hide whole wraps of a 32-bit time, unless something would have broken it. The
/// signs of that are a periodic timer, and events that the running thread did not bring about.
class ZephyrClock {
public:
    ZephyrClock(std::string file, ProblemLog &problems)
        : m_file(std::move(file)), m_problems(problems)
    {
    }

    void expectWraps(Duration period) { m_wrap = period; }

    /// Must be called first for each event.
    void advance(Time time);

    void enterIsr(bool interruptsThread);
    /// Notes that an interrupt made `thread` ready, or that `thread` takes over from idleness.
    void wakeFromOutside(EntityId thread);
    /// Notes that a thread takes a CPU, which never happens between a boot and its first creations.
    void dispatch();
    void setTimer(std::uint64_t address, bool isPeriodic);

    /// Notes that the clock restarted in `span`: its counter wrapped, or the target was reset.
    void fall(TimeRange span);
    /// Returns whether the clock has fallen since the last dispatch. If so, that is not reported.
    bool explainFall();

    void finish();

private:
    void beat();
    void reportFall();
    void reportSilence();

    std::string m_file;
    ProblemLog &m_problems;
    std::optional<Duration> m_wrap;
    std::optional<TimeRange> m_silence; ///< From the last sign, or the start, to the latest event.
    bool m_everBeat = false;
    bool m_isrSinceDispatch = false;
    EntityId m_lastWoken = EntityId::None;
    std::set<std::uint64_t> m_periodicTimers;
    std::optional<TimeRange> m_fall;
};

} // namespace cpt::ctf
