#pragma once

#include "app/record/linux/signals.h"
#include "app/record/recorder.h"

#include <functional>
#include <unordered_set>

namespace cpt::record {

/// The process that runs the command. It waits until start(), so that events can be opened on it.
/// Use it on one thread, which has no other children, and which lets go of tracees by ending.
class Child {
public:
    Child(const std::vector<std::string> &command, const Signals &signals);
    ~Child();
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;

    pid_t pid() const { return m_pid; }

    /// Runs the command in this process, and holds each new thread until reap() has told of it.
    void startTraced();

    /// Runs the command in a copy of this process, which inherits its events and takes its place.
    /// The kernel tells the last counts only of a thread that inherited its events.
    void startCopy();

    /// Deals with whatever has stopped or ended. Returns the ending once the command has one, and
    /// throws Failure if it could not be run.
    std::optional<Ending> reap(const std::function<void(pid_t)> &onNewThread);

private:
    void resume(pid_t tid, int status, const std::function<void(pid_t)> &onNewThread);
    void throwIfNotRun() const;

    std::string m_program;
    pid_t m_pid = 0; ///< 0 once it is reaped
    Descriptor m_line;
    std::unordered_set<pid_t> m_traced;
};

} // namespace cpt::record
