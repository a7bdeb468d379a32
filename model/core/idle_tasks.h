#pragma once

#include "model/core/text.h"

namespace cpt {

/// Returns whether the user's patterns call the task `name` idle, or nothing if none matches. A
/// pattern that starts with "!" means that it is not idle. The last match decides.
inline std::optional<bool> isListedAsIdle(std::string_view name,
                                          const std::vector<std::string> &patterns)
{
    std::optional<bool> idle;
    for (const std::string_view pattern : patterns) {
        const bool denies = pattern.starts_with('!');
        if (matchesPattern(name, pattern.substr(denies ? 1 : 0)))
            idle = !denies;
    }
    return idle;
}

} // namespace cpt
