#pragma once

#include "app/record/linux/signals.h"
#include "app/record/recorder.h"

#include <functional>
#include <unordered_set>

namespace cpt::record {

/// Owns the process that runs the command. The process waits until it is started, so that events
/// can be opened on it. Use one thread, which has no other children and frees tracees by ending.
class Child {
public:
    Child(const std::vector<std::string> &command, const Signals &signals);
    ~Child();
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;

    pid_t pid() const { return m_pid; }

    /// Runs the command in the child.
    void start();

    /// Runs the command in the child, and holds each new thread until reap() has reported it. A
    /// traced thread stops at each signal, so a real-time one is let go at its first.
    void startTraced();

    /// Runs the command in a copy of the child, which inherits its events and takes its place. The
    /// kernel reports the last counts only for a thread that inherited its events.
    void startCopy();

    /// Deals with whatever has stopped or ended. Returns the ending once the command has one, and
    /// throws Failure if it could not be run.
    std::optional<Ending> reap(const std::function<void(pid_t)> &onNewThread);

    /// Says whether `tid` was let go, so that the threads that it makes are not held.
    bool hasReleased(pid_t tid) const { return m_released.contains(tid); }
    bool hasReleasedAny() const { return !m_released.empty(); }

    /// Says whether the command has ended, without reaping it.
    bool hasEnded() const;

private:
    void resume(pid_t tid, int status, const std::function<void(pid_t)> &onNewThread);
    void throwIfNotRun() const;

    std::string m_program;
    pid_t m_pid = 0; ///< 0 once the process has been reaped.
    Descriptor m_line;
    std::unordered_set<pid_t> m_traced;
    std::unordered_set<pid_t> m_released;
};

} // namespace cpt::record
