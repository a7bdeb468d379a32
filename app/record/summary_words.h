#pragma once

#include "app/record/recorder.h"

namespace cpt::record {

/// Says where a recording was made: beside Counterpoint, or on a target that lacks it.
enum class Place : std::uint8_t { Desktop, Target };

/// Returns what to tell the user: what the recording lacks, what it holds, and the next step.
std::vector<std::string> summaryLines(const Request &request, const Summary &summary, Place place);

} // namespace cpt::record
