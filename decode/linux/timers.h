#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads sleeps and waits for a period, and when they are due to end.
std::unique_ptr<WaitReader> makeTimerReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
