#pragma once

#include "app/record/recorder.h"

namespace cpt::record {

/// `counterpoint` exits with the same status.
constexpr int kBadUsageOrInput = 2;

/// Records, and prints the summary to standard error. Throws Failure.
void run(const Request &request);

void printCurrentException();

} // namespace cpt::record
