#pragma once

#include "model/core/files.h"
#include "model/core/progress.h"

#include <chrono>
#include <optional>
#include <string>

namespace cpt {

/// Runs a function in a forked copy of this process, where a crash or an endless loop does no harm.
class ChildProcess {
public:
    /// What the function can do besides compute.
    class Inside {
    public:
        explicit Inside(int pipe);

        /// Also shows that the function is not stuck.
        void send(Bytes bytes) const;

        /// Ends the function once it has used that much in all, or taken that much more memory.
        static void limit(std::chrono::seconds cpu, std::uint64_t bytes);

        /// Has `lastWords` called if the function crashes or runs out of time.
        static void onDeath(std::function<void()> lastWords);

        /// The start of what has gone to standard output and error since the last call.
        std::string takePrinted() const;

    private:
        int m_pipe;
    };

    /// Throws Failure, naming `subject`, if the system has no process to spare.
    ChildProcess(const std::string &subject,
                 const std::function<std::uint8_t(const Inside &)> &work);
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    /// Waits for what was sent. Returns 0 at the end.
    std::size_t receive(std::span<std::uint8_t> buffer, const Cancellation &cancellation) const;

    /// What the function returned, if it did. It must be below 64.
    std::optional<std::uint8_t> wait();

private:
    int m_pipe = -1;
    int m_id = -1;
};

} // namespace cpt
