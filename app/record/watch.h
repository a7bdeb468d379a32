#pragma once

#include "app/record/event_names.h"
#include "app/record/record.h"
#include "app/record/recorder.h"

// This file declares all that recording needs from the platform.
namespace cpt::record {

struct WatchResult {
    Ending ending;
    /// These list the events that were available, in the order that records refer to them.
    std::vector<std::string> counters;
    std::vector<std::string> samplers;
    std::vector<Problem> problems;
};

/// Runs `command` to its end. `sink` gets the records in order of time, on another thread.
WatchResult watchCommand(const std::vector<std::string> &command, const RequestedEvents &requested,
                         bool forcesPtrace, const RecordSink &sink);

} // namespace cpt::record
