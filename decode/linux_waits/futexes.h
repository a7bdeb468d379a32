#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads waits on futexes.
std::unique_ptr<WaitReader> makeFutexReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
