#include "app/record/linux/child.h"
#include "app/record/linux/session.h"
#include "model/core/error_codes.h"

#include <set>

namespace cpt::record {
namespace {

/// A command that is told to end, since its time is up, is killed after this long.
constexpr std::uint64_t kGraceNs = 2 * kNsPerSecond;
/// timeout(1) exits with this status once its duration has elapsed.
constexpr int kTimedOut = 124;

class CommandLoop {
public:
    CommandLoop(const Request &request, const RequestedEvents &requested, SpooledRecords &recording)
        : m_child(request.command, m_signals),
          m_session(request, requested, m_child.pid(), recording),
          m_findings(recording.findings),
          m_program(Path(request.command.front()).filename().string())
    {
    }

    void run()
    {
        start();
        std::optional<Ending> ending;
        while (!ending) {
            m_session.wait({m_signals.descriptor()}, m_child.hasReleasedAny());
            passOnSignals();
            endIfDue();
            ending = m_child.reap([this](pid_t tid) { countHeld(tid); });
            m_session.collector.drain([this](const Record &fork) { countUnheld(fork); });
        }
        ending->wasStopped = wasStopped(*ending);
        m_session.finish(*ending);
    }

private:
    void start()
    {
        Collector &collector = m_session.collector;
        const Counting counting = m_session.plan.counting;
        const Watcher::Target first{m_child.pid(), true};
        // The CPU's counters can tell only of whole slices, so the first is taken from its start.
        if (const auto pid = static_cast<std::uint32_t>(first.tid); counting == Counting::Cpus)
            collector.add({{.pid = pid, .tid = pid, .kind = RecordKind::Rename}, {}, m_program});
        collector.follow(first);
        if (counting == Counting::Threads)
            collector.count(first);
        collector.traceCpus();
        m_session.startClock();
        if (counting == Counting::Threads)
            m_child.startTraced();
        else if (counting == Counting::Inherited)
            m_child.startCopy();
        else
            m_child.start();
    }

    void countHeld(pid_t tid)
    {
        try {
            m_session.collector.count({tid});
            m_findings.held.insert(static_cast<std::uint32_t>(tid));
        } catch (const Failure &failure) {
            // Descriptors or lockable memory have run out. Other threads can still be recorded.
            const bool isProbe = failure.code() == ErrorCode::CannotProbe;
            m_session.missThread(tid, failure.arguments()[isProbe ? 1 : 0]);
        }
    }

    void countUnheld(const Record &fork)
    {
        const auto parent = static_cast<pid_t>(fork.tid);
        const auto child = static_cast<pid_t>(fork.idAt(1));
        if (!m_findings.held.contains(fork.idAt(1))
            && (m_child.hasReleased(parent) || m_unheld.contains(parent))
            && m_unheld.insert(child).second)
            m_session.countLate(child);
    }

    void passOnSignals()
    {
        for (const Signals::Caught &caught : m_signals.take()) {
            if (caught.number == SIGCHLD)
                continue;
            // Some programs send one signal twice, so only a later one means that the first failed.
            if (m_firstSignalAt && nowNs() - *m_firstSignalAt > kNsPerSecond)
                send(SIGKILL);
            else if (!caught.fromTerminal || getpgid(m_child.pid()) != getpgrp())
                send(caught.number);
            m_usersSignals.insert(caught.number);
            m_firstSignalAt = m_firstSignalAt.value_or(nowNs());
        }
    }

    void endIfDue()
    {
        if (!m_session.isDue())
            return;
        if (!m_toldToEndAt) {
            m_toldToEndAt = nowNs();
            send(SIGTERM);
        } else if (nowNs() - *m_toldToEndAt > kGraceNs) {
            send(SIGKILL);
        }
    }

    void send(int signal)
    {
        // A command that has just failed by itself was not stopped.
        if (m_child.hasEnded())
            return;
        kill(m_child.pid(), signal);
        m_usersSignals.insert(signal);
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
        return !m_usersSignals.empty() || (m_program == "timeout" && ending.status == kTimedOut);
    }

    Signals m_signals;
    Child m_child;
    Session m_session;
    Findings &m_findings;
    std::string m_program;
    std::unordered_set<pid_t> m_unheld;
    std::optional<std::uint64_t> m_firstSignalAt;
    std::optional<std::uint64_t> m_toldToEndAt;
    std::set<int> m_usersSignals;
};

} // namespace

void watchCommand(const Request &request, const RequestedEvents &requested,
                  SpooledRecords &recording)
{
    CommandLoop(request, requested, recording).run();
}

} // namespace cpt::record
