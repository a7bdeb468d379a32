#pragma once

#include "decode/perf/arrivals.h"

namespace cpt::perf {

/// Shows what kept a recorded thread off its CPU, in a recording of only some threads. That names a
/// stranger only at an instant, so the time goes to a stand-in such as "hog or others". A stand-in
/// has no jobs, and holds a CPU only while a recorded thread is ready and waits for it.
class Strangers {
public:
    Strangers(const Input &input, const Survey &survey, kernel::Translator &translator);

    void reachLine(std::int64_t lineNumber) { m_lineNumber = lineNumber; }

    /// Notes that a thread which is not recorded has the CPU at this instant.
    void see(kernel::Moment at, const kernel::Thread &stranger);

    /// Notes a wake-up. `likelyCpu` serves if the thread is not seen to run.
    void wake(Time time, std::int64_t tid, std::uint64_t likelyCpu);

    /// Call this before the translator gets the switch.
    void enter(kernel::Moment at, std::int64_t tid);
    /// Call this after the translator has got the switch. `next` is a stranger, or null.
    void leave(kernel::Moment at, std::int64_t tid, bool isReady, const kernel::Thread *next);

    /// Notes that events were lost, so that it is unknown who still waits.
    void lose(kernel::Moment at);

private:
    struct Sighting {
        Time time;
        std::int64_t id = 0;
        std::string name;
    };

    struct Cpu {
        std::optional<std::int64_t> recorded; ///< The recorded thread that runs.
        int waiters = 0;
        Time awaitedSince;
        std::optional<Sighting> seen;
        EntityId standIn = EntityId::None;
    };

    void startWaiting(kernel::Moment at, std::int64_t tid);
    void show(kernel::Moment at);
    void hide(kernel::Moment at);
    EntityId freeStandIn(std::string name, EntityKind kind);
    kernel::Moment inOrder(kernel::Moment at) const;

    kernel::Translator &m_translator;
    Arrivals m_arrivals;
    std::int64_t m_lineNumber = 0;
    std::map<std::uint64_t, Cpu> m_cpus;
    std::unordered_map<std::int64_t, std::uint64_t> m_awaited; ///< The CPU of each waiting thread.
    std::unordered_set<std::int64_t> m_running;
    StringMap<std::vector<EntityId>> m_standIns; ///< A name has one for each CPU that it is on.
    std::unordered_set<EntityId> m_shown;
};

} // namespace cpt::perf
