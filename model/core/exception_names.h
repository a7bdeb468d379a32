#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace cpt {

/// Returns the name that the M-profile architecture gives to an exception number.
inline std::string exceptionName(std::uint64_t number)
{
    constexpr std::array<std::string_view, 16> system{
        "Thread mode", "Reset",  "NMI", "HardFault", "MemManage", "BusFault",     "UsageFault",
        "SecureFault", "",       "",    "",          "SVCall",    "DebugMonitor", "",
        "PendSV",      "SysTick"};
    if (number >= system.size())
        return "IRQ " + std::to_string(number - system.size());
    return system[number].empty() ? "Exception " + std::to_string(number)
                                  : std::string(system[number]);
}

} // namespace cpt
