#include "decode/linux/descriptors.h"

namespace cpt::kernel {

std::unique_ptr<WaitReader> makeDescriptorReader(Translator &kernel, OpenCalls &calls)
{
    return std::make_unique<WaitReader>(kernel, calls);
}

} // namespace cpt::kernel
