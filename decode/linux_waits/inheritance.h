#pragma once

#include "decode/linux/wait_reader.h"

namespace cpt::kernel {

/// Reads sched_pi_setprio: the priorities that threads inherit, and the waits for locks that show
/// in no other way. Those are the kernel's own, and PI mutexes if futex() is not recorded.
std::unique_ptr<WaitReader> makeInheritanceReader(Translator &kernel, OpenCalls &calls);

} // namespace cpt::kernel
