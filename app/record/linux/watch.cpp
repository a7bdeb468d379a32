#include "app/record/watch.h"

#include "app/record/linux/child.h"
#include "app/record/linux/merger.h"
#include "app/record/linux/watcher.h"
#include "model/core/problem_kinds.h"

#include <future>
#include <list>
#include <set>

#include <poll.h>
#include <sys/resource.h>

namespace cpt::record {
namespace {

constexpr int kLongestSleepMs = 100;
/// A record may take this long to appear in its ring, on a virtual CPU that is held up.
constexpr std::uint64_t kLongestDelayNs = 100'000'000;
/// timeout(1) exits with this status once its duration has elapsed.
constexpr int kTimedOut = 124;

std::uint64_t nowNs()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<std::uint64_t>(now.tv_sec) * kNsPerSecond
        + static_cast<std::uint64_t>(now.tv_nsec);
}

/// Each counter takes a descriptor for each CPU or thread. The child keeps the limit that it had.
void allowMoreDescriptors()
{
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

class WatchLoop {
public:
    WatchLoop(const std::vector<std::string> &command, const RequestedEvents &requested,
              bool forcesPtrace, const RecordSink &sink)
        : m_child(command, m_signals),
          m_plan(makePlan(requested, m_child.pid(), forcesPtrace)),
          m_merger(m_plan.counters.size(), sink),
          m_isTimeout(Path(command.front()).filename() == "timeout")
    {
    }

    WatchResult run()
    {
        start();
        std::optional<Ending> ending;
        while (!ending) {
            waitForNews();
            passOnSignals();
            ending = m_child.reap([this](pid_t tid) { watchThread(tid); });
            const std::uint64_t drainedAt = nowNs();
            for (Watcher &watcher : m_watchers)
                watcher.drain(m_toMerger);
            m_merger.releaseBefore(drainedAt - std::min(drainedAt, kLongestDelayNs));
        }
        for (Watcher &watcher : m_watchers)
            watcher.finish(m_toMerger);
        m_merger.finish();

        ending->wasStopped = wasStopped(*ending);
        WatchResult watched{.ending = *ending, .problems = m_plan.problems};
        std::ranges::transform(m_plan.counters, std::back_inserter(watched.counters),
                               &PerfEvent::name);
        std::ranges::transform(m_plan.samplers, std::back_inserter(watched.samplers),
                               [](const Sampler &sampler) { return sampler.event.name; });
        return watched;
    }

private:
    void start()
    {
        allowMoreDescriptors();
        if (!m_plan.inherits) {
            m_watchers.emplace_back(m_plan, m_child.pid(), kAnyCpu, true, m_groups++);
            return m_child.startTraced();
        }
        // The kernel maps no buffer for an inherited event that is not tied to a CPU.
        for (int cpu = 0; cpu < sysconf(_SC_NPROCESSORS_CONF); ++cpu) {
            const bool offline =
                !openEvent(m_plan.sideband(), m_child.pid(), cpu) && errno == ENODEV;
            if (!offline)
                m_watchers.emplace_back(m_plan, m_child.pid(), cpu, true, m_groups++);
        }
        m_child.startCopy();
    }

    void watchThread(pid_t tid)
    {
        try {
            m_watchers.emplace_back(m_plan, tid, kAnyCpu, false, m_groups++);
        } catch (const Failure &failure) {
            // Descriptors or lockable memory have run out. Other threads can still be recorded.
            if (!std::exchange(m_missedThread, true))
                m_plan.problems.push_back({ProblemKind::ThreadsMissed,
                                           {std::to_string(tid), failure.arguments().front()}});
        }
    }

    /// Waits for records or signals, and drops the watchers that have nothing left to watch.
    void waitForNews()
    {
        std::vector<pollfd> sources{{m_signals.descriptor(), POLLIN}};
        for (const Watcher &watcher : m_watchers) {
            for (const int descriptor : watcher.descriptors())
                sources.push_back({descriptor, POLLIN});
        }
        poll(sources.data(), m_hungUp ? 1 : sources.size(), kLongestSleepMs);
        if (m_plan.inherits) {
            m_hungUp |= (sources.back().revents & POLLHUP) != 0;
            return;
        }
        auto source = sources.begin();
        m_watchers.remove_if([&](Watcher &watcher) {
            const bool ended = ((++source)->revents & POLLHUP) != 0;
            if (ended)
                watcher.finish(m_toMerger);
            return ended;
        });
    }

    void passOnSignals()
    {
        for (const Signals::Caught &caught : m_signals.take()) {
            if (caught.number == SIGCHLD)
                continue;
            // Some programs send one signal twice, so only a later one means that the first failed.
            if (m_firstSignalAt && nowNs() - *m_firstSignalAt > kNsPerSecond) {
                kill(m_child.pid(), SIGKILL);
                m_usersSignals.insert(SIGKILL);
            } else if (!caught.fromTerminal || getpgid(m_child.pid()) != getpgrp()) {
                kill(m_child.pid(), caught.number);
            }
            m_usersSignals.insert(caught.number);
            m_firstSignalAt = m_firstSignalAt.value_or(nowNs());
        }
    }

    /// Says whether the user stopped the command. It may then exit with any status, but not crash.
    bool wasStopped(const Ending &ending)
    {
        // A signal to the whole process group may have ended the command first.
        for (const Signals::Caught &caught : m_signals.take()) {
            if (caught.number != SIGCHLD)
                m_usersSignals.insert(caught.number);
        }
        if (ending.signal != 0)
            return m_usersSignals.contains(ending.signal);
        return !m_usersSignals.empty() || (m_isTimeout && ending.status == kTimedOut);
    }

    Signals m_signals;
    Child m_child;
    Plan m_plan;
    Merger m_merger;
    bool m_isTimeout;
    const RecordSink m_toMerger = [this](const Record &record) { m_merger.add(record); };
    std::list<Watcher> m_watchers;
    std::uint32_t m_groups = 0;
    bool m_hungUp = false; ///< The events have hung up, though a setuid command may still run.
    bool m_missedThread = false;
    std::optional<std::uint64_t> m_firstSignalAt;
    std::set<int> m_usersSignals;
};

} // namespace

WatchResult watchCommand(const std::vector<std::string> &command, const RequestedEvents &requested,
                         bool forcesPtrace, const RecordSink &sink)
{
    // The end of this thread frees whatever the command has left running under ptrace.
    return std::async(std::launch::async,
                      [&] { return WatchLoop(command, requested, forcesPtrace, sink).run(); })
        .get();
}

} // namespace cpt::record
