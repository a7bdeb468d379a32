#pragma once

#include <string_view>

namespace cpt {

/// This is perf's name for the module that holds the Linux kernel's own functions.
constexpr std::string_view kKernelModule = "[kernel.kallsyms]";

/// Returns whether the module of a CodePlace is the Linux kernel, or was loaded into a kernel.
bool isKernelModule(std::string_view module);

} // namespace cpt
