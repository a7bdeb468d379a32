#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads waits on file descriptors.
std::unique_ptr<WaitReader> makeDescriptorReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
