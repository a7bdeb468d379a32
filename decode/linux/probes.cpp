#include "decode/linux/probes.h"

namespace cpt::kernel {

std::unique_ptr<WaitReader> makeProbeReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<WaitReader>(kernel, calls);
}

} // namespace cpt::kernel
