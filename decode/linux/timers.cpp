#include "decode/linux/timers.h"

namespace cpt::kernel {

std::unique_ptr<WaitReader> makeTimerReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<WaitReader>(kernel, calls);
}

} // namespace cpt::kernel
