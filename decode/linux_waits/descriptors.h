#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads waits in system calls other than futex() and the sleeps, and links reads to writes.
std::unique_ptr<WaitReader> makeDescriptorReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
