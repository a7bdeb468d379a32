#pragma once

#include "model/core/problems.h"
#include "model/platform/files.h"

namespace cpt::record {

struct Request {
    std::vector<std::string> command; ///< Empty if `pid` is set.
    Path output;
    std::vector<std::string> events;  ///< The events to count. Empty for the defaults.
    std::vector<std::string> sampled; ///< Each is EVENT, EVENT/PERIOD or EVENT/RATEHz.
    /// Follow each thread with ptrace, as kernels before 6.12 need, even on a newer one.
    /// This implies `switchesOnly`.
    bool forcesPtrace = false;
    std::int32_t pid = 0;        ///< The running process to attach to, or 0 to run `command`.
    std::int64_t durationNs = 0; ///< How long to record for, or 0 for no limit.
    /// Also record the switches, wake-ups and interrupts of all CPUs.
    bool wholeSystem = false;
    std::vector<std::string> functions; ///< Each is NAME, or FILE:NAME for one in a library.
    /// Use no tracepoint, and so no event that any other process can set off.
    bool switchesOnly = false;
};

/// Says how the command ended.
struct Ending {
    int status = 0;
    int signal = 0;          ///< 0 unless a signal killed the command.
    bool wasStopped = false; ///< It ended as the user wished, by a signal or at a time limit.
    bool isUnknown = false;  ///< An attached process ended, and the kernel did not say how.
    bool isRunning = false;  ///< It has not ended: only the recording has.
};

struct RecordedFunction {
    std::string name;
    std::string module;
    std::int64_t calls = 0;
};

struct Summary {
    Ending ending;
    std::int64_t threads = 0;
    std::int64_t slices = 0;
    std::int64_t samples = 0;
    std::vector<RecordedFunction> functions;
    std::vector<Problem> problems;
};

/// Runs the command to its end, or attaches to the process, and writes what its threads and child
/// processes did. Meanwhile Ctrl+C ends only the command, or else the recording. Throws Failure,
/// and then leaves the output as it was. The calling thread gives up any real-time priority.
Summary recordCommand(const Request &request);

} // namespace cpt::record
