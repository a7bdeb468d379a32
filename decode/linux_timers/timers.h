#pragma once

#include "decode/linux/wait_reader.h"

// These read what threads wait for a timer, when it was due, and whether it gives them a period.
namespace cpt::kernel {

/// Reads sleeps, and waits that end in a timeout.
std::unique_ptr<WaitReader> makeSleepReader(Translator &kernel, OpenCalls &calls);

/// Reads waits for a timerfd, a POSIX timer or an itimer.
std::unique_ptr<WaitReader> makeIntervalReader(Translator &kernel, OpenCalls &calls);

/// Reads the periods and the throttling of SCHED_DEADLINE.
std::unique_ptr<WaitReader> makeDeadlineReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
