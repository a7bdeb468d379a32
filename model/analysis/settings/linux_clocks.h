#pragma once

#include <string_view>

namespace cpt {

/// Returns whether a counter or an event of this name counts nanoseconds, as two of perf's do.
inline bool isLinuxClock(std::string_view name)
{
    return name == "task-clock" || name == "cpu-clock";
}

} // namespace cpt
