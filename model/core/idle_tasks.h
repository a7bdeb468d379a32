#pragma once

#include "model/core/text.h"

namespace cpt {

/// What the user's patterns say of the task called `name`. One that starts with "!" says that it
/// is not idle. The last that matches holds.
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
