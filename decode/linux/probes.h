#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads the probes on a program's functions.
std::unique_ptr<WaitReader> makeProbeReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
