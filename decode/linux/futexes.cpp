#include "decode/linux/futexes.h"

namespace cpt::kernel {

std::unique_ptr<WaitReader> makeFutexReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<WaitReader>(kernel, calls);
}

} // namespace cpt::kernel
