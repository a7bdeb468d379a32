#pragma once

#include "app/record/event_names.h"
#include "app/record/record.h"
#include "app/record/recorder.h"

#include <map>

// This file declares all that recording needs from the platform.
namespace cpt::record {

/// Says what owns the counters that are read at switches.
enum class Counting : std::uint8_t {
    Cpus,      ///< Each CPU does, and a Switch carries the reading.
    Inherited, ///< Each thread inherits a set for each CPU.
    Threads    ///< Each thread is given a set once it is known.
};

struct ProbedFunction {
    std::string name;
    Path file;
    std::uint64_t offset = 0;
    std::string module; ///< The file's own name, where `file` may be a link in /proc.
};

struct WatchResult {
    Ending ending;
    Counting counting = Counting::Inherited;
    /// These list the events that were available, in the order that records refer to them.
    std::vector<std::string> counters;
    std::vector<std::string> samplers;
    std::vector<std::string> tracepoints;
    std::vector<ProbedFunction> functions;
    std::map<std::uint64_t, std::string> stateLetters; ///< By the bit of a Switch's PrevState.
    std::vector<Problem> problems;
};

/// Holds what was recorded, on disk.
class StoredRecords {
public:
    virtual ~StoredRecords() = default;

    /// The ending and the problems are complete only after replay().
    virtual const WatchResult &result() const = 0;

    /// Gives `sink` the records in order of time. Call this once.
    virtual void replay(const RecordSink &sink) = 0;
};

/// Records until the program or the recording ends, into a nameless file in `folder`.
std::unique_ptr<StoredRecords> watchProgram(const Request &request,
                                            const RequestedEvents &requested, const Path &folder);

} // namespace cpt::record
