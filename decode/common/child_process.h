#pragma once

#include "model/core/files.h"
#include "model/core/progress.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace cpt {

/// Runs a function in a second start of this program, where a crash or an endless loop does no
/// harm. A plain fork would not do: it keeps the locks that other threads hold, and never frees
/// them.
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

    using Arguments = std::vector<std::string>;

    /// A function that a child can find by name. Define it at namespace scope.
    struct Routine {
        using Function = std::uint8_t (*)(const Arguments &, const Inside &);
        Routine(const char *uniqueName, Function function);

        const char *name;
    };

    /// Throws Failure if the system cannot start the child.
    ChildProcess(const Routine &routine, const Arguments &arguments);
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    /// Waits for what was sent. Returns 0 at the end, or throws Failure if that came from outside.
    std::size_t receive(std::span<std::uint8_t> buffer, const Cancellation &cancellation) const;

    /// What the function returned, if it did. It must be below 63.
    std::optional<std::uint8_t> wait();

private:
    int m_pipe = -1;
    int m_id = -1;
};

} // namespace cpt
