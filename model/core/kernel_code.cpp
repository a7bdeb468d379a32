#include "model/core/kernel_code.h"

#include <algorithm>
#include <array>

namespace cpt {

bool isKernelModule(std::string_view module)
{
    if (module.starts_with("[kernel.") || module.starts_with("[guest.kernel") || module == "vmlinux"
        || module.starts_with("vmlinux-") || module.starts_with("vmlinux.")
        || module.ends_with(".ko") || module.find(".ko.") != std::string_view::npos)
        return true;
    if (module.size() < 3 || !module.starts_with('[') || !module.ends_with(']'))
        return false;

    // perf puts a kernel module's name in brackets, as Linux does a process's special mappings.
    constexpr std::array ofProcess{"anon", "heap",   "sigpage", "stack",   "unknown",  "uprobes",
                                   "vdso", "vdso32", "vdsox32", "vectors", "vsyscall", "vvar"};
    const std::string_view name = module.substr(1, module.size() - 2);
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos
        && std::ranges::count(ofProcess, name) == 0;
}

} // namespace cpt
